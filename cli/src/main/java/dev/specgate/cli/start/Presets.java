package dev.specgate.cli.start;

import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Viewport;
import dev.specgate.engine.store.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Window sizes by name. */
public final class Presets {
  private static final Map<String, String> SIZES =
      Map.of("mobile", "375x812", "tablet", "768x1024", "desktop", "1280x800", "wide", "1920x1080");
  private static final Set<String> TOUCH = Set.of("mobile", "tablet");
  private static final Pattern CUSTOM =
      Pattern.compile("(?:([\\w-]+)=)?([1-9]\\d{0,4})[xX×]([1-9]\\d{0,4})");

  private Presets() {}

  /** Each entry is a preset, {@code 1440x900} or {@code laptop=1440x900}. */
  public static Map<String, Viewport> of(List<String> entries) {
    Map<String, Viewport> viewports = new LinkedHashMap<>();
    for (String written : entries) {
      String entry = written.strip().toLowerCase(Locale.ROOT);
      Matcher size = CUSTOM.matcher(SIZES.getOrDefault(entry, entry));
      if (!size.matches()) {
        throw Fault.input(
            "Unknown viewport \"%s\". %s A size such as laptop=1440x900 works too."
                .formatted(written, Spelling.suggest(entry, SIZES.keySet())));
      }
      viewports.put(
          requireNonNullElse(size.group(1), entry),
          new Viewport(
              Integer.parseInt(size.group(2)),
              Integer.parseInt(size.group(3)),
              null,
              TOUCH.contains(entry),
              null,
              null,
              Map.of()));
    }
    return viewports;
  }
}
