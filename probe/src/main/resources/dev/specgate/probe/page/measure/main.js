// What the probe can call.
import { failedFonts } from "./fonts.js";
import { isElement } from "./lines.js";
import { measure, measuredLines } from "./measure.js";
import { picturePrints } from "./pictures.js";
import { endPose, liftCovers, overhang, pose } from "./pose.js";
import { openRoot, queryDeep } from "./roots.js";
import { selectorOf } from "./selectors.js";
import { restlessElement, settle } from "./settle.js";
import { beginFill, focus, locate } from "./steps.js";
import { useTable } from "./style.js";
import { endSweep, sweep } from "./sweep.js";
import { hideToolbars } from "./toolbars.js";
import { planTours, scrollBox } from "./tours.js";
import { worldState } from "./world.js";

const api = {
  /** @param {Parameters<typeof settle>[0]} span */
  async settle(span) {
    const still = await settle(span);
    if (still) hideToolbars();
    return still;
  },

  sweep,
  endSweep,
  failedFonts,
  measure,
  picturePrints,
  openRoot,
  locate,
  focus,
  beginFill,

  /** @param {number} index */
  element: (index) => measuredLines()[index].element,

  /** @param {number} index */
  selector: (index) => selectorOf(measuredLines()[index].element) + measuredLines()[index].pseudo,

  /** @param {string} selector */
  select(selector) {
    const matches = new Set(queryDeep(selector));
    return measuredLines().flatMap((line, index) =>
      isElement(line) && matches.has(line.element) ? [index] : [],
    );
  },

  /**
   * An element that matches and is no longer rendered.
   * @param {string} selector
   */
  hidden: (selector) =>
    queryDeep(selector).find((element) => getComputedStyle(element).display === "none"),

  links: () => [
    location.href,
    ...queryDeep("a[href]:not([download])").flatMap((link) =>
      link instanceof HTMLAnchorElement ? [link.href] : [],
    ),
  ],

  /** @param {string} property */
  longhands(property) {
    const { style } = document.createElement("p");
    style.setProperty(property, "initial");
    return [...style];
  },

  restless() {
    const element = restlessElement();
    return element?.isConnected ? selectorOf(element) : "";
  },

  pose,
  endPose,
  overhang,
  liftCovers,
  planTours,
  scrollBox,

  /** @param {string} url */
  async download(url) {
    const response = await fetch(url).catch(() => undefined);
    return response?.ok ? response.text() : "";
  },

  /** Clears what a tab keeps across pages. False when the tab cannot be used again. */
  leave() {
    const { lingering } = worldState();
    try {
      window.name = "";
      sessionStorage.clear();
    } catch {
      return false;
    }
    return !lingering;
  },
};

/**
 * @param {{ table: Parameters<typeof useTable>[0], storage: Record<string, Record<string, string>> }} settings
 */
export function start({ table, storage }) {
  useTable(table);
  for (const [name, value] of Object.entries(storage[location.origin] ?? {})) {
    if (localStorage.getItem(name) === null) localStorage.setItem(name, value);
  }
  Object.assign(globalThis, { specgateProbe: api });
}
