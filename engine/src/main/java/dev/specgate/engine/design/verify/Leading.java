package dev.specgate.engine.design.verify;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.cause.Axis;
import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.design.mark.Paint;
import dev.specgate.engine.design.pair.Item;
import dev.specgate.engine.design.pair.TextBox;
import dev.specgate.engine.result.Delta;
import dev.specgate.engine.result.Severity;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tolerance.Scale;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Compares line heights. That of a single line shows only in the room it takes: a label that is
 * centred in a button of a fixed height looks the same with any.
 */
record Leading(Differences differences) {
  /** Settles the boxes of the texts in and below {@code container}. */
  void settle(Item container) {
    List<Item> doubtful = new ArrayList<>();
    for (Item item : container.children) {
      TextBox text = item.text;
      if (text == null) {
        settle(item);
      } else if (text.wantLines() > 1 || text.gotLines() > 1) {
        compare(item, text, true);
        wrapping(item, text);
      } else if (!differences.tolerates(Scale.LINE_HEIGHT, text.gotPitch() - text.wantPitch())) {
        item.got = text.gotAsPainted();
        item.slackY = 0.5;
        doubtful.add(item);
      }
    }
    if (doubtful.isEmpty()) {
      return;
    }
    Lineup lineup = new Lineup(container, container.children);
    Map<Item, List<Link>> leaving =
        container.children.stream()
            .flatMap(item -> lineup.into(item, Axis.Y).stream())
            .filter(link -> link.before() != null)
            .collect(Collectors.groupingBy(link -> requireNonNull(link.before())));
    Set<Item> showing =
        doubtful.stream()
            .filter(item ->
                takesRoom(
                    item,
                    container,
                    lineup.into(item, Axis.Y),
                    leaving.getOrDefault(item, List.of())))
            .collect(Collectors.toSet());
    for (Item item : doubtful) {
      TextBox text = requireNonNull(item.text);
      if (showing.contains(item)) {
        item.got = text.got();
        item.slackY = 0;
      }
      compare(item, text, showing.contains(item));
    }
  }

  /** Whether the space above or below its glyphs has changed as the line height would change it. */
  private static boolean takesRoom(Item item, Item container, List<Link> above, List<Link> below) {
    TextBox text = requireNonNull(item.text);
    if (container.sizer(Axis.Y).isPresent()
        && Math.abs(item.centreShift(Axis.Y) - container.centreShift(Axis.Y)) < 1
        && Math.abs(Axis.Y.centre(item.want) - Axis.Y.centre(container.want)) < 1) {
      // It is centred in a height that something else has set.
      return false;
    }
    double change = text.got().height() - text.want().height();
    Predicate<Link> follows =
        link -> link.excess() / change > 0.25 && Math.abs(link.excess()) > 0.55;

    return above.stream().allMatch(follows)
        || (below.isEmpty() ? List.of(new Link(container, item, null, Axis.Y)) : below)
            .stream().allMatch(follows);
  }

  private void compare(Item item, TextBox text, boolean shows) {
    Node want = item.pair.want().outer();
    Node got = item.pair.got().outer();
    boolean pinned = !want.value(Property.LINE_HEIGHT).equals("normal");
    boolean set = !got.value(Property.LINE_HEIGHT).equals("normal");
    double change = text.gotPitch() - text.wantPitch();
    double sizes = Paint.length(got, Property.FONT_SIZE) / Paint.length(want, Property.FONT_SIZE);
    boolean followsSize =
        sizes != 1
            && differences.tolerates(Scale.LINE_HEIGHT, text.gotPitch() - sizes * text.wantPitch());
    if (followsSize || !(pinned || (set && shows))) {
      return;
    }
    differences
        .classify(Scale.LINE_HEIGHT, change)
        .ifPresent(severity ->
            differences.add(
                new Cause(
                    want,
                    Typography.subject(item.pair, got, Property.LINE_HEIGHT),
                    Property.LINE_HEIGHT.css(),
                    Css.px(Differences.rounded(text.wantPitch())),
                    got.value(Property.LINE_HEIGHT),
                    Delta.px(Differences.rounded(change)),
                    shows ? severity : Severity.LOW,
                    Set.of(),
                    shows ? null : "It moves nothing while the text is one line.")));
  }

  /**
   * The same words may break elsewhere in a browser. That is a fault only in a box of another
   * width.
   */
  private void wrapping(Item item, TextBox text) {
    Node layer = item.pair.want().subject();
    Node element = item.pair.got().subject();
    if (text.wantLines() == text.gotLines() || !item.pair.sameWords()) {
      return;
    }
    Optional<Property> limit =
        Stream.of(Property.WIDTH, Property.MAX_WIDTH)
            .filter(p -> Math.abs(Paint.length(element, p) - element.box().width()) < 0.1)
            .findFirst();
    if (limit.isEmpty()
        || !differences.measure(
            layer,
            element,
            limit.get(),
            Scale.LENGTH,
            layer.box().width(),
            element.box().width())) {
      differences.differ(
          layer,
          element,
          Property.LINES.css(),
          String.valueOf(text.wantLines()),
          String.valueOf(text.gotLines()),
          Severity.LOW);
    }
  }
}
