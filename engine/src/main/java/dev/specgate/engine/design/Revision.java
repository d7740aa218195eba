package dev.specgate.engine.design;

/**
 * A state of a whole Figma file. An edit may move {@code touched} and leave {@code version}.
 *
 * @param touched an ISO time, or empty when the source does not tell
 */
public record Revision(String version, String touched) {}
