package dev.specgate.probe.app;

import static java.util.Map.entry;

import java.util.Locale;
import java.util.Map;

/** The web's file types. The JDK's own table lacks several and differs between releases. */
public final class MediaTypes {
  private static final String TEXT = "; charset=utf-8";
  private static final Map<String, String> BY_EXTENSION =
      Map.ofEntries(
          entry("html", "text/html" + TEXT),
          entry("htm", "text/html" + TEXT),
          entry("xhtml", "application/xhtml+xml"),
          entry("css", "text/css" + TEXT),
          entry("js", "text/javascript" + TEXT),
          entry("mjs", "text/javascript" + TEXT),
          entry("cjs", "text/javascript" + TEXT),
          entry("json", "application/json"),
          entry("map", "application/json"),
          entry("webmanifest", "application/manifest+json"),
          entry("wasm", "application/wasm"),
          entry("xml", "application/xml"),
          entry("txt", "text/plain" + TEXT),
          entry("md", "text/markdown" + TEXT),
          entry("csv", "text/csv" + TEXT),
          entry("vtt", "text/vtt" + TEXT),
          entry("svg", "image/svg+xml"),
          entry("png", "image/png"),
          entry("apng", "image/apng"),
          entry("jpg", "image/jpeg"),
          entry("jpeg", "image/jpeg"),
          entry("gif", "image/gif"),
          entry("webp", "image/webp"),
          entry("avif", "image/avif"),
          entry("bmp", "image/bmp"),
          entry("ico", "image/x-icon"),
          entry("woff2", "font/woff2"),
          entry("woff", "font/woff"),
          entry("ttf", "font/ttf"),
          entry("otf", "font/otf"),
          entry("mp4", "video/mp4"),
          entry("webm", "video/webm"),
          entry("mp3", "audio/mpeg"),
          entry("ogg", "audio/ogg"),
          entry("wav", "audio/wav"),
          entry("pdf", "application/pdf"));

  private MediaTypes() {}

  public static String of(String fileName) {
    String extension = fileName.substring(fileName.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return BY_EXTENSION.getOrDefault(extension, "application/octet-stream");
  }
}
