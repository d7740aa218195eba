package dev.specgate.engine.tree;

import dev.specgate.engine.tolerance.Css;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.io.JsonStringEncoder;

/**
 * A tree as a JSON array in document order, one node a line. Each box is relative to its parent's,
 * so that moving a section changes one line and not those below it.
 */
public final class TreeJson {
  private static final Map<String, List<Property>> PROPERTIES = new HashMap<>();

  static {
    for (Property property : Property.values()) {
      PROPERTIES.put(property.css(), List.of(property));
    }
    for (Shorthand shorthand : Shorthand.values()) {
      PROPERTIES.put(shorthand.css(), shorthand.longhands());
    }
  }

  private TreeJson() {}

  public static void write(Node root, StringBuilder out) {
    out.append("[\n");
    write(root, 0, out);
    out.append("\n]");
  }

  private static void write(Node node, int depth, StringBuilder out) {
    Identity who = node.identity();
    out.append(depth == 0 ? "" : ",\n").append("{\"depth\":").append(depth);
    field("tag", node.isText() ? null : who.tag(), out);
    field("key", who.key(), out);
    field("id", who.id(), out);
    field("class", who.classes(), out);
    field("testId", who.testId(), out);
    field("name", who.name(), out);
    field("role", who.role(), out);
    field("text", node.text(), out);
    Box box = node.box();
    Node parent = node.parent();
    out.append(",\"box\":[")
        .append(Css.format(box.x() - (parent == null ? 0 : parent.box().x())))
        .append(',')
        .append(Css.format(box.y() - (parent == null ? 0 : parent.box().y())))
        .append(',')
        .append(Css.format(box.width()))
        .append(',')
        .append(Css.format(box.height()))
        .append(']');
    Map<String, String> values = new LinkedHashMap<>();
    new TreeMap<>(node.style())
        .forEach((property, value) ->
            values.put(
                Shorthand.of(property.css())
                    .filter(all -> all.isUniformIn(node.style()))
                    .map(Shorthand::css)
                    .orElse(property.css()),
                value));
    values.forEach((name, value) -> field(name, value, out));
    out.append('}');
    for (Node child : node.children()) {
      write(child, depth + 1, out);
    }
  }

  private static void field(String name, @Nullable String value, StringBuilder out) {
    if (value != null) {
      out.append(",\"").append(name).append("\":\"");
      JsonStringEncoder.getInstance().quoteAsString(value, out);
      out.append('"');
    }
  }

  /** Reads the array at whose start the parser stands, and returns its nodes, the root first. */
  public static List<Node> read(JsonParser parser) {
    List<Node> nodes = new ArrayList<>();
    List<Node> open = new ArrayList<>();
    Map<String, String> values = new HashMap<>();
    while (parser.nextToken() == JsonToken.START_OBJECT) {
      Node node = readNode(parser, open, values);
      open.add(node);
      nodes.add(node);
    }
    if (nodes.isEmpty() || parser.currentToken() != JsonToken.END_ARRAY) {
      throw new StreamReadException(parser, "Expected an element");
    }
    return nodes;
  }

  private static Node readNode(JsonParser parser, List<Node> open, Map<String, String> values) {
    int depth = -1;
    double[] box = null;
    Map<String, String> facts = new HashMap<>();
    Map<Property, String> style = new HashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      JsonToken token = parser.nextToken();
      if (name.equals("depth")) {
        depth = parser.getIntValue();
      } else if (name.equals("box")) {
        box = new double[] {number(parser), number(parser), number(parser), number(parser)};
        token = parser.nextToken();
      } else if (token == JsonToken.VALUE_STRING) {
        String value = values.computeIfAbsent(parser.getString(), same -> same);
        List<Property> properties = PROPERTIES.get(name);
        if (properties == null) {
          facts.put(name, value);
        } else {
          for (Property property : properties) {
            style.put(property, value);
          }
        }
        continue;
      }
      if (token != (name.equals("box") ? JsonToken.END_ARRAY : JsonToken.VALUE_NUMBER_INT)) {
        throw new StreamReadException(parser, "\"" + name + "\" has a value of the wrong type");
      }
    }
    if (box == null || depth > open.size() || depth < (open.isEmpty() ? 0 : 1)) {
      throw new StreamReadException(parser, "An element lacks its box or has no parent");
    }
    open.subList(depth, open.size()).clear();
    Node parent = depth == 0 ? null : open.get(depth - 1);
    Box origin = parent == null ? new Box(0, 0, 0, 0) : parent.box();
    String tag = facts.get("tag");
    return new Node(
        parent,
        tag == null
            ? Identity.TEXT
            : new Identity(
                tag,
                facts.get("key"),
                facts.get("id"),
                facts.get("class"),
                facts.get("testId"),
                facts.get("name"),
                facts.get("role")),
        new Box(origin.x() + box[0], origin.y() + box[1], box[2], box[3]),
        style.isEmpty() ? Map.of() : style,
        facts.get("text"));
  }

  private static double number(JsonParser parser) {
    parser.nextToken();
    return parser.getDoubleValue();
  }
}
