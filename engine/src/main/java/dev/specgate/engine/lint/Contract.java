package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.store.AtomicFile;
import dev.specgate.engine.store.JsonFile;
import dev.specgate.engine.store.UserJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values that a product allows, as its committed file holds them.
 *
 * @param tokens a kind that is left out is not checked
 * @param components by scope, with the variant after a slash
 */
public record Contract(
    int schema, Map<Token, List<String>> tokens, Map<String, Component> components) {
  public static final String PATH = Project.FOLDER + "/contract.json";
  static final int SCHEMA = 1;
  private static final int MAX_VALUES = 5000;

  /**
   * What the instances of one component share.
   *
   * @param scope a fingerprint of the selectors that it was learned with
   * @param parts part to CSS property to values
   */
  public record Component(@Nullable String scope, Map<String, Map<String, List<String>>> parts) {
    public Component {
      Map<String, Map<String, List<String>>> read = new LinkedHashMap<>();
      requireNonNullElse(parts, read)
          .forEach((part, rules) -> read.put(part, spelled(rules, Token::of)));
      parts = read;
    }
  }

  public Contract {
    schema = JsonFile.requireSchema(schema, SCHEMA);
    if (tokens == null) {
      throw Fault.input("\"tokens\" is missing. Restore it, or run: specgate lint --learn");
    }
    tokens = spelled(tokens, token -> token);
    components = requireNonNullElse(components, Map.of());
  }

  public static Path file(Project project) {
    return project.root().resolve(PATH);
  }

  /** Empty when the project has none. */
  public static Optional<Contract> of(Project project) {
    return Optional.of(file(project))
        .filter(Files::exists)
        .map(file -> UserJson.read(file, PATH, Contract.class));
  }

  public void write(Project project) {
    AtomicFile.write(file(project), JsonFile.text(this));
  }

  public int size() {
    return tokens.values().stream().mapToInt(List::size).sum();
  }

  private static <K> Map<K, List<String>> spelled(
      Map<K, List<String>> typed, Function<K, Token> tokenOf) {
    Map<K, List<String>> read = new LinkedHashMap<>();
    typed.forEach((key, values) -> {
      Token token = tokenOf.apply(key);
      if (values.size() > MAX_VALUES) {
        throw Fault.input(
            "The "
                + token.noun()
                + " list has more than "
                + MAX_VALUES
                + " values. Shorten it, or remove the list to allow any.");
      }
      read.put(key, values.stream().map(value -> Values.typed(token, value)).distinct().toList());
    });
    return read;
  }
}
