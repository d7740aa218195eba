package dev.specgate.reporter.jenkins;

import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.git.Commit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** No variable names a pull request's head, and {@code GIT_COMMIT} may be a merge of Jenkins's. */
final class TrueHead {
  private TrueHead() {}

  static Optional<String> of(Checkout checkout, Variables variables) {
    return checkout
        .commit("HEAD")
        .map(built ->
            variables.has("CHANGE_ID") ? proposedIn(built, checkout, variables) : built.id());
  }

  private static String proposedIn(Commit built, Checkout checkout, Variables variables) {
    List<String> parents = built.parents();
    if (parents.size() != 2) {
      return built.id();
    }
    // Multibranch projects fetch the head to a ref that is named after the job.
    Optional<String> fetched =
        Stream.of(
                variables.get("BRANCH_NAME"),
                variables.get("CHANGE_ID").map(id -> "pr/" + id + "/head"))
            .flatMap(Optional::stream)
            .flatMap(name -> checkout.commit("refs/remotes/origin/" + name).stream())
            .map(Commit::id)
            .filter(tip -> tip.equals(built.id()) || parents.contains(tip))
            .findFirst();
    if (fetched.isPresent()) {
      return fetched.get();
    }
    // Jenkins merges the target into the head; GitHub's merge ref is the other way round.
    if (built.author().equals("Jenkins")) {
      return parents.getFirst();
    }
    return built.message().startsWith("Merge " + parents.get(1) + " into ")
        ? parents.get(1)
        : built.id();
  }
}
