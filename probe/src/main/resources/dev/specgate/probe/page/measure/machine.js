import { metricsOf } from "./fonts.js";
import { hash } from "./values.js";

const FAMILIES = ["serif", "sans-serif", "monospace", "system-ui", "Arial", "Helvetica"];

/** Describes the machine that the browser runs on. */
export function start() {
  // The user agent names x86 everywhere. The sign of a fresh NaN does not: only x86 sets it.
  const nan = new Float32Array([Infinity]);
  nan[0] -= nan[0];
  return {
    platform: navigator.platform,
    arm: new Int32Array(nan.buffer)[0] > 0,
    fonts: hash(
      FAMILIES.map((family) => metricsOf(`100px ${family}`, ["Hamburg 012 Жя 漢字 ☺😀"])).join(),
    ),
  };
}
