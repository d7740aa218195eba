package dev.specgate.engine.config;

/** The checks that {@code ci} runs beside {@code guard}. */
public record CiSettings(boolean verify, boolean lint) {
  public static final CiSettings NONE = new CiSettings(false, false);
}
