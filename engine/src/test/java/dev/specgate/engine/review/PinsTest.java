package dev.specgate.engine.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.specgate.engine.git.Change;
import dev.specgate.engine.store.AtomicFile;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PinsTest {
  @TempDir Path root;

  @ParameterizedTest(name = "{1} to {2} in {0}: {3}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '^',
      textBlock =
          """
          .github/workflows/ui.yml | - uses: acme/specgate/github-action@v1 | - uses: acme/specgate/github-action@v2 | true
          .github/workflows/ui.yml | - uses: acme/specgate@v1   | - uses: acme/specgate@0123abc   | true
          .github/workflows/ui.yml | image: corp/ui:1           | image: corp/ui:2                | true
          .github/workflows/ui.yml | runs-on: ubuntu-24.04      | runs-on: ubuntu-24.04-arm       | true
          .github/workflows/ui.yml | name: UI                   | SPECGATE_BROWSER: /opt/chrome   | true
          ci/Jenkinsfile           | image 'acme/specgate:1.0'  | image 'acme/specgate:1.1'       | true
          Jenkinsfile              | specgate tool: 'sg-1'      | specgate tool: 'sg-2'           | true
          Dockerfile.ui            | FROM debian:12             | FROM debian:13                  | true
          .tool-versions           | specgate 0.1.0             | specgate 0.2.0                  | true
          .env                     | PORT=3000                  | PLAYWRIGHT_SERVER_URL=ws://a.test | true
          .env                     | PORT=3000                  | PORT=4000                       | false
          .gitlab-ci.yml           | curl -O https://a.test/specgate-1.zip | curl -O https://a.test/specgate-2.zip | true
          .github/workflows/ui.yml | timeout-minutes: 5         | timeout-minutes: 9              | false
          .github/workflows/ui.yml | - uses: a/specgate@v1      | - uses: a/specgate@v1 # pinned  | false
          README.md                | specgate@v1                | specgate@v2                     | false
          """)
  void onlyLinesThatChooseTheToolCount(String file, String before, String after, boolean counts) {
    String rest = "\nrun: specgate ci\n";
    AtomicFile.write(root.resolve(file), after + rest);
    Change.Known change =
        new Change.Known(
            root,
            "base",
            new TreeSet<>(Set.of(file)),
            Set.of(file),
            path -> Optional.of((before + rest).getBytes(UTF_8)));

    assertThat(Pins.changedIn(change).isPresent()).isEqualTo(counts);
  }
}
