import { apply, construct, defineProperty, getOwnPropertyDescriptor, patch } from "./patch.js";
import { clock, sinceLoad } from "./timers.js";

/** A script that reads the time this often in one task is waiting for it to pass. */
const SPINNING = 100000;

const RealDate = Date;
const timeOf = Date.prototype.getTime;
const soon = queueMicrotask.bind(window);
let reads = 0;

function passSpinning() {
  if (reads++ === 0) soon(() => (reads = 0));
  if (reads > SPINNING && reads % 100 === 0) clock.elapsed++;
}

/**
 * Dates show `start` for ever. Only as numbers do they move on, which is what animations and
 * throttles read.
 * @param {number} start
 */
export function fixDate(start) {
  function today() {
    passSpinning();
    const date = new RealDate(start);
    const elapsed = clock.elapsed;
    if (elapsed > 0) {
      const value = () => {
        const time = apply(timeOf, date, []);
        return time === start ? time + elapsed : time;
      };
      defineProperty(date, "getTime", { value, configurable: true, writable: true });
      defineProperty(date, "valueOf", { value, configurable: true, writable: true });
    }
    return date;
  }

  patch(RealDate, "now", () => (passSpinning(), start + (clock.elapsed - (clock.elapsed % 1))));
  patch(Performance.prototype, "now", () => (passSpinning(), sinceLoad()));
  window.Date = new Proxy(RealDate, {
    apply: () => `${new RealDate(start)}`,
    construct: (real, args, derived) =>
      args.length === 0 && derived.prototype === real.prototype
        ? today()
        : construct(real, args.length ? args : [start], derived),
  });
  RealDate.prototype.constructor = window.Date;
  defineProperty(Performance.prototype, "timeOrigin", {
    get: () => start - 1000,
    configurable: true,
  });

  const formats = Intl.DateTimeFormat.prototype;
  const format = /** @type {() => Function} */ (getOwnPropertyDescriptor(formats, "format")?.get);
  defineProperty(formats, "format", {
    configurable: true,
    get() {
      const bound = apply(format, this, []);
      return (date = start) => bound(date);
    },
  });
  patch(formats, "formatToParts", (call, _self, [date = start]) => call(date));

  const temporal = /** @type {any} */ (window).Temporal;
  if (!temporal) return;
  const instant = () => temporal.Instant.fromEpochMilliseconds(start);
  const zoned = (zone = temporal.Now.timeZoneId()) => instant().toZonedDateTimeISO(zone);
  patch(temporal.Now, "instant", instant);
  patch(temporal.Now, "zonedDateTimeISO", (_call, _self, [zone]) => zoned(zone));
  for (const part of ["Date", "Time", "DateTime"]) {
    patch(temporal.Now, `plain${part}ISO`, (_call, _self, [zone]) =>
      zoned(zone)[`toPlain${part}`](),
    );
  }
}
