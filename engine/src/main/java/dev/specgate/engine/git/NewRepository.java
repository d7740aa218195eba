package dev.specgate.engine.git;

import dev.specgate.engine.Fault;
import java.nio.file.Path;
import org.eclipse.jgit.api.Git;
import org.eclipse.jgit.api.errors.GitAPIException;
import org.eclipse.jgit.lib.PersonIdent;

/** A repository that specgate makes for itself. A user's own is never written to. */
public final class NewRepository implements AutoCloseable {
  public static final String MAIN = "main";

  private final Git git;

  public NewRepository(Path folder) {
    QuietSystem.install();
    git = call(() -> Git.init().setDirectory(folder.toFile()).setInitialBranch(MAIN).call());
  }

  /** Commits every file, and returns the commit's id. */
  public String commit(String message) {
    PersonIdent author = new PersonIdent("specgate", "specgate@example.invalid");
    call(git.add().addFilepattern(".")::call);
    return call(git.commit()
                .setMessage(message)
                .setAuthor(author)
                .setCommitter(author)
                .setSign(false)
                .setNoVerify(true)
            ::call)
        .name();
  }

  public void branch(String name) {
    call(git.checkout().setCreateBranch(true).setName(name)::call);
  }

  @Override
  public void close() {
    git.close();
  }

  private static <T> T call(Operation<T> operation) {
    try {
      return operation.call();
    } catch (GitAPIException e) {
      throw Fault.infrastructure(
          "Cannot write a scratch repository (" + e.getMessage() + "). Check free space.", e);
    }
  }

  private interface Operation<T> {
    T call() throws GitAPIException;
  }
}
