package dev.specgate.engine.port;

/** Told as a run goes on, from any thread. */
public interface Progress {
  Progress SILENT = (done, total, name) -> {};

  void finished(int done, int total, String name);
}
