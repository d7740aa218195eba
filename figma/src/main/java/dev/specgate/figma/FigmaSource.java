package dev.specgate.figma;

import dev.specgate.engine.Fault;
import dev.specgate.engine.design.Revision;
import java.util.Collection;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Something that answers as Figma's REST API does. Every failure is a {@link Fault}. */
public interface FigmaSource {
  Revision revision(String file);

  /** The {@code document} of each node, leaving out those that the file does not have. */
  Map<String, JsonNode> nodes(String file, Revision revision, Collection<String> ids);

  /** A PNG of each node's whole box, leaving out those that did not render. */
  Map<String, byte[]> renders(String file, Revision revision, Collection<String> ids);

  /** Marks the cause of a failure that will pass by itself, so a saved copy may stand in. */
  final class Outage extends Exception {
    private Outage() {}

    public static Fault fault(String message) {
      return Fault.infrastructure(message, new Outage());
    }

    static boolean explains(Fault fault) {
      return fault.getCause() instanceof Outage;
    }
  }
}
