package dev.specgate.engine.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import org.jspecify.annotations.Nullable;

/** Finds the commit that a change starts from. */
final class ForkPoint {
  private static final List<String> DEFAULT_BRANCHES =
      List.of("origin/HEAD", "origin/main", "origin/master", "main", "master");
  private static final List<Integer> DEPTHS = List.of(100, 5000);
  private static final Pattern FIRST_PARENT = Pattern.compile("(HEAD|@)[~^]1?");

  private final Checkout checkout;
  private final Origin origin;
  private final Commit head;

  ForkPoint(Checkout checkout, Origin origin) throws Unavailable {
    this.checkout = checkout;
    this.origin = origin;
    this.head =
        checkout.commit("HEAD").orElseThrow(() -> new Unavailable("HEAD names no commit yet"));
  }

  String of(Base base) throws IOException {
    return switch (base) {
      case Base.PullRequest request -> ofPullRequest(request);
      case Base.Push push -> ofPush(push);
      case Base.Local(String revision) -> ofLocal(revision);
    };
  }

  private String ofPush(Base.Push push) throws IOException {
    String before = named(push.before());
    if (before == null) {
      throw new Unavailable("the event names no earlier commit, as on a new branch");
    }
    return checkout.commit(before).map(Commit::id).orElse(before);
  }

  private String ofLocal(@Nullable String revision) throws IOException {
    if (revision == null) {
      return from(defaultBranch());
    }
    if (named(revision) == null) {
      throw new Unavailable("the base \"" + revision + "\" names no commit");
    }
    return FIRST_PARENT.matcher(revision).matches() && !head.parents().isEmpty()
        ? head.parents().getFirst()
        : from(revision);
  }

  /** HEAD itself would hide every commit, unless there is nothing else to have branched from. */
  private String defaultBranch() throws IOException {
    Optional<String> known = DEFAULT_BRANCHES.stream().filter(this::exists).findFirst();
    if (known.isPresent() || origin.url().isPresent()) {
      return known.orElse("origin/HEAD");
    }
    if (checkout.branch().isEmpty()
        || checkout.repository().getRefDatabase().getRefsByPrefix(Constants.R_HEADS).size() > 1) {
      throw new Unavailable("the default branch is not known; name it with --base");
    }
    return Constants.HEAD;
  }

  private String ofPullRequest(Base.PullRequest request) throws IOException {
    // GitHub merges the head into the target and Jenkins the target into the head. Either way the
    // other parent is the true base, whatever the event says.
    int side = request.head() == null ? -1 : head.parents().indexOf(request.head());
    if (head.parents().size() == 2 && side >= 0) {
      return head.parents().get(1 - side);
    }
    String commit = named(request.commit());
    String branch = named(request.branch()) == null ? null : "origin/" + request.branch();
    String target = commit == null ? branch : commit;
    if (target == null) {
      throw new Unavailable("the event names no base commit");
    }
    String fork = from(target);
    if (fork.equals(head.id())) {
      throw new Unavailable("the checkout holds nothing beyond the pull request's base");
    }
    // A branch that took in a newer target than the event knows of starts from there.
    String newer = branch == null ? null : locally(branch);
    boolean better =
        newer != null
            && !newer.equals(head.id())
            && fork.equals(mergeBase(checkout.repository(), fork, newer));
    return better ? requireNonNull(newer) : fork;
  }

  private String from(String revision) throws IOException {
    String fork = locally(revision);
    if (fork != null) {
      return fork;
    }
    String tip = checkout.commit(revision).map(Commit::id).orElse(revision);
    if (!ObjectId.isId(tip)) {
      tip = origin.tipOf(revision);
    }
    if (tip.equals(head.id()) || head.parents().contains(tip)) {
      return tip;
    }
    for (int depth : DEPTHS) {
      fork = mergeBase(origin.commits(List.of(head.id(), tip), depth), head.id(), tip);
      if (fork != null) {
        return fork;
      }
    }
    throw new Unavailable("HEAD and " + revision + " have no common commit within reach");
  }

  private @Nullable String locally(String revision) throws IOException {
    Optional<Commit> tip = checkout.commit(revision);
    return tip.isEmpty() ? null : mergeBase(checkout.repository(), head.id(), tip.get().id());
  }

  private boolean exists(String revision) {
    return checkout.commit(revision).isPresent();
  }

  private static @Nullable String mergeBase(Repository repository, String one, String other)
      throws IOException {
    if (one.equals(other)) {
      return one;
    }
    try (RevWalk walk = new RevWalk(repository)) {
      walk.setRetainBody(false);
      walk.setRevFilter(RevFilter.MERGE_BASE);
      walk.markStart(walk.parseCommit(ObjectId.fromString(one)));
      walk.markStart(walk.parseCommit(ObjectId.fromString(other)));
      RevCommit found = walk.next();
      return found == null ? null : found.name();
    } catch (MissingObjectException absent) {
      return null;
    }
  }

  private static @Nullable String named(@Nullable String revision) {
    return revision == null || revision.isBlank() || revision.matches("0{7,}") ? null : revision;
  }
}
