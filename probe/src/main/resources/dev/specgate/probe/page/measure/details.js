// Reads what decides an element's paint beyond the rows of the property table: every other
// property that the page's own styles set, and what controls and sprites are drawn from.
import { tidy } from "./lines.js";
import { allRoots } from "./roots.js";
import { isListed } from "./style.js";
import { hash, withPlainColours } from "./values.js";

/** @typedef {(element: Element, name: string, value: string) => void} Note */

const LONGEST_VALUE = 120;

/** Properties that paint nothing in a still picture, or only through a row of the table. */
const UNPAINTED =
  /^(--|(-webkit-)?(transition|animation|user-|tap-highlight|text-size-adjust|font-smoothing|print-|margin|padding|inset|scroll|overscroll|border-(block|inline|start|end))|(min-|max-)?(block|inline)-size|cursor|pointer-events|touch-action|will-change|content$|counter-|visibility|break-|page|orphans|widows|caret|view-transition|container|speak|quotes|image-animation)/;

/** The pseudo-elements that are not measured as nodes, each with the elements that can have it. */
const PARTS = [
  ["::first-line", "*"],
  ["::details-content", "details"],
  ["::-webkit-details-marker", "summary"],
  ["::-webkit-(calendar|datetime|date-and|inner-spin|search|color)", "input"],
  ["::(picker-icon|checkmark)", "select, option"],
];

/**
 * Every style rule, whatever its conditions. Those of another origin's sheet cannot be read.
 * @param {CSSStyleSheet | CSSGroupingRule | CSSStyleRule} holder
 * @returns {Generator<CSSStyleRule>}
 */
function* rulesIn(holder) {
  let rules;
  try {
    rules = holder.cssRules ?? [];
  } catch {
    return;
  }
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) yield rule;
    if (rule instanceof CSSImportRule && rule.styleSheet) yield* rulesIn(rule.styleSheet);
    else if (rule instanceof CSSGroupingRule || rule instanceof CSSStyleRule) yield* rulesIn(rule);
  }
}

/** @type {Map<string, boolean>} */
const verdicts = new Map();

/** @param {string} name */
function isDetail(name) {
  if (!verdicts.has(name)) verdicts.set(name, !UNPAINTED.test(name) && !isListed(name));
  return verdicts.get(name);
}

/**
 * @param {Document | ShadowRoot} root
 * @param {string} selector
 */
function matching(root, selector) {
  try {
    return [...root.querySelectorAll(selector)];
  } catch {
    return [];
  }
}

/**
 * A value that is the parent's too is noted there, or is what all elements have.
 * @param {Element} element
 * @param {string[]} names
 * @param {Note} note
 */
function noteOwn(element, names, note) {
  if (names.length === 0) return;
  const style = getComputedStyle(element);
  const above = element.parentElement && getComputedStyle(element.parentElement);
  for (const name of names) {
    const value = style.getPropertyValue(name);
    if (value !== above?.getPropertyValue(name)) note(element, name, value);
  }
}

/**
 * @param {Document | ShadowRoot} root
 * @param {CSSStyleRule} rule
 * @param {Note} note
 */
function noteRule(root, { selectorText, style }, note) {
  const names = [...style];
  const own = names.filter(isDetail);
  if (own.length > 0)
    for (const element of matching(root, selectorText)) noteOwn(element, own, note);
  if (!selectorText.includes("::")) return;
  for (const selector of selectorText.split(/,(?![^(]*\))/)) {
    const [, host, part] = /^(.*)(::[\w-]+)$/.exec(selector.trim()) ?? [];
    const hosts = PARTS.find(([pattern]) => part?.match(pattern))?.[1];
    for (const element of hosts ? matching(root, /[^\s>+~]$/.test(host) ? host : `${host}*`) : []) {
      if (!element.matches(hosts ?? "")) continue;
      const computed = part.startsWith("::-") ? style : getComputedStyle(element, part);
      for (const name of names) {
        const value = style.getPropertyValue(name);
        if (value !== "initial" && !name.startsWith("--"))
          note(element, `${part} ${name}`, computed.getPropertyValue(name) || value);
      }
    }
  }
}

