package dev.specgate.engine.impact.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Every use of one file by another, in both directions. */
public final class ImportGraph {
  static final int MAX_FILE_BYTES = 8 << 20;

  /** Bundles carry the import statements of the modules that were merged into them. */
  private static final Pattern BUNDLE =
      Pattern.compile(
          "[.-](min|bundle|umd)\\.\\w+$|(^|/)(vendors?|dist|third.party)/|\\.(json|md)$");

  /** A use that is not {@code certain} is only a string that looks like the file's name. */
  public record Use(String user, String used, boolean certain) {
    /** Whether the user is a whole package or folder, which takes in its files unseen. */
    public boolean wholesale() {
      return user.endsWith(Resolver.WHOLE);
    }
  }

  /** Something that {@code file} imports and that may be any file. */
  public record Gap(String file, String what) {}

  private record Found(List<Use> uses, List<Gap> gaps) {}

  private record Question(String folder, Reference reference) {}

  private final Listing files;
  private final Resolver resolver;
  private final Map<Question, Optional<List<String>>> answers = new ConcurrentHashMap<>();
  private final Map<String, List<Use>> byUser = new HashMap<>();
  private final Map<String, List<Use>> byUsed = new HashMap<>();
  private final List<Gap> gaps = new ArrayList<>();

  /** Reads {@code start} and whatever that leads to. */
  public ImportGraph(Listing files, Packages packages, Collection<String> start) {
    this.files = files;
    this.resolver = new Resolver(files, packages);
    Set<String> seen = new HashSet<>(start);
    for (List<String> round = List.copyOf(start); !round.isEmpty(); ) {
      List<String> next = new ArrayList<>();
      for (Found found : round.parallelStream().map(this::read).toList()) {
        gaps.addAll(found.gaps);
        for (Use use : found.uses) {
          add(use);
          if (seen.add(use.used)) {
            next.add(use.used);
          }
        }
      }
      round = next;
    }
  }

  /** Adds what an earlier version of {@code file} used of the files that are deleted now. */
  public void recall(String file, Supplier<Optional<byte[]>> earlier) {
    if (Reference.readable(file)) {
      earlier.get().stream()
          .flatMap(bytes -> parse(file, bytes).uses.stream())
          .filter(use -> files.deleted().contains(use.used))
          .forEach(this::add);
    }
  }

  public List<Use> usesBy(String file) {
    return byUser.getOrDefault(file, List.of());
  }

  public List<Use> usesOf(String file) {
    return byUsed.getOrDefault(file, List.of());
  }

  public List<Gap> gaps() {
    return gaps;
  }

  private void add(Use use) {
    byUser.computeIfAbsent(use.user, _ -> new ArrayList<>()).add(use);
    byUsed.computeIfAbsent(use.used, _ -> new ArrayList<>()).add(use);
  }

  private Found read(String file) {
    if (file.endsWith(Resolver.WHOLE)) {
      String folder = Slashed.folder(file);
      return using(file, files.startingWith(folder.isEmpty() ? "" : folder + "/"));
    }
    if (files.deleted().contains(file)
        || file.startsWith("../")
        || file.contains("node_modules/")) {
      return using(file, List.of());
    }
    try {
      Path path = files.root().resolve(file);
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isSymbolicLink()) {
        String suffix = Files.isDirectory(path) ? Resolver.WHOLE : "";
        return using(file, files.onDisk(file).map(real -> real + suffix).stream().toList());
      }
      if (!kind.isRegularFile() || !Reference.readable(file) || isInventory(file)) {
        return using(file, List.of());
      }
      return kind.size() > MAX_FILE_BYTES
          ? unread(file, "is larger than 8 MB")
          : parse(file, Files.readAllBytes(path));
    } catch (NoSuchFileException leftOutOfSparseCheckout) {
      return Reference.readable(file) ? unread(file, "is not checked out") : using(file, List.of());
    } catch (IOException | InvalidPathException _) {
      return unread(file, "cannot be read");
    }
  }

  /** These name many files and load none. */
  private static boolean isInventory(String file) {
    String name = Slashed.name(file);
    return name.equals("package.json")
        || name.endsWith("-lock.json")
        || file.contains(".specgate/");
  }

  private Found parse(String file, byte[] bytes) {
    Found found = new Found(new ArrayList<>(), new ArrayList<>());
    String folder = Slashed.folder(file);
    for (Reference reference : new LinkedHashSet<>(Reference.in(file, new String(bytes, UTF_8)))) {
      Question question = new Question(folder, reference);
      Optional<List<String>> targets =
          answers.computeIfAbsent(question, _ -> resolver.resolve(file, reference));
      if (targets.isEmpty() && !BUNDLE.matcher(file).find()) {
        found.gaps.add(new Gap(file, "has an unresolved import, \"" + reference.target() + "\""));
      }
      for (String target : targets.orElse(List.of())) {
        if (!target.equals(file)) {
          found.uses.add(new Use(file, target, reference.kind() != Reference.Kind.MENTION));
        }
      }
    }
    return found;
  }

  private static Found using(String file, List<String> targets) {
    return new Found(targets.stream().map(used -> new Use(file, used, true)).toList(), List.of());
  }

  private static Found unread(String file, String why) {
    return new Found(
        List.of(), BUNDLE.matcher(file).find() ? List.of() : List.of(new Gap(file, why)));
  }
}
