package dev.specgate.engine.git;

import java.util.List;

/** A commit, with the parents that it really has even where a shallow clone lacks them. */
public record Commit(String id, List<String> parents, String author, String message) {
  /** An id as people read it. */
  public static String abbreviate(String id) {
    return id.substring(0, Math.min(id.length(), 10));
  }
}
