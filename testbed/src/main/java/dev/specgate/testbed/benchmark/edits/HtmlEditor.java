package dev.specgate.testbed.benchmark.edits;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Range;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;

/** Draws edits to the body of one page. A draw that leads to no edit is empty. */
final class HtmlEditor {
  /** Tags that an author might use in each other's place. */
  private static final List<String> SWAPPABLE_TAGS =
      List.of(
          "div", "section", "p", "span", "a", "button", "label", "strong", "em", "small", "h1",
          "h2", "h3", "h4", "h5");

  private record ClassUse(Element element, String name) {}

  private record AttributeUse(Element element, Attribute attribute) {}

  private final String file;
  private final String html;
  private final List<Element> elements;
  private final List<ClassUse> classes = new ArrayList<>();
  private final List<AttributeUse> attributes = new ArrayList<>();
  private final List<TextNode> texts = new ArrayList<>();

  HtmlEditor(String file, String html) {
    this.file = file;
    this.html = html;
    elements =
        parse(html).body().getAllElements().stream()
            .filter(element -> !element.sourceRange().isImplicit() && !element.nameIs("style"))
            .toList();
    for (Element element : elements) {
      element.classNames().forEach(name -> classes.add(new ClassUse(element, name)));
      for (Attribute attribute : element.attributes()) {
        if (!attribute.getKey().equals("class")) {
          attributes.add(new AttributeUse(element, attribute));
        }
      }
      element.textNodes().stream().filter(text -> !text.isBlank()).forEach(texts::add);
    }
  }

  Optional<Edit> deleteClass(Dice dice) {
    return dice.pickIfAny(classes).map(use -> replaceClass(Edit.Kind.DELETE_CLASS, use, ""));
  }

  /** The new class is one that the same tag has elsewhere on the page. */
  Optional<Edit> changeClass(Dice dice) {
    ClassUse use = dice.pick(classes);
    List<String> others =
        classes.stream()
            .filter(other -> other.element().nameIs(use.element().normalName()))
            .map(ClassUse::name)
            .filter(name -> !use.element().hasClass(name))
            .toList();
    return dice.pickOther(use.name(), others)
        .map(name -> replaceClass(Edit.Kind.CHANGE_CLASS, use, name));
  }

  Optional<Edit> deleteAttribute(Dice dice) {
    AttributeUse use = dice.pick(attributes);
    Range.AttributeRange range = use.attribute().sourceRange();
    int nameEnd = range.nameRange().endPos();
    // The range of a value leaves out its quotes.
    int end =
        html.startsWith("=\"", nameEnd)
            ? html.indexOf('"', nameEnd + 2) + 1
            : Math.max(nameEnd, range.valueRange().endPos());
    Span span = new Span(file, range.nameRange().startPos() - 1, end);
    return Optional.of(
        inOpeningTag(
            Edit.Kind.DELETE_ATTRIBUTE, use.attribute().getKey(), use.element(), span, ""));
  }

  Optional<Edit> changeAttribute(Dice dice) {
    AttributeUse use = dice.pick(attributes);
    String name = use.attribute().getKey();
    if (use.attribute().getValue().isEmpty()) {
      return Optional.empty();
    }
    List<String> others =
        attributes.stream()
            .filter(other -> other.element().nameIs(use.element().normalName()))
            .map(AttributeUse::attribute)
            .filter(other -> other.getKey().equals(name) && !other.getValue().isEmpty())
            .map(other -> source(other.sourceRange().valueRange()))
            .toList();
    Range value = use.attribute().sourceRange().valueRange();
    return ValueChanger.change(source(value), others, dice)
        .map(other ->
            inOpeningTag(Edit.Kind.CHANGE_ATTRIBUTE, name, use.element(), span(value), other));
  }

  Optional<Edit> deleteElement(Dice dice) {
    Element element = dice.pick(elements);
    if (element.nameIs("body")) {
      return Optional.empty();
    }
    int end = Math.max(element.sourceRange().endPos(), element.endSourceRange().endPos());
    Span span = new Span(file, element.sourceRange().startPos(), end).withItsLines(html);
    Span linesAround = new Span(file, span.start() - 1, span.end() + 1);
    Stream<Span> relatives =
        Stream.of(element.parent(), element.previousElementSibling(), element.nextElementSibling())
            .filter(Objects::nonNull)
            .map(relative -> span(relative.sourceRange()));
    return Optional.of(
        new Edit(
            Edit.Kind.DELETE_ELEMENT,
            "<" + element.tagName() + ">",
            span,
            "",
            Stream.concat(Stream.of(linesAround), relatives).toList()));
  }

  Optional<Edit> changeTag(Dice dice) {
    Element element = dice.pick(elements);
    String old = element.normalName();
    String tag = dice.pick(SWAPPABLE_TAGS);
    Range closing = element.endSourceRange();
    if (!SWAPPABLE_TAGS.contains(old) || tag.equals(old) || closing.isImplicit()) {
      return Optional.empty();
    }
    int start = element.sourceRange().startPos();
    String between = html.substring(start + 1 + old.length(), closing.startPos());
    Edit edit =
        inOpeningTag(
            Edit.Kind.CHANGE_TAG,
            "tag",
            element,
            new Span(file, start, closing.endPos()),
            "<" + tag + between + "</" + tag + ">");
    // Some swaps would rearrange the tree: a <p> ends at the first <div> in it.
    return Optional.of(edit).filter(_ -> shape(edit.applyTo(html)).equals(shape(html)));
  }

  /** The new text is another one of the page. */
  Optional<Edit> changeText(Dice dice) {
    Range range = dice.pick(texts).sourceRange();
    String padded = source(range);
    String old = padded.strip();
    int start = range.startPos() + padded.indexOf(old);
    Span span = new Span(file, start, start + old.length());
    List<String> others = texts.stream().map(text -> source(text.sourceRange()).strip()).toList();
    return dice.pickOther(old, others)
        .map(text -> new Edit(Edit.Kind.CHANGE_TEXT, "text", span, text, List.of(span)));
  }

  private Edit replaceClass(Edit.Kind kind, ClassUse use, String replacement) {
    List<String> names = new ArrayList<>(use.element().classNames());
    names.set(names.indexOf(use.name()), replacement);
    names.remove("");
    Span value = span(use.element().attributes().sourceRange("class").valueRange());
    return inOpeningTag(kind, "." + use.name(), use.element(), value, String.join(" ", names));
  }

  private Edit inOpeningTag(
      Edit.Kind kind, String subject, Element element, Span span, String replacement) {
    String summary = subject + " of <" + element.tagName() + ">";
    return new Edit(kind, summary, span, replacement, List.of(span(element.sourceRange())));
  }

  private Span span(Range range) {
    return new Span(file, range.startPos(), range.endPos());
  }

  private String source(Range range) {
    return html.substring(range.startPos(), range.endPos());
  }

  /** How many children each element has. */
  private static List<Integer> shape(String html) {
    return parse(html).getAllElements().stream().map(Element::childNodeSize).toList();
  }

  private static Document parse(String html) {
    return Jsoup.parse(html, Parser.htmlParser().setTrackPosition(true));
  }
}