/**
 * The paint of the shapes that an element draws by referring to them.
 * @param {SVGElement} element
 * @param {Note} note
 */
function noteReferred(element, note) {
  const scope = /** @type {Document} */ (element.getRootNode());
  const style = getComputedStyle(element);
  const references =
    element instanceof SVGUseElement
      ? [["sprite", element.href.baseVal]]
      : [style.markerStart, style.markerMid, style.markerEnd].map((url) => ["marker", url]);
  for (const [part, address] of references) {
    const target = scope.getElementById(/#([^")]+)/.exec(address)?.[1] ?? "");
    const shapes = target
      ? [target, ...target.querySelectorAll("*")].filter(
          (shape) => shape instanceof SVGGeometryElement,
        )
      : [];
    for (const name of shapes.length > 0 ? ["fill", "stroke", "stroke-width", "opacity"] : []) {
      const values = shapes.map((shape) => getComputedStyle(shape).getPropertyValue(name));
      const distinct = [...new Set(values)].join(" ");
      if (!/^(none|1|1px)$/.test(distinct)) note(element, `${part} ${name}`, distinct);
    }
  }
}

/**
 * @param {Element} element
 * @param {Note} note
 */
function noteControl(element, note) {
  if (element instanceof HTMLSelectElement && (element.multiple || element.size > 1))
    note(element, "value", [...element.selectedOptions].map((option) => option.label).join(", "));
  if (element.matches("progress, meter, input[type=range]"))
    for (const name of ["min", "max", "low", "high", "optimum"])
      note(element, name, element.getAttribute(name) ?? "");
  if (element instanceof HTMLInputElement && element.type === "image")
    note(element, "image", `file ${hash(element.getAttribute("src") ?? "")}`);
}

/**
 * Numbers the popovers and modal dialogs that cover its middle, from the top.
 * @param {import("./lines.js").Line} line
 * @param {Note} note
 */
function noteTopLayer({ element, box }, note) {
  const scope = /** @type {Document} */ (element.getRootNode());
  const layers = scope
    .elementsFromPoint((box.left + box.right) / 2, (box.top + box.bottom) / 2)
    .filter((each) => each.matches(":popover-open, :modal"));
  const above = layers.indexOf(element);
  note(element, "top-layer", above > 0 ? `under ${above} more` : "on top");
}

/** @param {import("./lines.js").Line[]} lines whose values are added to */
export function readDetails(lines) {
  const shown = lines.filter((line) => line.kind === "element" && !line.masked);
  /** @type {Map<Element, Map<string, string>>} */
  const details = new Map(shown.map((line) => [line.element, new Map()]));
  /** @type {Note} */
  const note = (element, name, value) => {
    const text = tidy(
      withPlainColours(value)
        .replaceAll(/url\("(?!#).*?"\)/g, "url()")
        .replaceAll(";", ","),
    );
    if (text)
      details
        .get(element)
        ?.set(
          name,
          text.length > LONGEST_VALUE
            ? `${text.slice(0, LONGEST_VALUE).toWellFormed()}… ${hash(text)}`
            : text,
        );
  };
  for (const root of allRoots())
    for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets])
      for (const rule of rulesIn(sheet)) noteRule(root, rule, note);
  for (const line of shown) {
    const { element, subject } = line;
    if (element.hasAttribute("style"))
      noteOwn(element, [.../** @type {HTMLElement} */ (element).style].filter(isDetail), note);
    if (element instanceof SVGUseElement || element instanceof SVGGeometryElement)
      noteReferred(element, note);
    else if (/^(select|progress|meter|input)$/.test(subject.tag)) noteControl(element, note);
    if (line.values.position && element.matches(":popover-open, :modal")) noteTopLayer(line, note);
    const own = [...(details.get(element) ?? [])].map(([name, value]) => `${name}: ${value}`);
    if (own.length > 0) line.values.details = own.sort().join("; ");
  }
}
