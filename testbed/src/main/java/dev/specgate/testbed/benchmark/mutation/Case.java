package dev.specgate.testbed.benchmark.mutation;

import static java.util.Objects.requireNonNullElse;

import java.util.List;

/**
 * A change to a site, looked at on one page. It is a defect when one of its edits names a property,
 * and otherwise a refactor that nobody can see.
 */
record Case(String name, String page, String viewport, List<Edit> edits) {
  Case {
    page = requireNonNullElse(page, "index");
    viewport = requireNonNullElse(viewport, "desktop");
  }

  boolean defect() {
    return edits.stream().anyMatch(edit -> !edit.names().isEmpty());
  }
}
