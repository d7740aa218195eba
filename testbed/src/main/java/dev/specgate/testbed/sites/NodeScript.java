package dev.specgate.testbed.sites;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A JavaScript module for Node.js that is a resource beside the class {@code owner}. */
public record NodeScript(Class<?> owner, String name) {
  /** What the script prints. It can import the given packages. */
  public String run(List<String> packages, List<String> arguments) throws IOException {
    Path modules = Npm.install(packages.toArray(String[]::new));
    try (InputStream in = requireNonNull(owner.getResourceAsStream(name), name)) {
      Stream<String> node =
          Stream.of("node", "--input-type=module", "--eval", new String(in.readAllBytes(), UTF_8));
      return Exec.in(modules, Stream.concat(node, arguments.stream()).toList()).orFail().out();
    }
  }
}
