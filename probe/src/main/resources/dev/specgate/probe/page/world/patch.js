// These files run in the page's own world, before its first script. They keep the built-ins that
// they need, since the page may replace them.
export const { apply, construct, defineProperty, getOwnPropertyDescriptor } = Reflect;
export const realTimeout = setTimeout.bind(window);
export const realClearTimeout = clearTimeout.bind(window);
export const RealMap = Map;
export const RealSet = Set;
const then = Promise.prototype.then;
export const addListener = EventTarget.prototype.addEventListener;

/**
 * Routes the calls of a built-in through `handler`. A proxy still looks native to feature tests.
 * @param {any} owner
 * @param {string} name
 * @param {(call: (...args: any[]) => any, self: any, args: any[]) => any} handler
 */
export function patch(owner, name, handler) {
  if (typeof owner?.[name] !== "function") return;
  owner[name] = new Proxy(owner[name], {
    apply: (real, self, args) => handler((...given) => apply(real, self, given), self, args),
  });
}

/**
 * Shows `seen` each object that a built-in constructor makes.
 * @param {string} name
 * @param {(made: any) => void} seen
 */
export function watchNew(name, seen) {
  const globals = /** @type {any} */ (window);
  if (!globals[name]) return;
  globals[name] = new Proxy(globals[name], {
    construct(real, args, derived) {
      const made = construct(real, args, derived);
      seen(made);
      return made;
    },
  });
}

/**
 * @param {EventTarget} target
 * @param {string[]} types
 * @param {(event: any) => void} listener
 */
export function listen(target, types, listener) {
  for (let i = 0; i < types.length; i++) apply(addListener, target, [types[i], listener]);
}

/**
 * @param {Promise<unknown>} promise
 * @param {() => void} done
 */
export function whenSettled(promise, done) {
  apply(then, promise, [done, done]);
}
