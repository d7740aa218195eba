package dev.specgate.engine.tree;

import java.util.List;

/**
 * A measured page. The root's box is the whole scrollable page.
 *
 * @param unseen what is painted but could not be looked into
 */
public record Snapshot(Node root, List<String> unseen) {}
