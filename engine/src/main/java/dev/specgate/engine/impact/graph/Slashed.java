package dev.specgate.engine.impact.graph;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/** Paths as git writes them: from the repository's root, which is the empty string. */
public final class Slashed {
  private Slashed() {}

  public static String folder(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  public static String name(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** In lower case, without the dot. */
  public static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot + 1).toLowerCase(Locale.ROOT) : "";
  }

  /** Starts with {@code ..} when it leaves the repository. */
  public static String join(String folder, String relative) {
    Deque<String> parts = new ArrayDeque<>();
    for (String part : (folder + "/" + relative).split("/", 0)) {
      if (part.equals("..") && !parts.isEmpty() && !parts.getLast().equals("..")) {
        parts.removeLast();
      } else if (!part.isEmpty() && !part.equals(".")) {
        parts.addLast(part);
      }
    }
    return String.join("/", parts);
  }

  public static boolean within(String folder, String path) {
    return folder.isEmpty()
        || (path.startsWith(folder)
            && (path.length() == folder.length() || path.charAt(folder.length()) == '/'));
  }

  /** The folder itself, then each one above it. */
  public static List<String> upwards(String folder) {
    List<String> folders = new ArrayList<>(List.of(folder));
    for (String at = folder; !at.isEmpty(); ) {
      at = folder(at);
      folders.add(at);
    }
    return folders;
  }
}
