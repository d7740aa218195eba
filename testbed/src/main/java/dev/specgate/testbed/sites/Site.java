package dev.specgate.testbed.sites;

import dev.specgate.engine.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A site that other people made. Its pages name no outside host once it is installed. */
public enum Site {
  /** Bootstrap 4 in one plain stylesheet, with an icon font, jQuery and Chart.js canvases. */
  SB_ADMIN(
      "/",
      "index tables login charts cards buttons register utilities-color utilities-border "
          + "utilities-other utilities-animation forgot-password 404 blank") {
    @Override
    void unpack(Path root) throws IOException {
      Path from =
          Npm.install("startbootstrap-sb-admin-2@4.1.4").resolve("startbootstrap-sb-admin-2");
      for (String part :
          List.of(
              "css/sb-admin-2.css",
              "img",
              "js",
              "vendor/bootstrap/js/bootstrap.bundle.min.js",
              "vendor/chart.js/Chart.min.js",
              "vendor/datatables",
              "vendor/jquery/jquery.min.js",
              "vendor/jquery-easing",
              "vendor/fontawesome-free/css/all.min.css",
              "vendor/fontawesome-free/webfonts")) {
        Folders.copy(from.resolve(part), root.resolve(SERVED).resolve(part));
      }
      for (String page : pages()) {
        Folders.write(
            root.resolve(file(page)),
            Files.readString(from.resolve(page + ".html"))
                .replace("sb-admin-2.min.css", "sb-admin-2.css")
                .replaceAll("https://source.unsplash.com/[^\"]*", "img/undraw_profile.svg"));
      }
    }
  },

  /** A landing page on Bootstrap 5's custom properties and utility classes, with photographs. */
  CREATIVE("/", "index") {
    @Override
    void unpack(Path root) throws IOException {
      Path from =
          Npm.install(
              "startbootstrap-creative@7.0.7",
              "bootstrap@5.2.3",
              "bootstrap-icons@1.5.0",
              "simple-lightbox@2.1.0");
      Path served = root.resolve(SERVED);
      Folders.copy(from.resolve("startbootstrap-creative/dist"), served);
      for (String part :
          List.of(
              "bootstrap-icons/font",
              "bootstrap/dist/js/bootstrap.bundle.min.js",
              "simple-lightbox/dist")) {
        Folders.copy(from.resolve(part), served.resolve("vendor").resolve(part));
      }
      Path page = root.resolve(file("index"));
      Files.writeString(
          page,
          Files.readString(page)
              .replaceAll("https://cdn.jsdelivr.net/npm/([\\w-]+)@[\\d.]+", "vendor/$1")
              .replaceAll("https://cdnjs[^\"]*/2.1.0", "vendor/simple-lightbox/dist"));
    }
  },

  /**
   * A dashboard whose scripts draw ECharts, tables and boards. Its Sass, built on design tokens,
   * reaches the browser minified, with a source map.
   */
  GENTELELLA(
      "/production/",
      "index form kanban index2 index3 echarts tables_dynamic inbox calendar orders projects contacts "
          + "e_commerce file_manager notifications user_management invoice pricing_tables profile login") {
    @Override
    void unpack(Path root) throws IOException {
      Path from = Npm.install("gentelella@4.2.0").resolve("gentelella");
      for (String part : List.of("images", "js", "sw.js", "site.webmanifest")) {
        Folders.copy(from.resolve("dist").resolve(part), root.resolve(SERVED).resolve(part));
      }
      Folders.copy(from.resolve("src/scss/v4"), root.resolve("src/scss"));
      for (String page : pages()) {
        Folders.copy(from.resolve("dist" + path(page)), root.resolve(file(page)));
      }
      Folders.write(root.resolve(".gitignore"), "/public/assets/\n*.js.map\n");
    }

    @Override
    public void build(Path root) throws IOException {
      Sass.compile(root, "src/scss/main.scss", SERVED + "/assets/main-v4-DB_ReeJG.css");
    }
  };

  /** The folder to serve, under the root that a site is installed in. */
  public static final String SERVED = "public";

  private static final Pattern OUTSIDE =
      Pattern.compile(
          "<link[^>]*href=\"https?://[^>]*>|<script[^>]*src=\"https?://[^>]*></script>"
              + "|\\ssrc=\"https?://[^\"]*\"|url\\(\"?https?://[^)]*\\)");

  private final String folder;
  private final String pages;

  Site(String folder, String pages) {
    this.folder = folder;
    this.pages = pages;
  }

  public static Site named(String name) {
    return Stream.of(values())
        .filter(site -> site.label().equals(name))
        .findFirst()
        .orElseThrow(() ->
            Fault.input("Unknown site \"" + name + "\". Use sb-admin, creative or gentelella."));
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** The most varied come first. */
  public List<String> pages() {
    return List.of(pages.split(" "));
  }

  /** A page's path on the server. */
  public String path(String page) {
    return folder + page + ".html";
  }

  /** Every page's name, with its path. */
  public Map<String, String> paths() {
    Map<String, String> paths = new LinkedHashMap<>();
    pages().forEach(page -> paths.put(page, path(page)));
    return paths;
  }

  /** A page's file, from the root. */
  public String file(String page) {
    return SERVED + path(page);
  }

  public void install(Path root) throws IOException {
    unpack(root);
    for (Path file : Folders.files(root.resolve(SERVED))) {
      if (file.toString().matches(".*\\.(html|css)")) {
        Files.writeString(
            file,
            OUTSIDE
                .matcher(Files.readString(file))
                .replaceAll(m -> m.group().startsWith("url") ? "none" : ""));
      }
    }
    build(root);
  }

  /** Brings the served files up to date with the sources. */
  public void build(Path root) throws IOException {}

  abstract void unpack(Path root) throws IOException;
}
