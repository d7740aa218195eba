// These files run in a world of their own, where the page's scripts and its CSP do not reach.

/**
 * @typedef {object} WorldState
 * @property {number} waiting
 * @property {number} asked
 * @property {number} elapsed
 * @property {boolean} due
 * @property {boolean} late
 * @property {boolean} lingering
 * @property {boolean} observed
 * @property {boolean} listened
 * @property {boolean} inner
 * @property {string[]} errors
 */

/** @type {WorldState} */
let latest = {
  waiting: 0,
  asked: 0,
  elapsed: 0,
  due: false,
  late: false,
  lingering: false,
  observed: false,
  listened: false,
  inner: false,
  errors: [],
};
performance.addEventListener(
  "specgate:state",
  (event) => (latest = /** @type {CustomEvent} */ (event).detail),
);

/**
 * Gives an order to the scripts in the page's own world.
 * @param {"open" | "tick" | "sweep" | "pose" | "ask"} order
 * @param {unknown} [detail]
 */
export function tell(order, detail) {
  performance.dispatchEvent(new CustomEvent(`specgate:${order}`, { detail }));
}

export function worldState() {
  tell("ask");
  return latest;
}

/** Lets the tasks that are already queued run. */
export function nextTask() {
  return /** @type {Promise<void>} */ (
    /** @type {any} */ (window).scheduler.postTask(() => {}, { priority: "background" })
  );
}

/**
 * Not through a timer, which never fires in a frame that may run no scripts.
 * @param {number} ms
 * @returns {Promise<void>}
 */
export function pause(ms) {
  return /** @type {any} */ (window).scheduler.postTask(() => {}, { delay: ms });
}

/** Resolves after a real frame and its observers. Chromium gives none to a frame out of sight. */
export async function nextFrame() {
  const frame = new Promise(requestAnimationFrame);
  await (window === top ? frame : Promise.race([frame, pause(50)]));
  await nextTask();
}
