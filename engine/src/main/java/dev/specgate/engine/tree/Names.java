package dev.specgate.engine.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How findings name a node when no live page is there to ask. */
public final class Names {
  private static final int EXCERPT = 40;
  private static final int CLASSES = 2;
  private static final int ANCESTORS = 3;
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z_][\\w-]*");

  private Names() {}

  /** Its key, or else its label. */
  public static String key(Node node) {
    Node element = node.element();
    Node host = element.parent();
    if (element.isPseudo() && host != null) {
      return key(host) + element.tag();
    }
    return requireNonNullElse(element.identity().key(), ModuleClasses.written(label(element)));
  }

  /** {@code button#pay} or {@code a.btn.btn-primary}. */
  public static String label(Node node) {
    Identity identity = node.element().identity();
    if (hasPlainId(identity)) {
      return identity.tag() + "#" + identity.id();
    }
    return identity.tag()
        + identity.classList().stream()
            .filter(PLAIN.asMatchPredicate())
            .limit(CLASSES)
            .map(name -> "." + name)
            .collect(Collectors.joining());
  }

  /** A selector made of its label and those of its nearest ancestors. It may match others too. */
  public static String selector(Node node) {
    Node element = node.element();
    Node host = element.parent();
    if (element.isPseudo() && host != null) {
      return selector(host) + element.tag();
    }
    Deque<String> path = new ArrayDeque<>();
    for (Node at = element; at != null && path.size() <= ANCESTORS; at = at.parent()) {
      path.addFirst(label(at));
      if (hasPlainId(at.identity()) || at.tag().equals("body")) {
        break;
      }
    }
    return String.join(" ", path);
  }

  /** The start of the text in and below it, or else its accessible name. May be empty. */
  public static String excerpt(Node node) {
    String text =
        node.flatten().stream()
            .filter(member -> !member.style().containsKey(Property.IMAGE))
            .map(Node::text)
            .filter(Objects::nonNull)
            .limit(EXCERPT)
            .collect(Collectors.joining(" "));
    return shorten(text.isEmpty() ? requireNonNullElse(node.identity().name(), "") : text, EXCERPT);
  }

  public static String shorten(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length - 1)) + "…";
  }

  private static boolean hasPlainId(Identity identity) {
    return identity.id() != null && PLAIN.matcher(identity.id()).matches();
  }
}
