package dev.specgate.testbed.sites;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * A site that other people made, for the benchmark of random edits. Unlike a {@link Site}, it has
 * no written cases. It is installed as readable HTML and CSS in one folder, and names no outside
 * host.
 */
public enum SampleSite {
  /** Charts made of SVG sprites and masks, and a form. Everything scrolls inside a box. */
  MATERIAL("dashboard", "contact") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path from = Npm.unpack("material-design-lite@1.3.0").resolve("dist");
      String icons =
          site.stylesheet(Npm.unpack("material-icons@1.13.14").resolve("iconfont/filled.css"));
      String css = site.stylesheet(from.resolve("material.css"));
      String script = site.script(from.resolve("material.min.js"));
      for (String page : pages()) {
        Path source =
            from.resolve(
                page.equals("contact")
                    ? "templates/portfolio/contact.html"
                    : "templates/dashboard/index.html");
        String own =
            site.stylesheet(
                source.resolveSibling(page + ".css"),
                Files.readString(source.resolveSibling("styles.css")));
        site.page(page, source, List.of(icons, css, own, script));
      }
    }
  },

  /** Bootstrap 5, with many inline SVG icons and form controls beside a fixed sidebar. */
  VOLT("settings", "sign-up") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path modules = Npm.install("@themesberg/volt-bootstrap-5-dashboard@1.4.1");
      Path from = modules.resolve("@themesberg/volt-bootstrap-5-dashboard/src");
      // Its Sass imports "../../node_modules/bootstrap", which any package's folder leads to.
      String css =
          site.stylesheet(
              from.resolve("css/volt.css"),
              Sass.expand(from.resolve("scss/volt.scss"), modules.resolve("bootstrap")));
      for (String page : pages()) {
        Path source =
            from.resolve(
                page.equals("settings") ? "pages/settings.html" : "pages/examples/sign-up.html");
        String html =
            new NodeScript(SampleSite.class, "include-partials.mjs")
                .run(
                    List.of("gulp-file-include@2.3.0", "vinyl@3.0.1"),
                    List.of(source.toString(), from.resolve("partials").toString()));
        site.page(page, source, Jsoup.parse(html), List.of(css));
      }
    }
  },

  /** UIkit's own test pages. Its script lays out the grids and draws SVG icons. */
  UIKIT("form", "comment") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path from = Npm.unpack("uikit@3.25.29");
      List<String> links =
          List.of(
              site.stylesheet(from.resolve("dist/css/uikit.css")),
              site.script(from.resolve("dist/js/uikit.min.js")),
              site.script(from.resolve("dist/js/uikit-icons.min.js")));
      for (String name : pages()) {
        Path source = from.resolve("tests/" + name + ".html");
        Document page = Jsoup.parse(source);
        // Keeps the form at a moderate height on a phone.
        String heading = "h2:matchesOwn(^(Sizes|JavaScript Options)$)";
        page.select(heading + ", " + heading + " ~ *").remove();
        site.page(name, source, page, links);
      }
    }
  },

  /** Spectre's manual: a fixed bar and sidebar, code samples, and icons drawn in CSS. */
  SPECTRE("panels", "timelines") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path from = Npm.unpack("spectre.css@0.5.9").resolve("docs");
      List<String> links =
          List.of(
              site.stylesheet(from.resolve("dist/spectre.css")),
              site.stylesheet(from.resolve("dist/spectre-icons.css")),
              site.stylesheet(from.resolve("dist/spectre-exp.css")),
              site.stylesheet(from.resolve("dist/docs.css")));
      site.page("panels", from.resolve("components/panels.html"), links);
      site.page("timelines", from.resolve("experimentals/timelines.html"), links);
    }
  },

  /** The manual of 98.css: form controls and windows, drawn with shadows and SVG backgrounds. */
  WIN98("controls", "windows") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path from = Npm.unpack("98.css@0.1.21").resolve("dist");
      Path minified = from.resolve("98.css");
      Path prettier = Npm.install("prettier@3.10.3").resolve("prettier/bin/prettier.cjs");
      List<String> format =
          List.of("node", prettier.toString(), "--print-width=1000", minified.toString());
      List<String> links =
          List.of(
              site.stylesheet(minified, Exec.in(from, format).orFail().out()),
              site.stylesheet(from.resolve("docs.css")));
      Path source = from.resolve("index.html");
      site.page(
          "controls", source, part(source, "#checkbox, #group-box, #slider, #dropdown"), links);
      site.page(
          "windows", source, part(source, "#status-bar, #tree-view, #tabs, #table-view"), links);
    }

    // The manual is one very long page. This keeps the sections with the given headings.
    private static Document part(Path source, String headings) throws IOException {
      Document page = Jsoup.parse(source);
      for (Element section : page.select("section.component")) {
        if (section.select(headings).isEmpty()) {
          section.remove();
        }
      }
      page.select("details:has(> pre)").remove();
      return page;
    }
  },

  /** A dashboard laid out with Bootstrap 3's floats, with two icon fonts. */
  ADMIN_LTE("index", "starter") {
    @Override
    void build(SiteBuilder site) throws IOException {
      Path from = Npm.unpack("admin-lte@2.4.18");
      Path vendor = from.resolve("bower_components");
      List<String> links =
          List.of(
              site.stylesheet(vendor.resolve("bootstrap/dist/css/bootstrap.css")),
              site.stylesheet(vendor.resolve("font-awesome/css/font-awesome.css")),
              site.stylesheet(vendor.resolve("Ionicons/css/ionicons.css")),
              site.stylesheet(from.resolve("dist/css/AdminLTE.css")),
              site.stylesheet(from.resolve("dist/css/skins/skin-blue.css")),
              site.script(vendor.resolve("jquery/dist/jquery.min.js")),
              site.script(from.resolve("dist/js/adminlte.min.js")));
      for (String page : pages()) {
        site.page(page, from.resolve(page + ".html"), links);
      }
    }
  };

  private final String firstPage;
  private final String secondPage;

  SampleSite(String firstPage, String secondPage) {
    this.firstPage = firstPage;
    this.secondPage = secondPage;
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Each is installed as {@code <page>.html}. */
  public List<String> pages() {
    return List.of(firstPage, secondPage);
  }

  /** Fills the folder that is to be served. */
  public void install(Path folder) throws IOException {
    build(new SiteBuilder(folder));
  }

  abstract void build(SiteBuilder site) throws IOException;
}
