package dev.specgate.testbed.docs;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringTokenizer;
import org.apache.commons.text.matcher.StringMatcherFactory;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;

/**
 * A {@code specgate} command line in the manual.
 *
 * @param mention whether it stands in a sentence, which may name a command without its arguments
 */
record Invocation(ManualPage page, String text, boolean mention) {
  /** Where a shell, a workflow's {@code run} or a pipeline's {@code sh} starts the program. */
  private static final Pattern COMMAND =
      Pattern.compile(
          "(?m)(?:^\\h*(?:\\$ )?|&& |; |\\| |run: |sh (')|<\\(|\\$\\()(?:\\w+=\\S* )*(?:\\./)?"
              + "specgate (?!\\w+:)((?:\"[^\"\\n]*\"|<[\\w -]+>|[^#&;|>)\\n])+)");

  static Stream<Invocation> all() {
    return ManualPage.all()
        .flatMap(page ->
            Stream.concat(
                page.each(FencedCodeBlock.class)
                    .filter(block -> block.getInfo().matches("sh|bash|console|yaml|groovy"))
                    .flatMap(block -> in(page, typed(block), false)),
                page.each(Code.class).flatMap(code -> in(page, code.getLiteral(), true))));
  }

  /** With everything optional, such as {@code [screen]}, given. */
  List<String> arguments() {
    return new StringTokenizer(
            text.replaceAll("[\\[\\]]|\\.\\.\\.", "").replaceAll("<([\\w-]+)[\\w -]*>", "$1"),
            StringMatcherFactory.INSTANCE.splitMatcher(),
            StringMatcherFactory.INSTANCE.quoteMatcher())
        .getTokenList();
  }

  /** Whether it holds a placeholder for the reader to fill in. */
  boolean isSynopsis() {
    return mention || text.replaceAll("\".*\"", "").matches(".*([\\[<$]|\\b[A-Z]+\\b).*");
  }

  @Override
  public String toString() {
    return page + ": specgate " + text;
  }

  /** The rest of a {@code console} block is output. */
  private static String typed(FencedCodeBlock block) {
    String text = block.getLiteral().replace("\\\n", " ");
    return block.getInfo().equals("console") ? text.replaceAll("(?m)^(?!\\$ ).*", "") : text;
  }

  private static Stream<Invocation> in(ManualPage page, String code, boolean mention) {
    return COMMAND
        .matcher(code)
        .results()
        .map(found -> found.group(1) == null ? found.group(2) : found.group(2).split("'", 2)[0])
        .map(text -> new Invocation(page, text.strip(), mention));
  }
}
