package dev.specgate.engine.impact.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.specgate.engine.Fault;
import dev.specgate.engine.store.UserJson;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * The repository's files, with those that the change deleted, since imports may still name them.
 */
public final class Listing {
  private final Path root;
  private final Set<String> today;
  private final Set<String> deleted;
  private final String[] sorted;
  private final Map<String, List<String>> byName = new HashMap<>();

  public Listing(Path root, Set<String> today, Collection<String> changed) {
    this.root = root;
    this.today = today;
    this.deleted = changed.stream().filter(p -> !today.contains(p)).collect(Collectors.toSet());
    this.sorted = Stream.concat(today.stream(), deleted.stream()).sorted().toArray(String[]::new);
    for (String path : sorted) {
      byName.computeIfAbsent(Slashed.name(path), name -> new ArrayList<>(1)).add(path);
    }
  }

  public Path root() {
    return root;
  }

  public List<String> all() {
    return Arrays.asList(sorted);
  }

  public boolean has(String path) {
    return today.contains(path) || deleted.contains(path);
  }

  public Set<String> deleted() {
    return deleted;
  }

  public List<String> named(String name) {
    return byName.getOrDefault(name, List.of());
  }

  public List<String> matching(Glob glob) {
    return startingWith(glob.prefix()).stream().filter(glob::matches).toList();
  }

  public List<String> startingWith(String prefix) {
    return all().subList(position(prefix), position(prefix + Character.MAX_VALUE));
  }

  /** The files whose path ends with these whole segments. */
  List<String> endingWith(String tail) {
    return named(Slashed.name(tail)).stream()
        .filter(path -> path.equals(tail) || path.endsWith("/" + tail))
        .toList();
  }

  /** The true path of something that git does not list: generated, or behind a link. */
  Optional<String> onDisk(String path) {
    if (!new File(root.toFile(), path).exists()) {
      return Optional.empty();
    }
    try {
      Path real = root.toRealPath().relativize(root.resolve(path).toRealPath());
      return Optional.of(real.toString().replace(File.separatorChar, '/'));
    } catch (IOException | InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  /** Empty when the file is absent or unreadable. */
  public Optional<byte[]> bytes(String path) {
    try {
      Path file = root.resolve(path);
      return Files.isRegularFile(file) && Files.size(file) <= ImportGraph.MAX_FILE_BYTES
          ? Optional.of(Files.readAllBytes(file))
          : Optional.empty();
    } catch (IOException | InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  public String text(String path) {
    return bytes(path).map(bytes -> new String(bytes, UTF_8)).orElse("");
  }

  /** A missing node when the file is not JSON, which leaves the imports it explains unresolved. */
  JsonNode json(String path) {
    try {
      return UserJson.parse(bytes(path).orElse(new byte[0]), path, JsonNode.class);
    } catch (Fault malformed) {
      return MissingNode.getInstance();
    }
  }

  private int position(String key) {
    int found = Arrays.binarySearch(sorted, key);
    return found < 0 ? -found - 1 : found;
  }
}
