package dev.specgate.reporter.folder;

import dev.specgate.engine.Fault;
import dev.specgate.engine.lock.LockFormat;
import dev.specgate.engine.result.Finding;
import dev.specgate.engine.result.Outcome;
import dev.specgate.engine.result.Result;
import dev.specgate.engine.result.ScreenResult;
import dev.specgate.engine.store.Jackson;
import dev.specgate.reporter.run.Crops;
import dev.specgate.reporter.run.Report;
import dev.specgate.reporter.run.Run;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectMapper;

/** Reads a folder that a stranger's code may have written: no links, no special or huge files. */
final class FolderReader {
  private static final int MAX_JSON_BYTES = 32 << 20;
  private static final int MAX_CROP_BYTES = 4 << 20;
  private static final int MAX_CROPS = 100;
  private static final byte[] PNG = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
  private static final ObjectMapper MAPPER =
      Jackson.mapper(Jackson.factory().build())
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final Path folder;

  FolderReader(Path folder) {
    this.folder = folder;
  }

  Report read() {
    Result stated = json(ResultFolder.RESULT, Result.class);
    Run run = json(ResultFolder.RUN, Run.class);
    if (stated.schema() != Result.SCHEMA || run.specgate() != Run.FORMAT) {
      throw Fault.input(
          folder + " was written by another version of specgate. Use one version in all jobs.");
    }
    for (ScreenResult screen : stated.screens()) {
      boolean fails = screen.findings().stream().anyMatch(Finding::fails);
      if ((screen.outcome() == Outcome.ERROR) != (screen.error() != null)
          || (screen.outcome() == Outcome.CLEAN && fails)) {
        throw unsound(ResultFolder.RESULT, "contradicts itself");
      }
    }
    Result result = Result.of(stated.screens()).stoppedBy(stated.error());
    if (result.outcome() != stated.outcome()) {
      throw unsound(ResultFolder.RESULT, "contradicts itself");
    }
    return new Report(result, run, crops());
  }

  /** Gives each candidate lock and picture with its file name. */
  void eachCandidate(BiConsumer<String, byte[]> action) {
    for (Path file : children(folder.resolve(ResultFolder.CANDIDATES))) {
      String name = file.getFileName().toString();
      if (name.endsWith(".json") || name.endsWith(".png")) {
        bytes(file, LockFormat.MAX_BYTES).ifPresent(bytes -> action.accept(name, bytes));
      }
    }
  }

  private Crops crops() {
    Map<String, byte[]> files = new TreeMap<>();
    for (Path screen : children(folder.resolve(Crops.FOLDER))) {
      for (Path file : children(screen)) {
        String name = Crops.FOLDER + "/" + screen.getFileName() + "/" + file.getFileName();
        if (files.size() < MAX_CROPS && name.endsWith(".png")) {
          bytes(file, MAX_CROP_BYTES)
              .filter(FolderReader::isPng)
              .ifPresent(png -> files.put(name, png));
        }
      }
    }
    return new Crops(files);
  }

  private <T> T json(String name, Class<T> type) {
    Path file = folder.resolve(name);
    if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw Fault.input(
          folder
              + " has no "
              + name
              + ". Give a folder that \"specgate ci\" wrote, or a download of one.");
    }
    byte[] bytes =
        bytes(file, MAX_JSON_BYTES)
            .orElseThrow(() -> unsound(name, "is a link, unreadable or larger than 32 MB"));
    try {
      T value = MAPPER.readValue(bytes, type);
      if (!isComplete(value)) {
        throw unsound(name, "lacks a field");
      }
      return value;
    } catch (JacksonException | ReflectiveOperationException _) {
      throw unsound(name, "is cut off or damaged");
    }
  }

  private Fault unsound(String name, String how) {
    return Fault.input(folder.resolve(name) + " " + how + ". Run the job that wrote it again.");
  }

  /** Jackson leaves a missing field null, whatever the record's types promise. */
  private static boolean isComplete(@Nullable Object value) throws ReflectiveOperationException {
    List<@Nullable Object> parts = new ArrayList<>();
    if (value instanceof Collection<?> items) {
      parts.addAll(items);
    } else if (value instanceof Map<?, ?> map) {
      parts.addAll(map.values());
    } else if (value instanceof Record) {
      for (RecordComponent field : value.getClass().getRecordComponents()) {
        Object part = field.getAccessor().invoke(value);
        if (part != null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
          parts.add(part);
        }
      }
    }
    for (Object part : parts) {
      if (!isComplete(part)) {
        return false;
      }
    }
    return value != null;
  }

  private static List<Path> children(Path parent) {
    try {
      return Files.isDirectory(parent, LinkOption.NOFOLLOW_LINKS) ? Draft.list(parent) : List.of();
    } catch (IOException unreadable) {
      return List.of();
    }
  }

  private static Optional<byte[]> bytes(Path file, int most) {
    try {
      return Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.size(file) <= most
          ? Optional.of(Files.readAllBytes(file))
          : Optional.empty();
    } catch (IOException unreadable) {
      return Optional.empty();
    }
  }

  private static boolean isPng(byte[] bytes) {
    return Arrays.equals(Arrays.copyOf(bytes, PNG.length), PNG);
  }
}
