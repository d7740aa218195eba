package dev.specgate.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.cli.mcp.McpCommand;
import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.store.Jackson;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code specgate} command. */
@Command(
    name = "specgate",
    description = "Measures rendered pages and compares them with a committed lock or with Figma.",
    mixinStandardHelpOptions = true,
    scope = ScopeType.INHERIT,
    versionProvider = Main.Version.class)
public final class Main {
  /** In the order of the help. Only the one that runs is loaded, which saves start-up time. */
  private static final Map<String, Function<Wiring, Object>> COMMANDS = new LinkedHashMap<>();

  private static final String EXAMPLES =
      """

      Examples:
        specgate demo
        specgate init --url http://localhost:5173
        specgate accept --reason "First look"
        specgate guard checkout mobile
        specgate accept --help

      Exit codes: 0 clean, 1 drift, 2 error, 3 locks from another environment.\
      """;

  static {
    COMMANDS.put("demo", DemoCommand::new);
    COMMANDS.put("init", InitCommand::new);
    COMMANDS.put("doctor", DoctorCommand::new);
    COMMANDS.put("accept", AcceptCommand::new);
    COMMANDS.put("guard", GuardCommand::new);
    COMMANDS.put("verify", VerifyCommand::new);
    COMMANDS.put("map", MapCommand::new);
    COMMANDS.put("figma", FigmaCommand::of);
    COMMANDS.put("audit", AuditCommand::new);
    COMMANDS.put("lint", LintCommand::new);
    COMMANDS.put("impact", ImpactCommand::new);
    COMMANDS.put("ci", CiCommand::new);
    COMMANDS.put("publish", PublishCommand::new);
    COMMANDS.put("report", ReportCommand::new);
    COMMANDS.put("approve", ApproveCommand::new);
    COMMANDS.put("approvals", ApprovalsCommand::new);
    COMMANDS.put("mcp", McpCommand::new);
    COMMANDS.put("completion", CompletionCommand::new);
  }

  private Main() {}

  public static void main(String[] args) {
    // Not System.out: without a locale, as in most containers, it would write ASCII.
    PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Wiring wiring = new Wiring(Path.of("").toAbsolutePath(), System.getenv(), out, err);
    Runtime.getRuntime().addShutdownHook(new Thread(wiring::close));
    System.exit(run(wiring, args));
  }

  /** Runs one command line and returns its exit code. The caller closes the wiring. */
  public static int run(Wiring wiring, String... args) {
    boolean known = args.length > 0 && COMMANDS.containsKey(args[0]);
    return commandLine(wiring, name -> !known || name.equals(args[0]))
        .setOut(new PrintWriter(wiring.out(), true, UTF_8))
        .setErr(new PrintWriter(wiring.err(), true, UTF_8))
        .setExpandAtFiles(false)
        .setExecutionExceptionHandler((e, command, parsed) ->
            fail(wiring, e instanceof Fault fault ? fault : Fault.unexpected(e), List.of(args)))
        .execute(args);
  }

  /** With the commands whose names are {@code wanted}. */
  public static CommandLine commandLine(Wiring wiring, Predicate<String> wanted) {
    CommandLine line = new CommandLine(new Main());
    COMMANDS.forEach((name, command) -> {
      if (wanted.test(name)) {
        line.addSubcommand(name, command.apply(wiring));
      }
    });
    // Set last, or each command would inherit it.
    line.getCommandSpec().usageMessage().footer(EXAMPLES);
    return line.setCaseInsensitiveEnumValuesAllowed(true);
  }

  private static int fail(Wiring wiring, Fault fault, List<String> args) {
    wiring.err().println("specgate: " + fault.getMessage());
    if (args.contains("--json")) {
      wiring.out().println(Jackson.MAPPER.valueToTree(Result.failed(fault)).toPrettyString());
    }
    return ExitCode.of(Outcome.ERROR);
  }

  static final class Version implements CommandLine.IVersionProvider {
    static String number() {
      return requireNonNullElse(Main.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    @Override
    public String[] getVersion() {
      return new String[] {"specgate " + number()};
    }
  }
}
