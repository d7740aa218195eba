// Scrolls through the page once, for content that appears only when it comes into view.
import { stopAnimations } from "./animations.js";
import { queryDeep } from "./roots.js";
import { runTimers } from "./settle.js";
import { nextFrame, nextTask, tell, worldState } from "./world.js";

/** Screens of one scroller that are visited. An endless feed has no bottom. */
const MAX_STOPS = 150;
const MIN_SCROLLER = 150;
/** Time for a throttled scroll handler to run, in ms. */
const THROTTLE = 150;

/** @type {Map<Element, number>} */
const swept = new Map();

/**
 * @param {Element} scroller
 * @param {number} top
 */
async function visit(scroller, top) {
  scroller.scrollTo({ top, behavior: "instant" });
  // A real frame costs far more than an event, and only observers need one.
  if (worldState().observed) await nextFrame();
  else if (scroller === document.scrollingElement)
    document.dispatchEvent(new Event("scroll", { bubbles: true }));
  else scroller.dispatchEvent(new Event("scroll"));
  await nextTask();
  tell("open", [THROTTLE, 250]);
  await runTimers(250);
}

function scrollers() {
  const { observed, listened, inner } = worldState();
  const found =
    (observed || listened) && document.scrollingElement ? [document.scrollingElement] : [];
  for (const element of observed || inner ? queryDeep("body, body *, :host *") : []) {
    if (
      element.scrollHeight > element.clientHeight + 1 &&
      element.clientHeight >= MIN_SCROLLER &&
      /auto|scroll/.test(getComputedStyle(element).overflowY)
    ) {
      found.push(element);
    }
  }
  return found.filter(
    (scroller) =>
      scroller.scrollHeight > Math.max(scroller.clientHeight + 1, swept.get(scroller) ?? 0),
  );
}

/**
 * Scrolls back, and undoes the changes by which the page hides its content again on the way.
 * @param {Element} scroller
 * @param {number} top
 */
async function comeBack(scroller, top) {
  /** @type {MutationRecord[]} */
  const records = [];
  const watch = new MutationObserver((batch) => records.push(...batch));
  watch.observe(document, {
    subtree: true,
    attributeFilter: ["class", "style"],
    attributeOldValue: true,
  });
  await visit(scroller, top);
  watch.disconnect();
  if (records.length > 0) stopAnimations();
  for (const { target, attributeName, oldValue } of records.toReversed()) {
    const element = /** @type {Element} */ (target);
    const style = getComputedStyle(element);
    const hidden = style.opacity === "0" || style.visibility === "hidden";
    if (
      hidden &&
      style.position !== "fixed" &&
      element.getBoundingClientRect().top >= innerHeight * 0.75
    ) {
      element.setAttribute(attributeName ?? "", oldValue ?? "");
    }
  }
}

/** @returns whether anything was scrolled */
export async function sweep() {
  const all = scrollers();
  tell("sweep", true);
  for (const scroller of all) {
    const home = scroller.scrollTop;
    const from = Math.max(0, (swept.get(scroller) ?? 0) - scroller.clientHeight);
    const bottom = scroller.scrollHeight - scroller.clientHeight;
    const stops = Math.min(MAX_STOPS, Math.ceil((bottom - from) / (scroller.clientHeight * 0.8)));
    swept.set(scroller, scroller.scrollHeight);
    if (scroller !== document.scrollingElement)
      scroller.scrollIntoView({ block: "nearest", behavior: "instant" });
    for (let stop = 1; stop <= stops; stop++)
      await visit(scroller, from + ((bottom - from) * stop) / stops);
    // A header that is still folding may ignore the way back, until it hears that it has finished.
    stopAnimations();
    await nextFrame();
    await comeBack(scroller, home);
  }
  return all.length > 0;
}

export function endSweep() {
  tell("sweep", false);
}
