package dev.specgate.engine;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/** A failure that the user can act on. Its message names the cause and the remedy. */
public final class Fault extends RuntimeException {
  /** Whose fault it is, which decides how hosts word it. All of them exit with 2. */
  public enum Kind {
    /** A file, argument or variable that the user wrote. */
    @JsonProperty("input")
    INPUT,
    /** A screen that nobody has accepted yet. */
    @JsonProperty("new-screen")
    NEW_SCREEN,
    /** A lock that is unreadable or was measured under other settings. */
    @JsonProperty("lock")
    LOCK,
    /** The page did not load, settle or follow its steps. */
    @JsonProperty("page")
    PAGE,
    /** The browser, the app's server, the disk or a remote service. Not a fault of the UI. */
    @JsonProperty("infrastructure")
    INFRASTRUCTURE
  }

  private final Kind kind;

  public Fault(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  public static Fault input(String message) {
    return new Fault(Kind.INPUT, message, null);
  }

  public static Fault lock(String message) {
    return new Fault(Kind.LOCK, message, null);
  }

  public static Fault page(String message) {
    return new Fault(Kind.PAGE, message, null);
  }

  public static Fault infrastructure(String message) {
    return new Fault(Kind.INFRASTRUCTURE, message, null);
  }

  public static Fault infrastructure(String message, Throwable cause) {
    return new Fault(Kind.INFRASTRUCTURE, message, cause);
  }

  /** A bug of ours, or a machine that gave out. */
  public static Fault unexpected(Throwable cause) {
    StackTraceElement[] trace = cause.getStackTrace();
    String where =
        trace.length == 0 ? "" : " in " + trace[0].getFileName() + ":" + trace[0].getLineNumber();
    return infrastructure(
        "specgate itself failed ("
            + cause
            + where
            + "). This is not a fault of the UI; please report it.",
        cause);
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
