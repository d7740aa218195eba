// Runs in each worker before its script. A worker's timers are real, and so is its passing time.
import { construct, patch } from "./patch.js";
import "./random.js";

/** @param {{ now: number }} settings */
export function start({ now }) {
  const RealDate = Date;
  const offset = now - Date.now();
  patch(RealDate, "now", (call) => call() + offset);
  globalThis.Date = new Proxy(RealDate, {
    apply: () => `${new RealDate(now)}`,
    construct: (real, args, derived) => construct(real, args.length ? args : [now], derived),
  });
}
