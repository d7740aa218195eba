import { readAnimations } from "./animations.js";
import { readDetails } from "./details.js";
import { facePrint } from "./fonts.js";
import { isElement, MASKED, serialise, tidy } from "./lines.js";
import { readLooks } from "./looks.js";
import { forgetPictures, wantedPictures } from "./pictures.js";
import { usePseudos } from "./pseudos.js";
import { allRoots, queryDeep } from "./roots.js";
import { selectorOf } from "./selectors.js";
import { walkPage } from "./walk.js";
import { worldState } from "./world.js";

const MAX_HEIGHT = 5000000;
const LONGEST_ERROR = 200;
const WORD = /[\p{L}\p{N}]{3,}/gu;

/** @type {import("./lines.js").Line[]} */
let measured = [];

/** The lines of the last measurement, whose places are how the caller refers to them. */
export function measuredLines() {
  return measured;
}

/**
 * Null when the page had to be changed first, and must settle and be measured again.
 * @param {{ ignore: string[], mask: string[], keys: Record<string, string>, hosts: import("./pseudos.js").Host[], framed: boolean, glance: boolean }} options
 */
export async function measure({ ignore, mask, keys, hosts, framed, glance }) {
  const roots = ignore.length + mask.length + Object.keys(keys).length > 0 ? allRoots() : [];
  /** @param {string[]} selectors */
  const matches = (selectors) =>
    new Set(selectors.flatMap((selector) => queryDeep(selector, roots)));
  /** @type {import("./walk.js").Walk} */
  const walk = {
    ignored: matches(ignore),
    masked: matches(mask),
    lines: [],
    skipped: [],
  };
  usePseudos(hosts);
  walkPage(walk);
  if (walk.skipped.length > 0) {
    // The containment is what content-visibility: auto gives an element once it is in view.
    walk.skipped.forEach((element) =>
      override(element, { "content-visibility": "visible", contain: "layout style paint" }),
    );
    return null;
  }
  measured = walk.lines;
  forgetPictures();
  const unseen = readLooks(measured, { framed, glance });
  measured[0].box = pageBox();
  await addFaces();
  const frames = measured.filter(
    ({ kind, subject, values }) =>
      kind === "element" &&
      /^i?frame$/.test(subject.tag) &&
      !values.visibility &&
      !subject.transparent,
  );
  for (const { element } of frames.filter(isUnpainted))
    unseen.push([
      element,
      "a frame from another origin that is out of view, which is blank in pictures",
    ]);
  readAnimations(measured);
  if (!glance) readDetails(measured);
  markLeftOut(walk.masked, new Set(unseen.map(([element]) => element)));
  if (!framed) addScriptErrors(walk.masked);
  const keyed = new Map(
    Object.entries(keys).flatMap(([key, selector]) =>
      queryDeep(selector, roots).map((element) => [element, key]),
    ),
  );
  return {
    elements: serialise(measured, glance ? undefined : keyed),
    pictures: wantedPictures(),
    unseen: unseen.map(([element, what]) => `${selectorOf(element)}: ${what}`),
    frames: frames.map((line) => ({
      index: measured.indexOf(line),
      masked: isWithin(line.element, walk.masked),
      ...contentOrigin(line.element),
    })),
    widgets: [...measured.keys()].filter(isClosedWidget),
  };
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Record<string, string>} values
 */
export function override(element, values) {
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(name, value, "important");
}

/**
 * Whether it is a native widget whose parts have not been handed in.
 * @param {number} index
 */
function isClosedWidget(index) {
  const line = measured[index];
  return (
    isElement(line) &&
    /^(input|progress|meter)$/.test(line.subject.tag) &&
    line.element.matches("input[type=range], progress, meter") &&
    measured[index + 1]?.parent?.element !== line.element
  );
}

/**
 * Notes what pictures leave out. The browser itself keeps a progress bar with no value moving.
 * @param {Set<Element>} masked
 * @param {Set<Element>} unseen
 */
function markLeftOut(masked, unseen) {
  for (const { kind, element, values } of measured.filter(isElement)) {
    if (masked.has(element)) values["left-out"] = "masked";
    else if (kind === "ignored") values["left-out"] = "ignored";
    else if (
      unseen.has(element) ||
      (values.state?.startsWith("progress") && element.matches(":indeterminate"))
    )
      values["left-out"] = "unseen";
  }
}

/** @param {Set<Element>} masked whose words an error may quote */
function addScriptErrors(masked) {
  const { errors } = worldState();
  if (errors.length === 0) return;
  const secret = new Set(
    [...masked]
      .flatMap((element) => [element, ...element.querySelectorAll("input, textarea")])
      .flatMap(
        (element) =>
          `${element.textContent} ${"value" in element ? element.value : ""}`.match(WORD) ?? [],
      ),
  );
  const messages = errors.map((error) =>
    tidy(
      error
        .replaceAll(/(\w+:\/\/)[^/\s]*([^\s?#]*)\S*/g, "$2")
        .replaceAll(WORD, (word) => ([...secret].some((own) => own.includes(word)) ? MASKED : word))
        .slice(0, LONGEST_ERROR),
    ),
  );
  measured[0].values["script-errors"] = [...new Set(messages)].sort().join("\n");
}

/** The scrollable page. Its size comes in whole pixels, so the content's own is used where it fits. */
function pageBox() {
  const scroller = document.scrollingElement ?? document.documentElement;
  const { scrollWidth, scrollHeight } = scroller;
  if (scrollHeight > MAX_HEIGHT)
    throw new Error(`page: The page is taller than ${MAX_HEIGHT} px. Give it less data.`);
  let right = scroller.clientWidth;
  let bottom = scroller.clientHeight;
  const { scrollX: x, scrollY: y } = window;
  for (const { box } of measured) {
    if (box.right + x < scrollWidth + 1) right = Math.max(right, box.right + x);
    if (box.bottom + y < scrollHeight + 1) bottom = Math.max(bottom, box.bottom + y);
  }
  return new DOMRect(
    -x,
    -y,
    right > scrollWidth - 1 ? right : scrollWidth,
    bottom > scrollHeight - 1 ? bottom : scrollHeight,
  );
}

/** Notes the font that each text is drawn in, where it is not its parent's. */
async function addFaces() {
  const fonts = [...new Set(measured.map((line) => line.font))].filter(Boolean);
  const prints = await Promise.all(fonts.map(facePrint));
  const faces = new Map(fonts.map((font, i) => [font, prints[i]]));
  for (const line of measured) {
    if (!line.font) continue;
    let holder = line.parent;
    while (holder && !holder.font) holder = holder.parent;
    if (holder?.font !== line.font) line.values["font-face"] = faces.get(line.font) ?? "";
  }
}

/**
 * @param {Element} element
 * @param {Set<Element>} ancestors
 */
function isWithin(element, ancestors) {
  return [...ancestors].some((ancestor) => ancestor.contains(element));
}

/**
 * Chromium lays such a frame out when asked, but does not paint it.
 * @param {import("./lines.js").Line} frame
 */
function isUnpainted({ element, box }) {
  return (
    !(/** @type {HTMLIFrameElement} */ (element).contentDocument) &&
    (box.top >= innerHeight || box.bottom <= 0)
  );
}

/** @param {Element} frame */
function contentOrigin(frame) {
  const style = getComputedStyle(frame);
  return {
    x: frame.clientLeft + parseFloat(style.paddingLeft),
    y: frame.clientTop + parseFloat(style.paddingTop),
  };
}
