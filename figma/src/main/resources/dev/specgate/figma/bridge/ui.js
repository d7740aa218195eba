// The half of the plugin that has a network. It joins every specgate process on this machine, and
// passes their questions to code.js.

/** @typedef {{ file: string } | { connection: number, id: number, text: string }} Message */

const POLL_MILLIS = 500;

/** @type {{ token: string, ports: number[], protocol: string, maxBytes: number }} */
const settings = JSON.parse(document.getElementById("settings")?.textContent ?? "");

/** @type {Map<number, WebSocket>} */
const sockets = new Map();

/** Numbers the connections, so that a late answer never reaches the next process on a port. */
let connections = 0;

/** @param {unknown} pluginMessage */
function toFigma(pluginMessage) {
  parent.postMessage({ pluginMessage }, "*");
}

function showStatus() {
  const status = /** @type {HTMLElement} */ (document.getElementById("status"));
  status.textContent =
    sockets.size === 0
      ? "Waiting for specgate."
      : `Connected to ${sockets.size} specgate ${sockets.size === 1 ? "process" : "processes"}.`;
}

/**
 * Chromium delays each WebSocket by seconds once many have failed, so a plain request looks first.
 * @param {number} port
 */
function isListening(port) {
  return fetch(`http://localhost:${port}/`, { mode: "no-cors", cache: "no-store" }).then(
    () => true,
    () => false,
  );
}

/**
 * Resolves when the connection has ended.
 * @param {number} port
 * @param {string} file
 * @returns {Promise<void>}
 */
function serve(port, file) {
  const connection = ++connections;
  const socket = new WebSocket(`ws://localhost:${port}/${file}`, [
    settings.protocol,
    settings.token,
  ]);
  socket.addEventListener("open", () => {
    sockets.set(connection, socket);
    showStatus();
  });
  socket.addEventListener("message", ({ data }) => toFigma({ ...JSON.parse(data), connection }));
  return new Promise((resolve) =>
    socket.addEventListener("close", () => {
      sockets.delete(connection);
      showStatus();
      resolve();
    }),
  );
}

/**
 * @param {number} port
 * @param {string} file
 */
async function watch(port, file) {
  if (await isListening(port)) await serve(port, file);
  setTimeout(watch, POLL_MILLIS, port, file);
}

addEventListener("message", ({ data }) => {
  /** @type {Message | undefined} */
  const message = data?.pluginMessage;
  if (!message) return;
  if ("file" in message) {
    settings.ports.forEach((port) => watch(port, message.file));
    return;
  }
  const fits = new Blob([message.text]).size <= settings.maxBytes;
  sockets
    .get(message.connection)
    ?.send(fits ? message.text : JSON.stringify({ id: message.id, tooLarge: true }));
});

showStatus();
toFigma("ready");
