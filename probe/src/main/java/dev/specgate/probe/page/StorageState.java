package dev.specgate.probe.page;

import dev.specgate.engine.config.Capture;
import dev.specgate.engine.store.UserJson;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The cookies and local storage of a file that Playwright's {@code storageState()} wrote. */
record StorageState(List<Map<String, Object>> cookies, Map<String, Map<String, String>> storage) {

  /**
   * What was saved for another loopback address or port goes to {@code page}, if that is loopback.
   */
  static StorageState read(Capture capture, Path root, URI page) {
    if (capture.storageState() == null) {
      return new StorageState(List.of(), Map.of());
    }
    JsonNode state = UserJson.read(root.resolve(capture.storageState()), JsonNode.class);
    String host = Routes.hostOf(page.toString());
    boolean local = Resources.isLoopback(host);
    List<Map<String, Object>> cookies = new ArrayList<>();
    for (JsonNode saved : state.path("cookies")) {
      Map<String, Object> cookie = new HashMap<>();
      Stream.of("name", "value", "domain", "path", "httpOnly", "secure", "sameSite")
          .filter(saved::hasNonNull)
          .forEach(field -> cookie.put(field, saved.path(field)));
      cookies.add(cookie);
      if (local && Resources.isLoopback(saved.path("domain").asString(""))) {
        Map<String, Object> here = new HashMap<>(cookie);
        here.put("domain", host.replaceFirst(":\\d+$", ""));
        cookies.add(here);
      }
    }
    Map<String, Map<String, String>> storage = new HashMap<>();
    for (JsonNode saved : state.path("origins")) {
      Map<String, String> items = new HashMap<>();
      saved
          .path("localStorage")
          .forEach(
              item -> items.put(item.path("name").asString(""), item.path("value").asString("")));
      String origin = saved.path("origin").asString("");
      storage.put(origin, items);
      if (local && Resources.isLoopback(Routes.hostOf(origin))) {
        storage.putIfAbsent(page.getScheme() + "://" + host, items);
      }
    }
    return new StorageState(cookies, storage);
  }
}
