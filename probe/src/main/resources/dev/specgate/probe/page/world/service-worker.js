// A service worker that the page does not wait for only caches for a later visit, and whether it
// is ready before the page is measured would be a race. So one is started only when it is awaited.
import { activity, hold } from "./activity.js";
import {
  apply,
  defineProperty,
  getOwnPropertyDescriptor,
  patch,
  realTimeout,
  whenSettled,
} from "./patch.js";

const container = window.ServiceWorkerContainer?.prototype;
const readyOf = /** @type {Function} */ (
  container && getOwnPropertyDescriptor(container, "ready")?.get
);

/** @type {(() => unknown)[]} */
const registrations = [];
let awaited = false;

function startAll() {
  awaited = true;
  registrations.forEach((start) => start());
}

patch(container, "register", (call, self, args) => {
  /** @type {Promise<unknown> | undefined} */
  let registration;
  const start = () => {
    if (registration) return registration;
    activity.lingering = true;
    const release = hold(3000);
    whenSettled(apply(readyOf, self, []), () => realTimeout(release, 100));
    registration = /** @type {Promise<unknown>} */ (call(...args));
    registration.catch(release);
    return registration;
  };
  if (awaited) return start();
  registrations.push(start);
  // Not a real promise, whose then() await would not call.
  const later = {
    /** @type {Promise<unknown>["then"]} */
    // oxlint-disable-next-line no-thenable
    then: (done, failed) => start().then(done, failed),
    catch: () => later,
    /** @param {() => void} done */
    finally: (done) => start().finally(done),
  };
  return later;
});

if (container) {
  defineProperty(container, "ready", {
    configurable: true,
    get() {
      startAll();
      return apply(readyOf, this, []);
    },
  });
  for (const use of ["getRegistration", "getRegistrations", "addEventListener"]) {
    patch(container, use, (call, _self, args) => (startAll(), call(...args)));
  }
}
