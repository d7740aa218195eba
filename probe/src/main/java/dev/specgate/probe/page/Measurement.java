package dev.specgate.probe.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.config.Target;
import dev.specgate.engine.store.Digest;
import dev.specgate.engine.tree.Box;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.TreeJson;
import dev.specgate.probe.browser.DevTools;
import dev.specgate.probe.browser.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** Reads a settled page, with its frames, into one tree. */
final class Measurement {
  /** Where a node's element is in the live page. */
  record Place(Frame frame, int index, @Nullable Node frameNode) {}

  /** As {@code measure/values.js} brackets the numbers of the fingerprints that it leaves to us. */
  private static final Pattern SLOT = Pattern.compile("\uFFFF(\\d+)\uFFFF");

  /** Roots and skipped content can nest, and each round opens one more level. */
  private static final int ROUNDS = 6;

  /** Whether the values that only place things are left out. */
  final boolean glance;

  final List<String> unseen = new ArrayList<>();

  /** The nodes of each frame, in the order in which its script knows them. */
  final Map<Frame, List<Node>> nodes = new LinkedHashMap<>();

  private final Map<Frame, Node> frameNodes = new HashMap<>();
  private final Tab tab;
  private final Target target;
  private final Settling settling;
  private final Set<Integer> opened = new HashSet<>();
  private @Nullable Map<Node, Place> places;
  private @Nullable Hidden hidden;

  Measurement(Tab tab, Target target, Settling settling, boolean glance) {
    this.glance = glance;
    this.tab = tab;
    this.target = target;
    this.settling = settling;
  }

  /** The same page, with nothing left out. It stands still, so what DevTools told of it holds. */
  Measurement whole() {
    Measurement whole = new Measurement(tab, target, settling, false);
    whole.hidden = hidden;
    whole.opened.addAll(opened);
    return whole;
  }

  Node read() {
    return read(tab.main(), null, new Box(0, 0, 0, 0), false);
  }

  Optional<Place> placeOf(Node node) {
    if (places == null) {
      Map<Node, Place> all = new HashMap<>();
      nodes.forEach((frame, own) ->
          IntStream.range(0, own.size())
              .forEach(i -> all.put(own.get(i), new Place(frame, i, frameNodes.get(frame)))));
      places = all;
    }
    return Optional.ofNullable(places.get(node));
  }

  private Node read(Frame frame, @Nullable Node holder, Box origin, boolean masked) {
    JsonNode reply = measure(frame, holder != null, masked);
    reply.path("unseen").forEach(entry -> unseen.add(entry.asString("")));
    List<Node> own = parse(withPrints(frame, reply));
    if (holder != null) {
      own = graft(own, holder, origin);
      frameNodes.put(frame, holder);
    }
    nodes.put(frame, own);
    for (JsonNode child : reply.path("frames")) {
      int index = child.path("index").asInt(0);
      Box box = own.get(index).box();
      Box inside =
          new Box(
              box.x() + child.path("x").asDouble(0), box.y() + child.path("y").asDouble(0), 0, 0);
      try {
        read(
            tab.frame(frame.describe(index).path("frameId").asString("")),
            own.get(index),
            inside,
            masked || child.path("masked").asBoolean(false));
      } catch (Session.Refused _) {
        unseen.add(
            frame.call("selector", index).asString("")
                + ": a frame that is empty, blocked or in another process");
      }
    }
    return own.getFirst();
  }

  private JsonNode measure(Frame frame, boolean framed, boolean masked) {
    Map<String, String> keys = new HashMap<>();
    target
        .view()
        .map()
        .forEach((key, mapping) ->
            Optional.ofNullable(mapping.selector()).ifPresent(selector -> keys.put(key, selector)));
    for (int round = 1; ; round++) {
      Hidden known = hidden == null ? new Hidden(tab.session) : hidden;
      hidden = known;
      boolean more = false;
      for (int host : known.closedHosts(frame)) {
        more |=
            open(
                frame,
                tab.session
                    .call("DOM.describeNode", Map.of("backendNodeId", host, "pierce", true))
                    .path("node"));
      }
      if (!more || round >= ROUNDS) {
        JsonNode reply =
            frame.call(
                "measure",
                Map.of(
                    "ignore",
                    target.capture().ignore(),
                    "mask",
                    masked ? List.of("html") : target.capture().mask(),
                    "keys",
                    keys,
                    "hosts",
                    known.pseudoHosts(frame),
                    "framed",
                    framed,
                    "glance",
                    glance));

        for (JsonNode widget : reply.path("widgets")) {
          more |= open(frame, frame.describe(widget.asInt(0)));
        }
        if (reply.isObject() && (!more || round >= ROUNDS)) {
          return reply;
        }
      }
      settling.again();
      hidden = null;
    }
  }

  private boolean open(Frame frame, JsonNode host) {
    JsonNode root = host.path("shadowRoots").path(0);
    boolean fresh = root.has("backendNodeId") && opened.add(root.path("backendNodeId").asInt(0));
    if (fresh) {
      frame.openRoot(root.path("backendNodeId").asInt(0));
    }
    return fresh;
  }

  private String withPrints(Frame frame, JsonNode reply) {
    List<String> urls = new ArrayList<>();
    reply.path("pictures").forEach(url -> urls.add(url.asString("")));
    Map<String, String> prints = new HashMap<>(tab.prints);
    List<String> missing = urls.stream().filter(url -> !prints.containsKey(url)).toList();
    if (!missing.isEmpty()) {
      JsonNode found = frame.call("picturePrints", missing);
      for (int i = 0; i < missing.size(); i++) {
        String url = missing.get(i);
        String print =
            found.path(i).isString() ? found.path(i).asString("") : bytesPrint(frame, url);
        prints.put(url, print);
        if (!print.equals("broken")) {
          tab.prints.put(url, print);
        }
      }
    }
    String elements = reply.path("elements").asString("");
    return urls.isEmpty()
        ? elements
        : SLOT.matcher(elements)
            .replaceAll(slot -> prints.getOrDefault(urls.get(Integer.parseInt(slot.group(1))), ""));
  }

  /** Scripts may not read another origin's pixels, but DevTools has the file. */
  private String bytesPrint(Frame frame, String url) {
    try {
      return "file "
          + Digest.of(
              tab.session
                  .call("Page.getResourceContent", Map.of("frameId", frame.id(), "url", url))
                  .path("content")
                  .asString(""));
    } catch (Session.Refused _) {
      unseen.add("the picture " + Names.shorten(url, 80));
      return "unreadable";
    }
  }

  private static List<Node> parse(String elements) {
    try (JsonParser parser = DevTools.JSON.createParser(elements.getBytes(UTF_8))) {
      parser.nextToken();
      return TreeJson.read(parser);
    }
  }

  private static List<Node> graft(List<Node> frame, Node holder, Box origin) {
    Map<Node, Node> copies = new HashMap<>();
    List<Node> grafted = new ArrayList<>();
    for (Node node : frame) {
      Box box = node.box();
      Box moved = new Box(box.x() + origin.x(), box.y() + origin.y(), box.width(), box.height());
      Node copy =
          new Node(
              copies.getOrDefault(node.parent(), holder),
              node.identity(),
              moved,
              node.style(),
              node.text());
      copies.put(node, copy);
      grafted.add(copy);
    }
    return grafted;
  }
}
