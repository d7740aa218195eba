package dev.specgate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class HelpTest {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

  @Test
  void everyExampleIsAWellFormedCommandLine() {
    PrintStream silent = new PrintStream(OutputStream.nullOutputStream());
    try (Wiring wiring = new Wiring(Path.of(""), Map.of(), silent, silent)) {
      List<String> examples = examples(Main.commandLine(wiring, name -> true)).toList();

      assertThat(examples).hasSizeGreaterThan(20);
      for (String example : examples) {
        String[] args =
            WORD.matcher(example).results().skip(1).map(MatchResult::group).toArray(String[]::new);
        assertThatCode(() ->
                Main.commandLine(wiring, args[0]::equals)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .parseArgs(args))
            .as(example)
            .doesNotThrowAnyException();
      }
    }
  }

  private static Stream<String> examples(CommandLine command) {
    return Stream.concat(
        Stream.of(command.getCommandSpec().usageMessage().footer())
            .flatMap(String::lines)
            .filter(line -> line.startsWith("  specgate ")),
        command.getSubcommands().values().stream().flatMap(HelpTest::examples));
  }
}
