// Collects the errors that the page's scripts throw and nothing catches.
import { listen } from "./patch.js";

const MOST_ERRORS = 20;

/** These tell of the network, or of a video that was paused for the picture, and not of the code. */
const CIRCUMSTANTIAL = /^(AbortError|NotAllowedError|TypeError: Failed to fetch$)/;

/** @type {string[]} */
export const errors = [];

/** @param {any} thrown */
function record(thrown) {
  const text =
    typeof thrown?.message === "string"
      ? `${thrown.name ?? "Error"}: ${thrown.message}`
      : typeof thrown === "object"
        ? "An object that is no Error"
        : `${thrown}`;
  if (errors.length < MOST_ERRORS && !CIRCUMSTANTIAL.test(text) && !errors.includes(text))
    errors.push(text);
}

// The browser withholds the error of another origin's script, and has none for its own warnings.
listen(window, ["error"], ({ error }) => error != null && record(error));
listen(window, ["unhandledrejection"], ({ reason }) => record(reason));
