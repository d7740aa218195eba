package dev.specgate.engine.lint;

import static java.util.Objects.requireNonNull;

import dev.specgate.engine.cause.Cause;
import dev.specgate.engine.paint.Picture;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A cause, with the element and longhand whose declaration most likely made it. */
record Lead(Cause cause, Culprit culprit) {
  /** A page that answers for each cause's property, which CSS may not know, with its culprit's. */
  static LivePage followed(List<Lead> leads, LivePage page) {
    Map<List<Object>, Culprit> culprits = new HashMap<>();
    leads.forEach(
        lead -> culprits.put(List.of(lead.cause.node(), lead.cause.property()), lead.culprit));
    return new LivePage() {
      @Override
      public Cascade cascade(Node node, String property) {
        Culprit culprit = requireNonNull(culprits.get(List.of(node, property)));
        return page.cascade(culprit.node(), culprit.property().css());
      }

      @Override
      public Snapshot snapshot() {
        return page.snapshot();
      }

      @Override
      public Picture picture() {
        return page.picture();
      }

      @Override
      public String selector(Node node) {
        return page.selector(node);
      }

      @Override
      public List<Node> select(String selector) {
        return page.select(selector);
      }

      @Override
      public List<String> links() {
        return page.links();
      }

      @Override
      public void close() {}
    };
  }
}
