// Work that the page waits for and that DevTools does not report as a request.
import { listen, patch, realClearTimeout, realTimeout, watchNew, whenSettled } from "./patch.js";

export const activity = {
  /** Replies that the page is still waiting for. */
  waiting: 0,
  /** Counts up whenever the page asks for something. */
  asked: 0,
  /** Whether the page started something that outlives it. */
  lingering: false,
};

/**
 * Holds the clock until the returned function is called, or for `limit` real ms: nothing promises
 * that a worker or a socket will answer.
 * @param {number} limit
 */
export function hold(limit) {
  let held = true;
  const release = () => {
    if (held) activity.waiting--;
    held = false;
    realClearTimeout(timer);
  };
  const timer = realTimeout(release, limit);
  activity.waiting++;
  activity.asked++;
  return release;
}

/**
 * @param {any} owner
 * @param {string[]} methods that return a promise
 * @param {number} limit
 */
function holdFor(owner, methods, limit) {
  for (const method of methods) {
    patch(owner, method, (call, _self, args) => {
      const promise = call(...args);
      whenSettled(promise, hold(limit));
      return promise;
    });
  }
}

holdFor(Response.prototype, ["json", "text", "blob", "arrayBuffer", "bytes"], 20000);
holdFor(Blob.prototype, ["text", "arrayBuffer"], 5000);
holdFor(WebAssembly, ["compile", "instantiate", "compileStreaming", "instantiateStreaming"], 20000);
holdFor(HTMLImageElement.prototype, ["decode"], 2000);
holdFor(window, ["createImageBitmap"], 5000);
holdFor(window.SubtleCrypto?.prototype, ["digest", "decrypt", "importKey", "sign", "verify"], 5000);
holdFor(window.CacheStorage?.prototype, ["open", "match", "keys", "has", "delete"], 5000);
holdFor(window.Cache?.prototype, ["match", "matchAll", "keys", "put", "add", "addAll"], 5000);
holdFor(window.CookieStore?.prototype, ["get", "getAll", "set"], 5000);
holdFor(window.ServiceWorkerContainer?.prototype, ["getRegistration", "getRegistrations"], 5000);
holdFor(window.StorageManager?.prototype, ["estimate", "persisted", "getDirectory"], 5000);
holdFor(window.Permissions?.prototype, ["query"], 5000);
holdFor(IDBFactory.prototype, ["databases"], 5000);
// The request itself is awaited through DevTools; this bridges the gap until its answer is handled.
holdFor(window, ["fetch"], 300);

patch(XMLHttpRequest.prototype, "send", (call, request, args) => {
  listen(request, ["loadend"], hold(300));
  return call(...args);
});
patch(IDBFactory.prototype, "open", (call, _self, args) => {
  const request = call(...args);
  listen(request, ["success", "error", "blocked"], hold(5000));
  return request;
});
patch(IDBDatabase.prototype, "transaction", (call, _self, args) => {
  const transaction = call(...args);
  listen(transaction, ["complete", "error", "abort"], hold(5000));
  return transaction;
});
patch(Worker.prototype, "postMessage", (call, worker, args) => {
  listen(worker, ["message", "error"], hold(2000));
  return call(...args);
});
watchNew("Worker", (worker) => listen(worker, ["message", "error"], hold(1000)));
watchNew("SharedWorker", () => (activity.lingering = true));
for (const stream of ["WebSocket", "EventSource"]) {
  watchNew(stream, (made) => listen(made, ["message", "error", "close"], hold(400)));
}

// A WebGL canvas is otherwise blank to whoever reads it after its frame.
patch(HTMLCanvasElement.prototype, "getContext", (call, _self, [type, options]) =>
  call(type, `${type}`.includes("webgl") ? { ...options, preserveDrawingBuffer: true } : options),
);
