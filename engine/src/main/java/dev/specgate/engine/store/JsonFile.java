package dev.specgate.engine.store;

import dev.specgate.engine.Fault;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;
import tools.jackson.databind.ObjectWriter;

/** JSON that people review and edit: one value a line, and the same bytes on every platform. */
public final class JsonFile {
  private static final ObjectWriter WRITER =
      Jackson.MAPPER
          .writer()
          .with(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                          .withObjectEmptySeparator("")
                          .withArrayEmptySeparator(""))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                  .withArrayIndenter(new DefaultIndenter("  ", "\n")));

  private JsonFile() {}

  /** Ends with a line break. */
  public static String text(Object document) {
    return WRITER.writeValueAsString(document) + "\n";
  }

  /** A file that gives no version is taken to be of this one. */
  public static int requireSchema(int given, int known) {
    if (given != 0 && given != known) {
      throw Fault.input(
          "\"schema\" is " + given + ", and this specgate reads " + known + ". Upgrade specgate.");
    }
    return known;
  }
}
