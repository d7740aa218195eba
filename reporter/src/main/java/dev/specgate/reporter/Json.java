package dev.specgate.reporter;

import dev.specgate.engine.store.JsonFile;

/** Documents for programs, with the same bytes on every platform. */
public final class Json {
  private Json() {}

  /** Ends with a line break. */
  public static String of(Object document) {
    // In a string this reads back the same, and a CI runner no longer takes it for a command.
    return JsonFile.text(document).replace("##[", "##\\u005b");
  }
}
