package dev.specgate.reporter.folder;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.lock.Lock;
import dev.specgate.engine.lock.LockStore;
import dev.specgate.engine.port.Evidence;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.run.Check;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.reporter.crop.Cropper;
import dev.specgate.reporter.run.Crops;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Keeps what failing captures looked like while their pages are open. For any thread. */
public final class Recorder implements Evidence {
  private final Draft draft;
  private final boolean locksHavePictures;
  private final Consumer<String> warn;
  private final Map<String, Path> pictures = new ConcurrentHashMap<>();
  private final AtomicBoolean warned = new AtomicBoolean();

  /** Evidence that cannot be kept never changes a verdict; {@code warn} is told once. */
  public Recorder(Draft draft, boolean locksHavePictures, Consumer<String> warn) {
    this.draft = draft;
    this.locksHavePictures = locksHavePictures;
    this.warn = warn;
  }

  @Override
  public void keep(Target target, Supplier<Lock> candidate, Supplier<byte[]> picture) {
    attempt(() -> {
      LockStore candidates = draft.candidates();
      candidates.write(target, candidate.get(), locksHavePictures ? picture.get() : null);
      if (locksHavePictures) {
        pictures.put(target.name(), candidates.pictureFile(target));
      }
    });
  }

  /** The same check, which also keeps the picture of a page that has something to show. */
  public Check watching(Check check) {
    return new Check() {
      @Override
      public void require(Target target) {
        check.require(target);
      }

      @Override
      public ScreenResult on(Target target, LivePage page) {
        ScreenResult result;
        try {
          result = check.on(target, page);
        } catch (Fault fault) {
          result = ScreenResult.failed(target, fault);
        }
        if (result.outcome() != Outcome.CLEAN || !result.approved().isEmpty()) {
          attempt(() -> keepPicture(target, page));
        }
        return result;
      }
    };
  }

  /** {@code locks} has the "want" pictures of a guard, {@code designs} those of verify. */
  public Crops crops(
      Result result,
      List<Target> targets,
      LockStore locks,
      Function<Target, Optional<byte[]>> designs) {
    if (pictures.isEmpty()) {
      return Crops.NONE;
    }
    Map<String, Path> wanted =
        targets.stream().collect(Collectors.toMap(Target::name, locks::pictureFile));
    return Cropper.of(
        result,
        new Cropper.Pictures() {
          @Override
          public Optional<byte[]> of(String name, Crops.Side side) {
            return Optional.ofNullable((side == Crops.Side.WANT ? wanted : pictures).get(name))
                .flatMap(Recorder::bytes);
          }

          @Override
          public Optional<byte[]> design(String name) {
            return targets.stream()
                .filter(target -> target.name().equals(name))
                .findFirst()
                .flatMap(designs);
          }
        });
  }

  /** Empty when the file cannot be read. */
  public static Optional<byte[]> bytes(Path picture) {
    try {
      return Optional.of(Files.readAllBytes(picture));
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private void keepPicture(Target target, LivePage page) {
    if (!pictures.containsKey(target.name())) {
      Path file = draft.path().resolve("pictures").resolve(target.stem() + ".png");
      AtomicFile.write(file, page.picture().png());
      pictures.put(target.name(), file);
    }
  }

  private void attempt(Runnable work) {
    try {
      work.run();
    } catch (Fault fault) {
      if (!warned.getAndSet(true)) {
        warn.accept("Some pictures or candidate locks were not kept. " + fault.getMessage());
      }
    }
  }
}
