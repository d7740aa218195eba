package dev.specgate.engine.design;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Config;
import dev.specgate.engine.config.Project;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.tree.Names;
import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A frame of a Figma file, with the node id in the API's form. */
public record FrameId(String file, String node) {
  private static final Pattern KEY = Pattern.compile("[A-Za-z0-9][\\w-]{0,127}");
  private static final Pattern NODE = Pattern.compile("I?\\d+:\\d+(;I?\\d+:\\d+)*");
  private static final Pattern LINK =
      Pattern.compile("figma\\.com/(?!embed\\?)[\\w-]+/([A-Za-z0-9]+)(?:/branch/([A-Za-z0-9]+))?");
  private static final Pattern NODE_PARAMETER = Pattern.compile("[?&]node-id=([^&#]+)");

  /** Empty for a target with no design. A frame shows a screen as it loads, never its states. */
  public static Optional<FrameId> of(Config config, Target target) {
    String node = target.view().figmaNode();
    if (node == null || target.state() != null) {
      return Optional.empty();
    }
    try {
      return Optional.of(parse(node, config.figma().fileKey()));
    } catch (Fault e) {
      throw Fault.input(Project.CONFIG + ", " + target.name() + ": " + e.getMessage());
    }
  }

  /** Either may be a pasted link. The file that a frame's link names wins over {@code file}. */
  public static FrameId parse(String frame, @Nullable String file) {
    String key = fileIn(frame).or(() -> Optional.ofNullable(file).map(FrameId::fileKey)).orElse("");
    if (key.isEmpty()) {
      throw Fault.input(
          "The frame's file is not known. Set \"figma\": { \"fileKey\": \"...\" }, or paste the frame's link into \"figmaNode\".");
    }
    return new FrameId(key, nodeId(frame));
  }

  /** Reads {@code 1:2}, {@code 1-2}, {@code 1%3A2} and a link to the layer. */
  public static String nodeId(String typed) {
    String text = decoded(typed);
    Matcher parameter = NODE_PARAMETER.matcher(text);
    String id = decoded(parameter.find() ? parameter.group(1) : text).replace('-', ':');
    if (!NODE.matcher(id).matches()) {
      throw Fault.input(
          "\""
              + Names.shorten(typed, 120)
              + "\" names no Figma layer. Give an id such as \"1:2\", or the link from \"Copy link to selection\".");
    }
    return id;
  }

  private static String fileKey(String typed) {
    String key = fileIn(typed).orElse(typed.strip());
    if (!KEY.matcher(key).matches()) {
      throw Fault.input(
          "\""
              + Names.shorten(typed, 120)
              + "\" is not a Figma file key. Paste the file's link into \"fileKey\".");
    }
    return key;
  }

  /** A branch is a file of its own. */
  private static Optional<String> fileIn(String typed) {
    Matcher link = LINK.matcher(decoded(typed));
    return link.find()
        ? Optional.of(requireNonNullElse(link.group(2), link.group(1)))
        : Optional.empty();
  }

  /** A file's name, which is part of its link, may hold a bare percent sign. */
  private static String decoded(String text) {
    return URLDecoder.decode(text.strip().replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8);
  }

  @Override
  public String toString() {
    return file + "/" + node;
  }
}
