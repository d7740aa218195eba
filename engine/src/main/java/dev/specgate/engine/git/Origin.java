package dev.specgate.engine.git;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.TransportException;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.NullProgressMonitor;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectIdRef;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.lib.RepositoryCache;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.transport.FetchConnection;
import org.eclipse.jgit.transport.FilterSpec;
import org.eclipse.jgit.transport.RemoteConfig;
import org.eclipse.jgit.transport.TagOpt;
import org.eclipse.jgit.transport.Transport;
import org.eclipse.jgit.transport.URIish;
import org.eclipse.jgit.transport.UsernamePasswordCredentialsProvider;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * Supplies what a shallow or partial clone lacks. Each fetch goes into a temporary repository: the
 * checkout may be read-only or another user's, and a fetch into it would move its shallow boundary.
 */
final class Origin implements AutoCloseable {
  private static final int TIMEOUT_SECONDS = 20;

  private final Repository local;
  private final List<Repository> stores = new ArrayList<>();
  private final List<File> temporary = new ArrayList<>();
  private @Nullable URI server;
  private @Nullable String token;
  private boolean blobsFailed;

  Origin(Repository local) {
    this.local = local;
  }

  void authorize(URI server, String token) {
    this.server = server;
    this.token = token;
  }

  /** Without any user name or password that the config holds. */
  Optional<String> url() {
    return address().map(uri -> (overHttp(uri) ? uri.setUser(null) : uri).toString());
  }

  /** The commit at the tip of a branch or tag, named with or without the remote. */
  String tipOf(String revision) throws IOException {
    String name = revision.replaceFirst("^(refs/remotes/)?origin/", "");
    List<String> names = List.of(Constants.R_HEADS + name, Constants.R_TAGS + name, name);
    try {
      Optional<Repository> folder = folder();
      Map<String, Ref> refs = new HashMap<>();
      if (folder.isPresent()) {
        refs.putAll(folder.get().getRefDatabase().exactRef(names.toArray(String[]::new)));
      } else {
        try (Transport transport = connect(local);
            FetchConnection connection =
                transport.openFetch(List.of(), names.toArray(String[]::new))) {
          refs.putAll(connection.getRefsMap());
        }
      }
      return names.stream()
          .map(refs::get)
          .filter(Objects::nonNull)
          .map(ref -> requireNonNullElse(ref.getPeeledObjectId(), ref.getObjectId()).name())
          .findFirst()
          .orElseThrow(() -> new Unavailable("the remote has no such branch"));
    } catch (IOException e) {
      throw unavailable(revision, e);
    }
  }

  /** A repository with the history of {@code tips}, and possibly nothing else. */
  Repository commits(List<String> tips, int depth) throws IOException {
    try {
      return fetch(tips, depth, "tree:0");
    } catch (IOException e) {
      throw unavailable("history back to " + Commit.abbreviate(tips.getLast()), e);
    }
  }

  /** A repository with the listing of a commit, and possibly none of its files. */
  Repository trees(String commit) throws IOException {
    try {
      return fetch(List.of(commit), 1, "blob:none");
    } catch (IOException e) {
      throw unavailable(Commit.abbreviate(commit), e);
    }
  }

  /** A repository with {@code blob}. If that takes a fetch, {@code others} come along. */
  Repository holding(ObjectId blob, Supplier<List<ObjectId>> others) throws IOException {
    for (Repository store : Stream.concat(Stream.of(local), stores.stream()).toList()) {
      if (store.getObjectDatabase().has(blob)) {
        return store;
      }
    }
    if (blobsFailed) {
      throw new Unavailable("the remote does not hand out old files");
    }
    Stream<ObjectId> wanted = Stream.concat(Stream.of(blob), others.get().stream());
    blobsFailed = true;
    Repository store = fetch(wanted.distinct().map(ObjectId::name).toList(), 0, null);
    blobsFailed = false;
    return store;
  }

