package dev.specgate.probe.page;

import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.specgate.engine.Fault;
import dev.specgate.engine.config.Target;
import dev.specgate.engine.paint.Picture;
import dev.specgate.engine.port.Cascade;
import dev.specgate.engine.port.LivePage;
import dev.specgate.engine.tree.Names;
import dev.specgate.engine.tree.Node;
import dev.specgate.engine.tree.Snapshot;
import dev.specgate.probe.browser.Session;
import dev.specgate.probe.css.Cascades;
import dev.specgate.probe.css.Sheets;
import dev.specgate.probe.css.SourceFiles;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A page that has been loaded, settled and measured, and can still be asked. */
final class OpenPage implements LivePage {

  private final Tab tab;
  private final Target target;
  private final Consumer<Tab> release;

  private final Glances glances;
  private final List<String> missing;
  private Measurement measurement;
  private Snapshot snapshot;
  private final Supplier<Cascades> newCascades;
  private @Nullable Cascades cascades;
  private final ServedFiles served;
  private final Function<Target, LivePage> reopen;
  private @Nullable Picture picture;

  OpenPage(
      Tab tab,
      Target target,
      URI url,
      SourceFiles sources,
      Glances glances,
      Consumer<Tab> release,
      Function<Target, LivePage> reopen) {
    this.reopen = reopen;
    this.served = new ServedFiles(tab, target, sources);
    this.glances = glances;
    this.tab = tab;
    this.target = target;
    this.release = release;
    Settling settling = new Settling(tab);
    settling.afterLoad(target.capture());
    // An error page would otherwise be reported as a step that finds nothing.
    if (!target.steps().isEmpty()) {
      Resources.check(tab.traffic, url, tab.main());
    }
    new Steps(tab, settling).run(target.steps());
    missing = Resources.check(tab.traffic, url, tab.main());
    measurement = new Measurement(tab, target, settling, glances.take(target.screen()));
    snapshot = read(measurement, missing);
    newCascades =
        () ->
            new Cascades(
                tab.session,
                new Sheets(
                    tab.session,
                    sources,
                    target.app(),
                    address -> tab.main().call("download", address).asString("")),
                this::longhandsOf);
  }

  @Override
  public Snapshot snapshot() {
    if (measurement.glance) {
      glances.wasted(target.screen());
      Measurement whole = measurement.whole();
      snapshot = asking(() -> read(whole, missing));
      measurement = whole;
    }
    return snapshot;
  }

  @Override
  public Snapshot glance() {
    return snapshot;
  }

  private static Snapshot read(Measurement measurement, List<String> missing) {
    Node root = measurement.read();
    return new Snapshot(
        root, Stream.concat(measurement.unseen.stream(), missing.stream()).distinct().toList());
  }

  @Override
  public Picture picture() {
    if (picture == null) {
      picture = photograph(true);
    }
    return picture;
  }

  @Override
  public Picture quickPicture() {
    return picture == null ? photograph(false) : picture;
  }

  private Picture photograph(boolean careful) {
    return asking(() -> new Camera(tab, target, measurement, careful).photograph(snapshot.root()));
  }

  @Override
  public List<Path> loadedAsWritten(Collection<Path> files) {
    try {
      return asking(() -> served.among(files));
    } catch (Fault lost) {
      return List.of();
    }
  }

  @Override
  public LivePage reloadedWith(Map<Path, String> texts) {
    return reopen.apply(served.replacing(texts));
  }

  @Override
  public String selector(Node node) {
    return measurement
        .placeOf(node.element())
        .map(place ->
            (place.frameNode() == null ? "" : selector(place.frameNode()) + " >>> ")
                + asking(() -> place.frame().call("selector", place.index()).asString("")))
        .orElseGet(() -> Names.selector(node));
  }

  @Override
  public List<Node> select(String selector) {
    List<Node> matches = new ArrayList<>();
    measurement.nodes.forEach((frame, nodes) ->
        asking(() -> frame.call("select", selector))
            .forEach(index -> matches.add(nodes.get(index.asInt(0)))));
    return matches;
  }

  @Override
  public List<String> links() {
    return asking(() -> tab.main().call("links")).valueStream().map(JsonNode::asString).toList();
  }

  @Override
  public void anticipate(List<Node> nodes) {
    try {
      asking(() -> askForRules(nodes));
    } catch (Fault lost) {
      // Each cascade asks again.
    }
  }

  @Override
  public Cascade cascade(Node node, String property) {
    try {
      return asking(() ->
          askForRules(List.of(node))
              .map(known -> known.of(node.element(), property))
              .orElse(Cascade.UNKNOWN));
    } catch (Fault lost) {
      // A finding with no line is still a finding.
      return Cascade.UNKNOWN;
    }
  }

  /** Empty until an element has been found in the page. */
  private Optional<Cascades> askForRules(List<Node> nodes) {
    Map<Node, Supplier<Optional<String>>> awaited = new LinkedHashMap<>();
    for (Node node : nodes) {
      if (cascades == null || !cascades.knows(node.element())) {
        awaited.computeIfAbsent(node.element(), this::handleOf);
      }
    }
    Map<Node, String> handles = new LinkedHashMap<>();
    awaited.forEach((element, handle) -> handle.get().ifPresent(id -> handles.put(element, id)));
    if (!handles.isEmpty()) {
      cascades = requireNonNullElseGet(cascades, newCascades);
      cascades.ask(handles);
    }
    return Optional.ofNullable(cascades);
  }

  private Supplier<Optional<String>> handleOf(Node element) {
    return measurement
        .placeOf(element)
        .map(place -> place.frame().handle("element", place.index()))
        .orElseGet(() ->
            element.isPseudo()
                ? Optional::empty
                : tab.main().handle("hidden", Names.label(element)));
  }

  private List<String> longhandsOf(String property) {
    return tab.longhands.computeIfAbsent(
        property,
        name -> tab.main().call("longhands", name).valueStream().map(JsonNode::asString).toList());
  }

  private <T> T asking(Supplier<T> question) {
    tab.session.allow(target.capture().limit());
    try {
      return question.get();
    } catch (Session.Late | Session.Refused e) {
      tab.spoil();
      throw Fault.infrastructure(
          "The browser stopped answering about "
              + target.name()
              + " ("
              + requireNonNullElse(e.getMessage(), "time-out")
              + "). Run again.",
          e);
    }
  }

  @Override
  public void close() {
    if (cascades != null) {
      cascades.close();
    }
    release.accept(tab);
  }
}
