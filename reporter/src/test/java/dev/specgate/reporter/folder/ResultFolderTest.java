package dev.specgate.reporter.folder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.specgate.engine.Fault;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.result.Source;
import dev.specgate.reporter.Samples;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Shard;
import dev.specgate.reporter.summary.Plain;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class ResultFolderTest {
  private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};

  @TempDir Path temp;

  @Test
  void aReportComesBackAsItWasWritten() throws IOException {
    Report report = drift("a");
    ResultFolder folder = ResultFolder.of(temp);

    folder.write(report);

    assertThat(folder.read()).usingRecursiveComparison().isEqualTo(report);
    assertThat(folder.path().resolve(".gitignore")).hasContent("*");
    assertThat(Files.readString(folder.path().resolve("comment.md")))
        .contains("(crops/cart.mobile/");
  }

  @Test
  void otherPeoplesFilesAreNeitherReplacedNorHiddenFromGit() throws IOException {
    Files.writeString(temp.resolve("notes.txt"), "mine");
    new ResultFolder(temp).write(drift("a"));
    new ResultFolder(temp).write(drift("b"));
    new ResultFolder(temp).discard();
    assertThat(temp.resolve("notes.txt")).hasContent("mine");
    assertThat(temp.resolve(".gitignore")).doesNotExist();
    assertThat(temp.resolve("crops")).doesNotExist();

    Path site = Files.createDirectory(temp.resolve("site"));
    Files.writeString(site.resolve("index.html"), "mine");
    assertThatThrownBy(() -> new ResultFolder(site).write(drift("a")))
        .hasMessageContaining("did not write");
    assertThat(site.toFile().list()).containsExactly("index.html");
  }

  @Test
  void runsThatEndTogetherLeaveOneWholeResult() throws Exception {
    ResultFolder folder = ResultFolder.of(temp);
    ExecutorService pool = Executors.newFixedThreadPool(8);
    List<Callable<Object>> runs =
        IntStream.range(0, 24)
            .mapToObj(i -> Executors.callable(() -> folder.write(drift("key" + i))))
            .toList();
    for (Future<Object> run : pool.invokeAll(runs)) {
      run.get();
    }
    pool.shutdown();

    Report last = folder.read();
    assertThat(last)
        .usingRecursiveComparison()
        .isEqualTo(drift(last.result().screens().getFirst().findings().getFirst().key()));
    assertThat(folder.path().toFile().list()).noneMatch(name -> name.startsWith(".run-"));
  }

  @Test
  void linksAreNotFollowed() throws IOException {
    ResultFolder folder = new ResultFolder(temp.resolve("out"));
    folder.write(Report.of(drift("a").result()));
    Path outside = Files.write(temp.resolve("private.png"), PNG);
    Files.createSymbolicLink(
        Files.createDirectories(folder.path().resolve("crops/a")).resolve("b.png"), outside);
    Files.createSymbolicLink(folder.path().resolve("crops/c"), temp);
    Files.createSymbolicLink(
        Files.createDirectories(folder.candidates().folder()).resolve("a.png"), outside);

    assertThat(folder.read().crops().files()).isEmpty();
    new FolderReader(folder.path()).eachCandidate((name, bytes) -> assertThat(name).isNull());

    Path result = Files.move(folder.path().resolve("result.json"), temp.resolve("elsewhere.json"));
    Files.createSymbolicLink(folder.path().resolve("result.json"), result);
    assertThatThrownBy(folder::read).isInstanceOf(Fault.class).hasMessageContaining("is a link");
  }

  @Test
  void aDamagedOrForgedResultIsRefused() throws IOException {
    ResultFolder folder = new ResultFolder(temp);
    folder.write(drift("a"));
    Path file = temp.resolve("result.json");
    String sound = Files.readString(file);

    for (String text :
        List.of(
            "",
            "null",
            "{}",
            "[".repeat(100_000),
            sound.substring(0, 200),
            sound.replace("\"drift\"", "\"clean\""),
            sound.replaceFirst("\"drift\"", "\"clean\""),
            sound.replace("\"want\"", "\"other\""),
            sound.replace("\"notices\": []", "\"notices\": [null]"),
            sound.replace("\"schema\": 1", "\"schema\": 2"))) {
      Files.writeString(file, text);
      assertThatThrownBy(folder::read).as(Plain.line(text, 80)).isInstanceOf(Fault.class);
    }
    try (RandomAccessFile huge = new RandomAccessFile(file.toFile(), "rw")) {
      huge.setLength(1L << 32);
    }
    assertThatThrownBy(folder::read).hasMessageContaining("larger than");
  }

  @Test
  void namesFromAResultNeverLeaveTheFolder() {
    Random random = new Random(6);
    for (int i = 0; i < 200; i++) {
      ScreenResult screen = Samples.screen("../" + Samples.hostile(random), "..");
      String name = Crops.name(screen, "/../../" + Samples.hostile(random), Crops.Side.GOT);

      assertThat(name).matches("crops/\\w+/\\w+\\.png");
    }
  }

  @Test
  void junitXmlStaysWellFormedAndCountsEachVerdict() throws Exception {
    String xml = JUnitXml.of(Report.of(Samples.hostileResult(new Random(7), 100)));

    Element suite =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(xml.getBytes(UTF_8)))
            .getDocumentElement();
    assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suite::getAttribute))
        .containsExactly("400", "100", "200", "100");
    assertThat(suite.getElementsByTagName("failure").getLength()).isEqualTo(100);
  }

  @Test
  void shardsCoverEveryCaptureOnceAndEvenly() {
    for (int size = 0; size < 30; size++) {
      for (int count = 1; count < 9; count++) {
        List<Integer> all = IntStream.range(0, size).boxed().toList();
        List<Integer> joined = new ArrayList<>();
        for (int index = 1; index <= count; index++) {
          List<Integer> share = new Shard(index, count).share(all);
          assertThat(share.size()).isBetween(size / count, size / count + 1);
          joined.addAll(share);
        }
        assertThat(joined).isEqualTo(all);
      }
    }
    for (String text : List.of("0/2", "3/2", "1", "a/b", "1/0", "-1/2", "1/99999999999")) {
      assertThatThrownBy(() -> Shard.parse(text)).hasMessageContaining("is not a shard");
    }
  }

  private static Report drift(String key) {
    Finding finding = Samples.finding(key, "16px", "56px", new Source("a.css", 1));
    ScreenResult screen = Samples.screen("cart", "mobile", finding);
    Crops crops =
        new Crops(new TreeMap<>(Map.of(Crops.name(screen, finding.id(), Crops.Side.GOT), PNG)));
    return Report.of(Result.of(List.of(screen))).with(crops);
  }
}