  private Repository fetch(List<String> ids, int depth, @Nullable String filter)
      throws IOException {
    Optional<Repository> folder = folder();
    if (folder.isPresent()) {
      for (String id : ids) {
        if (!folder.get().getObjectDatabase().has(ObjectId.fromString(id))) {
          throw new Unavailable("the remote does not have " + Commit.abbreviate(id));
        }
      }
      return folder.get();
    }
    Repository store = scratch();
    try (Transport transport = connect(store)) {
      transport.setTagOpt(TagOpt.NO_TAGS);
      if (depth > 0) {
        transport.setDepth(depth);
      }
      if (filter != null) {
        transport.setFilterSpec(FilterSpec.fromFilterLine(filter));
      }
      try (FetchConnection connection = transport.openFetch(List.of(), Constants.HEAD)) {
        connection.fetch(
            NullProgressMonitor.INSTANCE, ids.stream().map(Origin::want).toList(), Set.of());
      }
    } catch (TransportException e) {
      if (filter != null && String.valueOf(e.getMessage()).contains("filter")) {
        return fetch(ids, depth, null);
      }
      throw e;
    }
    return store;
  }

  private static Ref want(String id) {
    return new ObjectIdRef.Unpeeled(Ref.Storage.NETWORK, id, ObjectId.fromString(id));
  }

  private Transport connect(Repository into) throws IOException {
    URIish uri = address().orElseThrow(() -> new Unavailable("there is no remote"));
    boolean trusted = server != null && server.getHost().equalsIgnoreCase(uri.getHost());
    if (server != null && trusted) {
      // The token goes to the server's own scheme and port, also where the remote uses SSH.
      uri =
          new URIish()
              .setScheme(server.getScheme())
              .setHost(server.getHost())
              .setPort(server.getPort())
              .setPath("/" + uri.getPath().replaceFirst("^/", ""));
    }
    if (!overHttp(uri) && !"git".equals(uri.getScheme())) {
      throw new Unavailable("the remote is neither a reachable folder nor an HTTP URL");
    }
    Transport transport = Transport.open(into, uri);
    transport.setTimeout(TIMEOUT_SECONDS);
    if (trusted) {
      transport.setCredentialsProvider(
          new UsernamePasswordCredentialsProvider("x-access-token", token));
    }
    return transport;
  }

  private Repository scratch() throws IOException {
    File folder = Files.createTempDirectory("specgate-git").toFile();
    temporary.add(folder);
    Files.createDirectories(folder.toPath().resolve("objects/pack"));
    Repository store = new FileRepositoryBuilder().setGitDir(folder).setBare().build();
    stores.add(store);
    // actions/checkout leaves its credentials in http.<server>.extraheader. The copy is never
    // saved.
    Config from = local.getConfig();
    List<@Nullable String> scopes = new ArrayList<>(from.getSubsections("http"));
    scopes.add(null);
    for (String scope : scopes) {
      for (String name : from.getNames("http", scope)) {
        List<String> values = List.of(from.getStringList("http", scope, name));
        store.getConfig().setStringList("http", scope, name, values);
      }
    }
    return store;
  }

  /** A remote on this machine is read in place. */
  private Optional<Repository> folder() throws IOException {
    Optional<File> gitDir =
        address()
            .filter(uri -> uri.getHost() == null)
            .map(uri -> FS.DETECTED.resolve(local.getWorkTree(), uri.getPath()))
            .map(path -> RepositoryCache.FileKey.resolve(path, FS.DETECTED));
    if (gitDir.isEmpty()) {
      return Optional.empty();
    }
    Repository store = new FileRepositoryBuilder().setGitDir(gitDir.get()).build();
    stores.add(store);
    return Optional.of(store);
  }

  private Optional<URIish> address() {
    Set<String> remotes = local.getRemoteNames();
    String name = remotes.size() == 1 ? remotes.iterator().next() : Constants.DEFAULT_REMOTE_NAME;
    try {
      return new RemoteConfig(local.getConfig(), name).getURIs().stream().findFirst();
    } catch (URISyntaxException malformed) {
      return Optional.empty();
    }
  }

  private static boolean overHttp(URIish uri) {
    return "https".equals(uri.getScheme()) || "http".equals(uri.getScheme());
  }

  private static Unavailable unavailable(String what, IOException cause) {
    // JGit's messages start with the remote's URL, whose user name may be a token.
    String why = String.valueOf(cause.getMessage()).replaceAll("//[^/\\s]*@", "//").strip();
    return new Unavailable(
        "the base (" + what + ") is not in this clone and cannot be fetched: " + why);
  }

  @Override
  public void close() {
    stores.forEach(Repository::close);
    try {
      for (File folder : temporary) {
        FileUtils.delete(
            folder, FileUtils.RECURSIVE | FileUtils.SKIP_MISSING | FileUtils.IGNORE_ERRORS);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
