// Scrolls each scrolling box through its content, one boxful at a time, for pictures of the rest.
import { measuredLines } from "./measure.js";

/** Stops overlap, so that a header which sticks to the box hides nothing in all of them. */
const STEP = 0.8;

/** A table is seldom wider than this many boxfuls, and each multiplies the stops. */
const MOST_ACROSS = 6;

/**
 * Where to stop on one axis, from the start of the content.
 * @param {number} size of the content
 * @param {number} shown
 * @param {number} most
 */
function stopsAlong(size, shown, most) {
  const end = size - shown > 1 ? size - shown : 0;
  const count = Math.min(most, Math.ceil(end / (shown * STEP)) + 1);
  return Array.from({ length: count }, (_, i) => Math.min(end, Math.floor(i * shown * STEP)));
}

/** @param {import("./lines.js").Line} line */
function isScroller({ kind, element, values }) {
  return (
    kind === "element" &&
    /auto|scroll/.test(values["overflow-x"] + values["overflow-y"]) &&
    !values.visibility &&
    !values["left-out"] &&
    element !== document.scrollingElement &&
    element.clientWidth > 1 &&
    element.clientHeight > 1 &&
    (element.scrollWidth > element.clientWidth + 1 ||
      element.scrollHeight > element.clientHeight + 1) &&
    (element !== document.body || getComputedStyle(document.documentElement).overflow !== "visible")
  );
}

/**
 * Whether a box around it scrolls it out of sight, so that the page's picture would not show it.
 * @param {import("./lines.js").Line} line
 */
function isScrolledAway(line) {
  for (let up = line.parent; up; up = up.parent) {
    const { left, top, right, bottom } = up.box;
    const { box } = line;
    const within =
      box.left >= left - 1 &&
      box.top >= top - 1 &&
      box.right <= right + 1 &&
      box.bottom <= bottom + 1;
    if (!within && isScroller(up)) return true;
  }
  return false;
}

/**
 * Scroll positions run below zero where content starts at the right or at the bottom.
 * @param {Element} scroller
 */
export function leastScroll(scroller) {
  const { scrollLeft: left, scrollTop: top, scrollWidth, scrollHeight } = scroller;
  scroller.scrollTo({ left: -scrollWidth, top: -scrollHeight, behavior: "instant" });
  const least = [scroller.scrollLeft, scroller.scrollTop];
  scroller.scrollTo({ left, top, behavior: "instant" });
  return least;
}

/**
 * The scroll positions at which to photograph each box.
 * @param {number} most stops in all, which the boxes share evenly
 */
export function planTours(most) {
  const lines = measuredLines();
  const scrollers = [...lines.keys()]
    .filter((index) => isScroller(lines[index]) && !isScrolledAway(lines[index]))
    .slice(0, most);
  const share = Math.floor(most / scrollers.length) + 1;
  return scrollers.map((index) => {
    const { element, values } = lines[index];
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const [leftmost, topmost] = leastScroll(element);
    const across = stopsAlong(
      scrollWidth,
      clientWidth,
      values["overflow-x"] === "hidden" ? 1 : Math.min(share, MOST_ACROSS),
    );
    const down = stopsAlong(
      scrollHeight,
      clientHeight,
      values["overflow-y"] === "hidden" ? 1 : Math.floor(share / across.length),
    );
    const stops = down
      .flatMap((top) => across.map((left) => [leftmost + left, topmost + top]))
      .filter(([left, top]) => left !== scrollLeft || top !== scrollTop);
    homes.set(element, [scrollLeft, scrollTop]);
    return { index, home: [scrollLeft, scrollTop], stops };
  });
}

/** @type {WeakMap<Element, number[]>} where each box was scrolled to when it was measured */
const homes = new WeakMap();

/**
 * @param {number} index
 * @param {number[]} stop
 * @returns how far that is from where the box was measured. Snapping may have changed the stop.
 */
export function scrollBox(index, [left, top]) {
  const { element } = measuredLines()[index];
  const [homeLeft, homeTop] = homes.get(element) ?? [0, 0];
  element.scrollTo({ left, top, behavior: "instant" });
  return [Math.round(element.scrollLeft - homeLeft), Math.round(element.scrollTop - homeTop)];
}
