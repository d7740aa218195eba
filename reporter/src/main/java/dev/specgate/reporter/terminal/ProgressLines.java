package dev.specgate.reporter.terminal;

import dev.specgate.engine.port.Progress;
import dev.specgate.reporter.summary.Plain;
import java.io.PrintStream;
import java.util.function.LongSupplier;

/** Says how far a run is, once it has gone on long enough for someone to wonder. */
public final class ProgressLines implements Progress {
  private static final long TERMINAL_PAUSE_NANOS = 1_000_000_000L;
  private static final long LOG_PAUSE_NANOS = 5_000_000_000L;
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintStream stream;
  private final boolean terminal;
  private final LongSupplier nanos;
  private long lastSaid;

  /** A terminal gets one line that is redrawn; a log gets a new line now and then. */
  public ProgressLines(PrintStream stream, boolean terminal, LongSupplier nanos) {
    this.stream = stream;
    this.terminal = terminal;
    this.nanos = nanos;
    this.lastSaid = nanos.getAsLong();
  }

  @Override
  public synchronized void finished(int done, int total, String name) {
    long now = nanos.getAsLong();
    if (done == total) {
      stream.print(terminal ? ERASE_LINE : "");
    } else if (now - lastSaid >= (terminal ? TERMINAL_PAUSE_NANOS : LOG_PAUSE_NANOS)) {
      lastSaid = now;
      String line = "Measured " + done + " of " + total + ": " + Plain.line(name, 50);
      stream.print(terminal ? ERASE_LINE + line : line + "\n");
    }
    stream.flush();
  }
}
