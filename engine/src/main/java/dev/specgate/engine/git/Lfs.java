package dev.specgate.engine.git;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import org.eclipse.jgit.attributes.Attribute;
import org.eclipse.jgit.attributes.AttributesNode;
import org.eclipse.jgit.attributes.AttributesRule;

/** Tells which files a repository keeps in Git LFS. */
public final class Lfs {
  private Lfs() {}

  /** {@code attributes} has each {@code .gitattributes} by its folder's prefix, outermost first. */
  public static boolean holds(String path, Map<String, byte[]> attributes) throws IOException {
    boolean held = false;
    for (Map.Entry<String, byte[]> file : attributes.entrySet()) {
      AttributesNode node = new AttributesNode();
      node.parse(new ByteArrayInputStream(file.getValue()));
      for (AttributesRule rule : node.getRules()) {
        for (Attribute attribute : rule.getAttributes()) {
          if (attribute.getKey().equals("filter")
              && rule.isMatch(path.substring(file.getKey().length()), false)) {
            held = "lfs".equals(attribute.getValue());
          }
        }
      }
    }
    return held;
  }
}
