package dev.specgate.reporter.host;

/**
 * A repository on GitHub or GitHub Enterprise Server.
 *
 * @param name {@code owner/name}
 */
public record Remote(String apiUrl, String serverUrl, String name) {
  public Remote {
    apiUrl = apiUrl.strip().replaceAll("/+$", "");
    serverUrl = serverUrl.strip().replaceAll("/+$", "");
  }

  /** The address of its pages. */
  public String url() {
    return serverUrl + "/" + name;
  }
}
