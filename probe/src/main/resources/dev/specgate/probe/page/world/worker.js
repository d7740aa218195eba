// Runs in each worker before its script, when it has only the language's own built-ins. A worker's
// timers are real, and so is its passing time.

/** @param {{ now: number }} settings */
export function start({ now }) {
  const RealDate = Date;
  const realNow = Date.now;
  const offset = now - realNow();
  RealDate.now = () => realNow() + offset;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => `${new RealDate(now)}`,
    construct: (real, args, derived) =>
      Reflect.construct(real, args.length ? args : [now], derived),
  });
}
