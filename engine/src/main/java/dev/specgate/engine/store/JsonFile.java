package dev.specgate.engine.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import dev.specgate.engine.Fault;
import java.io.UncheckedIOException;

/** JSON that people review and edit: one value a line, and the same bytes on every platform. */
public final class JsonFile {
  private static final ObjectWriter WRITER =
      new ObjectMapper()
          .writer(
              new DefaultPrettyPrinter(
                      Separators.createDefaultInstance()
                          .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                          .withObjectEmptySeparator("")
                          .withArrayEmptySeparator(""))
                  .withObjectIndenter(new DefaultIndenter("  ", "\n"))
                  .withArrayIndenter(new DefaultIndenter("  ", "\n")));

  private JsonFile() {}

  /** Ends with a line break. */
  public static String text(Object document) {
    try {
      return WRITER.writeValueAsString(document) + "\n";
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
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
