// Tells whether the page reacts to scrolling, and keeps what it revealed from hiding again.
import { apply, construct, getOwnPropertyDescriptor, defineProperty, patch } from "./patch.js";
import { viewport } from "./viewport.js";

export const scrolling = { observed: false, listened: false, inner: false, sweeping: false };

window.IntersectionObserver = new Proxy(IntersectionObserver, {
  construct(real, [callback, options], derived) {
    /** @type {IntersectionObserverCallback} */
    const entering = function (entries, observer) {
      const kept = scrolling.sweeping ? entries.filter((entry) => entry.isIntersecting) : entries;
      if (kept.length > 0 && !viewport.posing) apply(callback, observer, [kept, observer]);
    };
    return construct(real, [entering, options], derived);
  },
});
patch(IntersectionObserver.prototype, "observe", (call, _self, args) => {
  scrolling.observed = true;
  return call(...args);
});

const realListen = EventTarget.prototype.addEventListener;
/**
 * Not through patch(): pages add thousands of listeners, and a proxy would slow each.
 * @this {EventTarget | undefined}
 * @param {Parameters<typeof realListen>} args
 */
EventTarget.prototype.addEventListener = function addEventListener(...args) {
  const target = this ?? window;
  if (args[0] === "scroll" && (target === window || target === document)) scrolling.listened = true;
  else if (args[0] === "scroll") scrolling.inner = true;
  return apply(realListen, target, args);
};

const onscroll = /** @type {PropertyDescriptor} */ (getOwnPropertyDescriptor(window, "onscroll"));
defineProperty(window, "onscroll", {
  ...onscroll,
  set(handler) {
    scrolling.listened = true;
    apply(/** @type {Function} */ (onscroll.set), window, [handler]);
  },
});
