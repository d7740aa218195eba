// To photograph a whole page, Chromium shrinks the viewport to one pixel for a moment. A page that
// heard of it would fold its menus, and its picture would not show what was measured.
import { addListener, apply, construct, listen, patch } from "./patch.js";

export const viewport = { posing: false };

/** @param {Event} event */
function hush(event) {
  if (viewport.posing) event.stopImmediatePropagation();
}

listen(window, ["resize"], hush);

// Nor may it hear of the boxes that are scrolled for their pictures.
for (const type of ["scroll", "scrollend"]) apply(addListener, window, [type, hush, true]);
if (window.visualViewport) listen(window.visualViewport, ["resize"], hush);
patch(window, "matchMedia", (call, _self, args) => {
  const query = call(...args);
  listen(query, ["change"], hush);
  return query;
});

window.ResizeObserver = new Proxy(ResizeObserver, {
  construct(real, [callback], derived) {
    /** @type {ResizeObserverCallback} */
    const resized = function (entries, observer) {
      if (!viewport.posing) apply(callback, observer, [entries, observer]);
    };
    return construct(real, [resized], derived);
  },
});
