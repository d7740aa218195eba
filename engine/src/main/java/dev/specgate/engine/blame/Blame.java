package dev.specgate.engine.blame;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.History;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.tree.Identity;
import dev.specgate.engine.tree.Node;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Asks a live page and the repository where each failing cause was written. */
public record Blame(Supplier<History> history) {
  /** Each question costs the browser milliseconds; look-alikes share an answer. */
  private static final int MAX_QUESTIONS = 120;

  /**
   * One finding for each edit, or for each declaration where edits are not known.
   *
   * @param lock the lock whose acceptance starts the change; it need not exist
   */
  public List<Finding> findings(Finding.Kind kind, List<Cause> causes, LivePage page, Path lock) {
    if (causes.isEmpty()) {
      return List.of();
    }
    Edits edits = new Edits(history.get().editsSince(lock));
    return merge(kind, causes, culprits(kind, causes, page, lock, edits), page);
  }

  /**
   * As {@link #findings}, for a page that differs from its lock. What the browser does not say for
   * sure is settled by {@link Undoing}, for which {@code drift} compares a page with that lock.
   */
  public List<Finding> drift(
      List<Cause> causes, LivePage page, Path lock, Function<LivePage, List<Cause>> drift) {
    if (causes.isEmpty()) {
      return List.of();
    }
    Edits edits = new Edits(history.get().editsSince(lock));
    IdentityHashMap<Cause, Culprit> culprits =
        culprits(Finding.Kind.GUARD, causes, page, lock, edits);
    List<Cause> unsure =
        causes.stream()
            .filter(cause -> requireNonNull(culprits.get(cause)).basis() != Culprit.Basis.EDIT)
            .toList();
    if (!edits.isEmpty() && !unsure.isEmpty()) {
      IdentityHashMap<Cause, Hunk> proven = Undoing.trace(unsure, edits, page, drift);
      List<Culprit> known =
          causes.stream().map(cause -> requireNonNull(culprits.get(cause))).distinct().toList();
      proven.forEach((cause, hunk) ->
          culprits.put(cause, culpritIn(hunk, requireNonNull(culprits.get(cause)), known)));
    }
    return merge(Finding.Kind.GUARD, causes, culprits, page);
  }

  /**
   * A line that was found stands if it is in the proven edit. Else the cause joins that edit's row.
   */
  private static Culprit culpritIn(Hunk hunk, Culprit found, List<Culprit> known) {
    Predicate<Culprit> isInHunk =
        culprit -> culprit.isEdit() && hunk.holds(requireNonNull(culprit.place()));
    if (isInHunk.test(found)) {
      return found;
    }
    return known.stream()
        .filter(isInHunk.and(culprit -> culprit.id() != null))
        .findFirst()
        .map(row -> new Culprit(Culprit.Basis.UNDOING, row.id(), row.place(), found.rule()))
        .orElseGet(() ->
            new Culprit(
                Culprit.Basis.UNDOING, hunk.place().toString(), hunk.place(), found.rule()));
  }

  private List<Finding> merge(
      Finding.Kind kind,
      List<Cause> causes,
      IdentityHashMap<Cause, Culprit> culprits,
      LivePage page) {
    return new Findings(kind, page::selector, history.get().root())
        .merge(causes, cause -> requireNonNull(culprits.get(cause)));
  }

  private IdentityHashMap<Cause, Culprit> culprits(
      Finding.Kind kind, List<Cause> causes, LivePage page, Path lock, Edits edits) {
    History repository = history.get();
    Map<Object, Culprit> answers = new HashMap<>();
    IdentityHashMap<Cause, Culprit> culprits = new IdentityHashMap<>();
    IdentityHashMap<Cause, Cascade> cascades = new IdentityHashMap<>();
    for (Cause cause : causes.stream().sorted(Comparator.comparing(Cause::severity)).toList()) {
      Object look = look(cause);
      if (!answers.containsKey(look) && answers.size() < MAX_QUESTIONS) {
        Cascade cascade =
            cause.hasCascade() ? page.cascade(cause.node(), cause.property()) : Cascade.UNKNOWN;
        cascades.put(cause, cascade);
        answers.put(look, new Inquiry(cause, cascade, edits, repository, kind, lock).culprit());
      }
      culprits.put(cause, answers.getOrDefault(look, Culprit.UNKNOWN));
    }
    if (edits.isEmpty() && kind == Finding.Kind.GUARD) {
      Map<Culprit, Culprit> tokens = sharedTokens(cascades, culprits);
      culprits.replaceAll((cause, culprit) -> tokens.getOrDefault(culprit, culprit));
    }
    return culprits;
  }

  /** With no edits to go by: when several declarations changed and read one variable, it did. */
  private static Map<Culprit, Culprit> sharedTokens(
      IdentityHashMap<Cause, Cascade> cascades, IdentityHashMap<Cause, Culprit> culprits) {
    Map<Cascade.Declaration, Set<Culprit>> readers = new HashMap<>();
    cascades.forEach((cause, cascade) ->
        cascade.chain().stream()
            .skip(1)
            .filter(token -> !token.value().contains("var("))
            .forEach(token ->
                readers
                    .computeIfAbsent(token, _ -> new HashSet<>())
                    .add(requireNonNull(culprits.get(cause)))));
    Map<Culprit, Culprit> tokens = new HashMap<>();
    readers.entrySet().stream()
        .filter(entry -> entry.getValue().size() > 1)
        .sorted(
            Comparator.comparingInt(
                    (Map.Entry<Cascade.Declaration, Set<Culprit>> entry) -> entry.getValue().size())
                .thenComparing(entry -> entry.getKey().id()))
        .forEach(entry -> {
          Cascade.Declaration token = entry.getKey();
          Culprit culprit =
              new Culprit(
                  Culprit.Basis.RULE,
                  token.id(),
                  token.places().stream().findFirst().orElse(null),
                  token.selector());
          entry.getValue().forEach(reader -> tokens.put(reader, culprit));
        });
    return tokens;
  }

  private static Object look(Cause cause) {
    Node node = cause.node();
    Node parent = requireNonNullElse(node.parent(), node);
    Identity who = node.identity();
    return Arrays.asList(
        cause.property(),
        cause.want(),
        cause.got(),
        who.tag(),
        who.classes(),
        who.id(),
        who.key(),
        parent.tag(),
        parent.identity().classes(),
        parent.identity().id(),
        cause.property().equals("presence") ? cause.note() : null);
  }
}
