// The page's timers and animation frames run on a clock of ours. It stands still while the page
// waits for the network, and otherwise jumps to the next thing due, so no run depends on timing.
import { apply, patch, RealMap, realTimeout } from "./patch.js";

/** Long enough to end an animation in a few frames, and short of what libraries take for a stall. */
const FRAME = 200;
/** Past the horizon, what still moves is likely to count frames. */
const LATE_FRAME = 50;
/** A timer this short drives an animation, and so runs on past the horizon. */
const TICK = 100;
/** After this many immediate timers in a row, the page is polling. */
const IMMEDIATE_RUN = 20;

/** @typedef {{ due: number, delay: number, repeat: boolean, frame: boolean, run: () => void }} Timer */

/** @type {Map<number, Timer>} */
const timers = new RealMap();
let lastId = 0;
let depth = 0;
let horizon = 0;
let motionEnd = 0;

export const clock = { elapsed: 0, immediate: 0 };

/**
 * @param {() => void} run
 * @param {unknown} wanted
 * @param {boolean} repeat
 */
function schedule(run, wanted, repeat) {
  const id = ++lastId;
  const delay = +(/** @type {number} */ (wanted)) > 1 ? +(/** @type {number} */ (wanted)) : 0;
  if (delay > 0 || repeat || depth >= IMMEDIATE_RUN) {
    const wait = delay || 16;
    timers.set(id, { due: clock.elapsed + wait, delay: wait, repeat, frame: false, run });
    return id;
  }
  const nesting = depth + 1;
  timers.set(id, { due: Infinity, delay, repeat, frame: false, run });
  clock.immediate++;
  realTimeout(() => {
    clock.immediate--;
    depth = nesting;
    try {
      if (timers.delete(id)) run();
    } finally {
      // The callback's promises are part of its run; the next task is not.
      realTimeout(() => (depth = 0));
    }
  });
  return id;
}

for (const name of ["setTimeout", "setInterval"]) {
  patch(window, name, (_call, _self, [handler, delay, ...rest]) =>
    schedule(
      () => (typeof handler === "function" ? apply(handler, window, rest) : realTimeout(handler)),
      delay,
      name === "setInterval",
    ),
  );
}
patch(window, "requestIdleCallback", (_call, _self, [handler]) =>
  schedule(() => handler({ didTimeout: false, timeRemaining: () => 50 }), 2, false),
);
patch(window, "requestAnimationFrame", (_call, _self, [handler]) => {
  const step = clock.elapsed < horizon || horizon === 0 ? FRAME : LATE_FRAME;
  const due = clock.elapsed - (clock.elapsed % step) + step;
  const run = () => handler(sinceLoad());
  timers.set(++lastId, { due, delay: 0, repeat: false, frame: true, run });
  return lastId;
});
for (const name of [
  "clearTimeout",
  "clearInterval",
  "cancelAnimationFrame",
  "cancelIdleCallback",
]) {
  patch(window, name, (_call, _self, [id]) => void timers.delete(+id));
}

/** What `performance.now()` says. Libraries take a start time of zero for none. */
export function sinceLoad() {
  return 1000 + clock.elapsed;
}

/**
 * Lets timers run for `ahead` ms from now, and animations for `motion` ms.
 * @param {number} ahead
 * @param {number} motion
 */
export function openWindow(ahead, motion) {
  // The time that animations ran over does not count towards the timers that were left waiting.
  const overtime = horizon > 0 && clock.elapsed > horizon ? clock.elapsed - horizon : 0;
  timers.forEach((timer) => (timer.due += timer.delay > TICK ? overtime : 0));
  horizon = clock.elapsed + ahead + 0.5;
  motionEnd = clock.elapsed + (motion > ahead ? motion : ahead);
}

function nextDue() {
  let next = 0;
  let due = Infinity;
  timers.forEach((timer, id) => {
    if (timer.due < due && timer.due < (timer.delay > TICK ? horizon - 0.5 : motionEnd)) {
      due = timer.due;
      next = id;
    }
  });
  return next;
}

export function anyDue() {
  return nextDue() !== 0;
}

/** Whether only animations are left, which need no pause for the network between frames. */
export function pastHorizon() {
  return clock.elapsed >= horizon;
}

export function runNext() {
  const id = nextDue();
  const timer = timers.get(id);
  if (!timer) return;
  if (timer.due > clock.elapsed) clock.elapsed = timer.due;
  if (timer.repeat) timer.due = clock.elapsed + timer.delay;
  else timers.delete(id);
  depth = 0;
  timer.run();
}
