// Scripts cannot ask where a pseudo-element is. DevTools can, and hands the answers in.

/**
 * @typedef {[x: number, y: number, width: number, height: number]} Rect
 * @typedef {{ name: string, box: Rect, text: string, textBox: Rect }} Pseudo
 * @typedef {{ tag: string, box: Rect, pseudos: Pseudo[] }} Host
 */

/** @type {Map<string, Host[]>} */
let hosts = new Map();
let hostTags = new Set();
/** Each read of the window's own makes the browser check its layout. */
let scroll = { x: 0, y: 0 };

/** @param {Host[]} all in document order, in page coordinates */
export function usePseudos(all) {
  hosts = Map.groupBy(all, (host) => host.tag + Math.round(host.box[1]));
  hostTags = new Set(all.map((host) => host.tag));
  scroll = { x: scrollX, y: scrollY };
}

/**
 * Finds the element among the hosts by its tag and box.
 * @param {Element} element
 * @param {DOMRect} box
 */
export function pseudosOf(element, box) {
  if (!hostTags.has(element.nodeName)) return [];
  const y = box.top + scroll.y;
  for (const row of [0, -1, 1]) {
    const near = hosts.get(element.nodeName + (Math.round(y) + row)) ?? [];
    const at = near.findIndex(
      ({ box: [left, top, width, height], pseudos }) =>
        Math.max(
          Math.abs(left - box.left - scroll.x),
          Math.abs(top - y),
          Math.abs(width - box.width),
          Math.abs(height - box.height),
        ) <= 1 && owns(element, pseudos[0].name),
    );
    if (at >= 0) return near.splice(at, 1)[0].pseudos;
  }
  return [];
}

/**
 * A wrapper can share its child's tag and box.
 * @param {Element} element
 * @param {string} name
 */
function owns(element, name) {
  if (name === "::marker") return getComputedStyle(element).display.includes("list-item");
  return !/before|after/.test(name) || getComputedStyle(element, name).content !== "none";
}

/** @param {Rect} rect */
export function inViewport([x, y, width, height]) {
  return new DOMRect(x - scroll.x, y - scroll.y, width, height);
}
