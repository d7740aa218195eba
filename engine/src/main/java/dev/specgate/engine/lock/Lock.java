package dev.specgate.engine.lock;

import dev.specgate.engine.config.Capture;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.paint.Fingerprint;
import dev.specgate.engine.paint.Rendering;
import dev.specgate.engine.paint.View;
import dev.specgate.engine.tolerance.Css;
import dev.specgate.engine.tree.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a capture looked like when it was accepted.
 *
 * @param conditions the settings it was measured under; with other settings the lock is stale
 * @param design what the design was at that time, as the design's source describes it
 * @param paint null in a lock of format 1
 */
public record Lock(
    String reason,
    Environment environment,
    Map<String, String> conditions,
    @Nullable JsonNode design,
    Node root,
    @Nullable Fingerprint paint) {

  public static Map<String, String> conditionsOf(Target target) {
    Viewport view = target.view();
    Capture capture = target.capture();
    Map<String, String> conditions = new LinkedHashMap<>();
    conditions.put("viewport", view.width() + "x" + view.height());
    conditions.put("dpr", Css.format(view.scale()));
    conditions.put("isMobile", String.valueOf(view.mobile()));
    Viewport.Insets safe = view.safeArea();
    if (safe != null) {
      conditions.put(
          "safeArea", safe.top() + " " + safe.right() + " " + safe.bottom() + " " + safe.left());
    }
    conditions.put("date", capture.now().toString());
    conditions.put("locale", capture.language());
    conditions.put("timezone", capture.zone());
    conditions.put("colorScheme", capture.dark() ? "dark" : "light");
    return conditions;
  }

  /** Each setting that {@code target} no longer shares with this lock, as a phrase. */
  public List<String> staleFor(Target target) {
    Map<String, String> now = conditionsOf(target);
    return Stream.concat(now.keySet().stream(), conditions.keySet().stream())
        .distinct()
        .filter(name -> !Objects.equals(now.get(name), conditions.get(name)))
        .map(name ->
            name
                + " was "
                + conditions.getOrDefault(name, "unset")
                + " and is "
                + now.getOrDefault(name, "unset"))
        .toList();
  }

  /** The page as it was. {@code picture} reads the file beside the lock, if it comes to that. */
  public Rendering rendering(Supplier<Optional<byte[]>> picture) {
    List<View> views =
        paint == null
            ? picture.get().map(png -> View.ofFormatOne(root, png)).orElse(List.of())
            : View.of(root, paint, picture);
    return new Rendering(root, views, List.of(), paint == null);
  }

  public Lock because(String newReason) {
    return new Lock(newReason, environment, conditions, design, root, paint);
  }

  public Lock designed(@Nullable JsonNode newDesign) {
    return new Lock(reason, environment, conditions, newDesign, root, paint);
  }
}
