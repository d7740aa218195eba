package dev.specgate.engine.result;

/** A line of a file, with the path from the repository's root in forward slashes. */
public record Source(String path, int line) {}
