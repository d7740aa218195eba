// Readies a measured page for its picture, and puts it back afterwards.
import { stopAnimations } from "./animations.js";
import { measuredLines, override } from "./measure.js";
import { allRoots, queryDeep } from "./roots.js";
import { leastScroll } from "./tours.js";
import { tell } from "./world.js";

const GREY = "#c9ced6";
const HIDDEN = { opacity: "0", visibility: "hidden" };

/** Turns whatever a video or a foreign canvas shows into one grey. */
const BLANK = { filter: "contrast(0)", "background-color": GREY };

/** How far a shadow may reach from an element that is left out. */
const SHADOW = 48;

/** @type {(() => void)[]} */
const undoing = [];

/**
 * @param {Element} element
 * @param {Record<string, string>} values
 */
function overrideForPicture(element, values) {
  const { style } = /** @type {HTMLElement} */ (element);
  if (!style) return;
  const had = element.hasAttribute("style");
  const before = style.cssText;
  undoing.push(() => {
    style.cssText = before;
    if (!had) element.removeAttribute("style");
  });
  override(/** @type {HTMLElement} */ (element), { transition: "none", ...values });
}

/**
 * Hides an element with all in it, and returns where they were on the page.
 * @param {Element} element
 */
function hide(element) {
  const all = [element, ...element.querySelectorAll("*")];
  const boxes = all.map((each) => each.getBoundingClientRect());
  for (const each of all) overrideForPicture(each, HIDDEN);
  return boxes;
}

/** @param {DOMRect} box */
function cover({ x, y, width, height }) {
  const block = document.documentElement.appendChild(document.createElement("specgate-mask"));
  undoing.push(() => block.remove());
  override(block, {
    position: "absolute",
    inset: `${y + scrollY}px auto auto ${x + scrollX}px`,
    width: `${width}px`,
    height: `${height}px`,
    background: GREY,
    "z-index": "2147483647",
  });
}

/**
 * @param {string[]} masks
 * @param {number[]} moving the lines that show an SVG file which nothing can stop
 * @returns where on the page the things that are left out would have painted
 */
export function pose(masks, moving) {
  tell("pose");
  const roots = allRoots();
  /** @type {DOMRect[]} */
  const leftOut = [];
  for (const masked of masks.flatMap((selector) => queryDeep(selector, roots))) {
    const boxes = hide(masked);
    cover(boxes[0]);
    for (const box of boxes) leftOut.push(box);
  }
  for (const { element, values } of measuredLines()) {
    if (values["left-out"] === "ignored") for (const box of hide(element)) leftOut.push(box);
    if (values["left-out"] !== "unseen") continue;
    leftOut.push(element.getBoundingClientRect());
    overrideForPicture(element, BLANK);
  }
  for (const { element, pseudo, values } of moving.map((index) => measuredLines()[index])) {
    leftOut.push(element.getBoundingClientRect());
    overrideForPicture(element, pseudo || values.image ? BLANK : { "background-image": "none" });
  }
  for (const box of drawnOtherwiseInFormatOne()) leftOut.push(box);
  for (const { activeElement } of roots) {
    if (activeElement && activeElement !== document.body)
      overrideForPicture(activeElement, { "caret-color": "transparent" });
  }
  override(document.documentElement, { "image-animation": "stopped" });
  return leftOut
    .filter(({ width, height }) => width + height > 0)
    .map(({ x, y, width, height }) => [
      x + scrollX - SHADOW,
      y + scrollY - SHADOW,
      width + 2 * SHADOW,
      height + 2 * SHADOW,
    ]);
}

/**
 * The pictures beside locks of format 1 were taken in a way that displaces what sticks to a
 * scrolled page, and that draws native controls at another resolution.
 */
function drawnOtherwiseInFormatOne() {
  const lines = measuredLines();
  const displaced = scrollY > 0 && lines.some(({ values }) => /fixed|sticky/.test(values.position));
  return lines
    .filter(({ depth, values }) =>
      depth === 0 ? displaced : devicePixelRatio !== 1 && values.state,
    )
    .map(({ box }) => new DOMRect(box.left, box.top, box.right - box.left, box.bottom - box.top));
}

/** How far the page reaches to the left of its corner, as it can in right-to-left writing. */
export function overhang() {
  const page = document.scrollingElement ?? document.documentElement;
  return page.scrollWidth > page.clientWidth ? -Math.round(leastScroll(page)[0]) : 0;
}

/**
 * Hides the banners and bars that cover what a visitor sees by scrolling on.
 * @returns the viewport's place on the page, or null when there are none
 */
export function liftCovers() {
  const [root, ...lines] = measuredLines();
  const covers = lines.filter(
    ({ kind, values, box }) =>
      kind === "element" &&
      (values.position === "fixed" || (values.position === "sticky" && values.bottom)) &&
      !values.visibility &&
      values.opacity !== "0" &&
      box.top >= 1 &&
      box.top < innerHeight &&
      box.right > box.left,
  );
  if (covers.length === 0 || root.box.bottom - root.box.top <= innerHeight + 1) return null;
  for (const { element } of covers) overrideForPicture(element, { opacity: "0" });
  return [scrollX, scrollY, innerWidth, innerHeight].map(Math.round);
}

export function endPose() {
  const undone = undoing.splice(0).toReversed();
  for (const undo of undone) undo();
  // Putting a style back starts the element's transitions.
  if (undone.length > 0) stopAnimations();
}
