package dev.specgate.reporter.host;

import dev.specgate.reporter.run.Report;
import java.io.PrintStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * The end of a run.
 *
 * @param markdown the comment, with the links that work from outside the result folder
 * @param annotated whether a check run already marks the blamed lines
 * @param folder the result folder, if one was written
 * @param log the build's log
 */
public record Conclusion(
    Report report, String markdown, boolean annotated, @Nullable Path folder, PrintStream log) {}
