package dev.specgate.engine.tree;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What tells a node from its neighbours. None of it is ever compared for drift.
 *
 * @param tag an element's name, {@code #text} for a run of text, or a pseudo-element such as {@code
 *     ::before}
 * @param key its {@code data-fig} key
 * @param id its id; for a Figma layer, the node id
 * @param classes its class attribute
 * @param testId its {@code data-testid} or the like
 * @param name its accessible name where that is not its text; for a Figma layer, the layer's name
 * @param role its explicit ARIA role, or an input's type
 */
public record Identity(
    String tag,
    @Nullable String key,
    @Nullable String id,
    @Nullable String classes,
    @Nullable String testId,
    @Nullable String name,
    @Nullable String role) {
  public static final Identity TEXT = of("#text");

  public static Identity of(String tag) {
    return new Identity(tag, null, null, null, null, null, null);
  }

  public List<String> classList() {
    return classes == null ? List.of() : List.of(classes.split(" "));
  }
}
