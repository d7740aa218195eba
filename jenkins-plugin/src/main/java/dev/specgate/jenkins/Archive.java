package dev.specgate.jenkins;

import hudson.AbortException;
import hudson.FilePath;
import hudson.model.Run;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.apache.commons.io.output.ThresholdingOutputStream;

/**
 * A result folder, kept with its build. It stays zipped, so no name or link from an agent becomes a
 * file on the controller.
 */
record Archive(Run<?, ?> run, String id) {
  private static final int MAX_MEGABYTES = 500;
  private static final int MAX_ENTRY_BYTES = 16 << 20;

  static Archive of(FilePath folder, Run<?, ?> run) throws IOException, InterruptedException {
    var archive = new Archive(run, UUID.randomUUID().toString());
    Files.createDirectories(archive.folder());
    try (OutputStream file = Files.newOutputStream(archive.file());
        var bounded =
            new ThresholdingOutputStream(MAX_MEGABYTES << 20, full -> refuse(), open -> file)) {
      folder.zip(bounded, "**");
    } catch (IOException | InterruptedException e) {
      archive.delete();
      throw e;
    }
    return archive;
  }

  private static void refuse() throws AbortException {
    throw new AbortException(
        "The result folder is over " + MAX_MEGABYTES + " MB. Gate fewer screens in one project.");
  }

  Path file() {
    return folder().resolve(id + ".zip");
  }

  Overview overview() throws IOException {
    return Overview.parse(
        entry(Overview.FILE)
            .orElseThrow(() ->
                new AbortException("The result folder has no readable " + Overview.FILE + ".")));
  }

  /** Empty when there is none, or it is too large. */
  Optional<byte[]> entry(String name) throws IOException {
    try (var zip = new ZipFile(file().toFile())) {
      ZipEntry entry = zip.getEntry(name);
      if (entry == null) {
        return Optional.empty();
      }
      return Optional.of(zip.getInputStream(entry).readNBytes(MAX_ENTRY_BYTES))
          .filter(bytes -> bytes.length < MAX_ENTRY_BYTES);
    }
  }

  void unpack(FilePath target) throws IOException, InterruptedException {
    try (InputStream in = Files.newInputStream(file())) {
      target.unzipFrom(in);
    }
  }

  void delete() throws IOException {
    Files.deleteIfExists(file());
  }

  private Path folder() {
    return run.getRootDir().toPath().resolve("specgate");
  }
}
