package dev.specgate.cli;

import dev.specgate.engine.git.Base;
import dev.specgate.engine.git.Change;
import dev.specgate.engine.git.Checkout;
import dev.specgate.engine.git.GitHistory;
import dev.specgate.engine.port.History;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The run's repository. It is opened on first use, so that a clean guard never loads JGit. */
final class GitWiring implements History, AutoCloseable {
  private final Supplier<Path> folder;
  private boolean opened;
  private volatile @Nullable Checkout checkout;
  private Change.@Nullable Known underTest;
  private @Nullable History history;

  GitWiring(Supplier<Path> folder) {
    this.folder = folder;
  }

  synchronized Optional<Checkout> checkout() {
    if (!opened) {
      opened = true;
      checkout = Checkout.around(folder.get()).orElse(null);
    }
    return Optional.ofNullable(checkout);
  }

  synchronized Change change(Base base) {
    Change change =
        checkout()
            .map(repository -> repository.changeSince(base))
            .orElseGet(() -> new Change.Unknown("the project is in no readable git repository"));
    if (change instanceof Change.Known known && !(base instanceof Base.Local)) {
      underTest = known;
      history = null;
    }
    return change;
  }

  private synchronized History history() {
    if (history == null) {
      history =
          checkout()
              .<History>map(repository -> new GitHistory(repository, underTest))
              .orElseGet(() -> new History.None(folder.get()));
    }
    return history;
  }

  @Override
  public Path root() {
    return history().root();
  }

  @Override
  public List<Edit> editsSince(Path lock) {
    return history().editsSince(lock);
  }

  @Override
  public boolean tracks(Path file) {
    return history().tracks(file);
  }

  @Override
  public void close() {
    Checkout open = checkout;
    if (open != null) {
      open.close();
    }
  }
}
