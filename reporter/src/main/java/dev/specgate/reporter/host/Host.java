package dev.specgate.reporter.host;

/** A CI system. */
public interface Host {
  /** A laptop, or a CI system that specgate does not know. */
  Host NONE = () -> Build.LOCAL;

  Build build();

  /** Shows the verdict by the host's own means, after anything was posted to GitHub. */
  default void conclude(Conclusion conclusion) {}
}
