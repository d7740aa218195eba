// The measuring world shares only the DOM with this one, so the two talk in events. They go to
// `performance`, whose listeners document.open() leaves alone.
import { activity } from "./activity.js";
import { fixDate } from "./date.js";
import { errors } from "./errors.js";
import { apply, listen } from "./patch.js";
import "./random.js";
import "./service-worker.js";
import { scrolling } from "./scrolling.js";
import { anyDue, clock, openWindow, pastHorizon, runNext } from "./timers.js";
import { viewport } from "./viewport.js";

const Reply = CustomEvent;
const dispatch = EventTarget.prototype.dispatchEvent;
const channel = performance;

/** @param {{ now: number }} settings */
export function start(settings) {
  fixDate(settings.now);
  listen(channel, ["specgate:open"], ({ detail }) => openWindow(detail[0], detail[1]));
  listen(channel, ["specgate:tick"], runNext);
  listen(channel, ["specgate:sweep"], ({ detail }) => (scrolling.sweeping = detail));
  listen(channel, ["specgate:pose"], () => (viewport.posing = true));
  listen(channel, ["specgate:ask"], () => {
    const detail = {
      ...scrolling,
      ...activity,
      errors,
      waiting: activity.waiting + clock.immediate,
      elapsed: clock.elapsed,
      due: anyDue(),
      late: pastHorizon(),
    };
    apply(dispatch, channel, [new Reply("specgate:state", { detail })]);
  });
}
