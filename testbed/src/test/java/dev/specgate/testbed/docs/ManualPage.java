package dev.specgate.testbed.docs;

import dev.specgate.testbed.harness.Io;
import dev.specgate.testbed.harness.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;

/** One Markdown file. */
record ManualPage(Path file, Node document) {
  private static final Parser MARKDOWN =
      Parser.builder().extensions(List.of(TablesExtension.create())).build();

  static Stream<ManualPage> all() {
    return Stream.of(Sources.path(""), Sources.path("docs"))
        .flatMap(folder -> Stream.of(folder.toFile().list()).sorted().map(folder::resolve))
        .filter(file -> file.toString().endsWith(".md"))
        .map(ManualPage::of);
  }

  static ManualPage of(Path file) {
    return new ManualPage(file, MARKDOWN.parse(Io.get(() -> Files.readString(file))));
  }

  /** In reading order. */
  <T extends Node> Stream<T> each(Class<T> type) {
    return below(document).filter(type::isInstance).map(type::cast);
  }

  @Override
  public String toString() {
    return file.getFileName().toString();
  }

  private static Stream<Node> below(Node parent) {
    return Stream.iterate(parent.getFirstChild(), node -> node != null, Node::getNext)
        .flatMap(node -> Stream.concat(Stream.of(node), below(node)));
  }
}
