// Finds every rendered element and run of text, with its box. Their values are read afterwards.
import { fieldText, fieldTextBox, LEAF } from "./content.js";
import { tidy } from "./lines.js";
import { inViewport, pseudosOf } from "./pseudos.js";
import { renderedChildren, shadowOf } from "./roots.js";
import { subjectOf } from "./style.js";
import { measureRun } from "./text.js";

/**
 * @typedef {import("./lines.js").Line} Line
 *
 * @typedef {object} Walk
 * @property {Set<Element>} ignored
 * @property {Set<Element>} masked
 * @property {Line[]} lines
 * @property {HTMLElement[]} skipped elements whose content the browser lays out only in view
 */

export const MAX_NODES = 250000;
const MAX_DEPTH = 1000;
const NOT_RENDERED =
  /^(head|script|style|defs|symbol|title|desc|metadata|clipPath|mask|marker|pattern|filter|\w+Gradient|animate\w*|set)$/;

/** @param {Walk} walk */
export function walkPage(walk) {
  const root = document.documentElement;
  visit(walk, root, undefined);
  if (walk.lines.length > 0) return;
  const subject = subjectOf(root, "", getComputedStyle(root), "none", undefined);
  add(walk, "nothing", subject, new DOMRect(), undefined);
}

/**
 * @param {Walk} walk
 * @param {Line["kind"]} kind
 * @param {Line["subject"]} subject
 * @param {Line["box"]} box
 * @param {Line | undefined} parent
 */
function add(walk, kind, subject, box, parent) {
  /** @type {Line} */
  const line = {
    kind,
    depth: parent ? parent.depth + 1 : 0,
    parent,
    box,
    text: "",
    values: kind === "text" ? {} : subject.values,
    subject,
    element: subject.element,
    pseudo: subject.pseudo,
    masked: parent?.masked || walk.masked.has(subject.element),
    font: "",
  };
  if (walk.lines.push(line) > MAX_NODES)
    throw new Error(
      `page: The page has more than ${MAX_NODES} elements and texts. Hide part of it with "capture.ignore".`,
    );
  if (line.depth > MAX_DEPTH)
    throw new Error(
      `page: Elements nest more than ${MAX_DEPTH} deep. Leave that part out with "capture.ignore".`,
    );
  return line;
}

/**
 * @param {Walk} walk
 * @param {Line["kind"]} kind
 * @param {string} name
 * @param {Line["box"]} box
 * @param {Line} host
 */
function addPseudo(walk, kind, name, box, host) {
  const style = getComputedStyle(host.element, name);
  const subject = subjectOf(host.element, name, style, style.display, host.subject);
  return add(walk, kind, subject, box, host);
}

/**
 * @param {Walk} walk
 * @param {string} text
 * @param {Line["box"]} box
 * @param {Line} holder
 */
function addText(walk, text, box, holder) {
  const line = add(walk, "text", holder.subject, box, holder);
  line.text = text;
  return line;
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {Line | undefined} parent
 */
function visit(walk, element, parent) {
  const tag = element.localName;
  if (NOT_RENDERED.test(tag)) return;
  const style = getComputedStyle(element);
  const { display } = style;
  if (display === "none") return;
  const box = element.getBoundingClientRect();
  const bare = display === "contents";
  if (box.width === 0 && box.height === 0 && !bare && element.getClientRects().length === 0) return;
  const first = walk.lines.length;
  const subject = subjectOf(element, "", style, display, parent?.subject);
  const kind = walk.ignored.has(element) ? "ignored" : "element";
  const line = add(walk, kind, subject, box, parent);
  if (kind === "ignored" || subject.transparent) return;
  const skipping = style.contentVisibility;
  if (skipping === "auto" && element instanceof HTMLElement) walk.skipped.push(element);
  const pseudos = pseudosOf(element, box);
  for (const pseudo of pseudos) if (pseudo.name !== "::after") visitPseudo(walk, pseudo, line);
  if (tag === "dialog" ? element.matches(":modal") : hasPaintedBackdrop(element))
    addPseudo(walk, "part", "::backdrop", new DOMRect(0, 0, innerWidth, innerHeight), line);
  const leaf = LEAF.test(tag);
  if (leaf && subject.visible) visitField(walk, box, line);
  if (skipping !== "hidden" && (!leaf || shadowOf(element))) visitChildren(walk, line);
  for (const pseudo of pseudos) if (pseudo.name === "::after") visitPseudo(walk, pseudo, line);
  if (!subject.visible || bare) {
    const below = walk.lines.slice(first + 1);
    if (below.every((child) => child.kind !== "ignored" && !child.subject.visible))
      walk.lines.length = bare ? first : first + 1;
    else if (bare) line.box = unionOf(below.filter((child) => child.parent === line));
  }
}

/**
 * @param {Walk} walk
 * @param {DOMRect} box
 * @param {Line} line
 */
function visitField(walk, box, line) {
  const { element, style } = line.subject;
  if (element.matches("input[type=file]"))
    addPseudo(walk, "part", "::file-selector-button", box, line);
  const [text, placeholder] = fieldText(element);
  if (!tidy(text)) return;
  const textBox = fieldTextBox(element, box, style, text);
  const holder = placeholder ? addPseudo(walk, "lettering", "::placeholder", textBox, line) : line;
  addText(walk, tidy(text), textBox, holder);
}

/**
 * @param {Walk} walk
 * @param {import("./pseudos.js").Pseudo} pseudo
 * @param {Line} host
 */
function visitPseudo(walk, { name, box, text, textBox }, host) {
  const line = addPseudo(walk, "generated", name, inViewport(box), host);
  if (tidy(text) && line.subject.visible && !line.subject.transparent)
    addText(walk, tidy(text), inViewport(textBox), line);
}

/**
 * @param {Walk} walk
 * @param {Line} line
 */
function visitChildren(walk, line) {
  const { element } = line;
  const closed = element instanceof HTMLDetailsElement && !element.open;
  /** @type {Text[]} */
  const run = [];
  for (const child of closed
    ? element.querySelectorAll(":scope > summary")
    : renderedChildren(element)) {
    if (child instanceof Text) {
      run.push(child);
    } else if (child instanceof Element) {
      if (run.length > 0) visitRun(walk, run.splice(0), line);
      visit(walk, child, line);
    }
  }
  if (run.length > 0) visitRun(walk, run, line);
}

/**
 * @param {Walk} walk
 * @param {Text[]} nodes
 * @param {Line} holder
 */
function visitRun(walk, nodes, holder) {
  const { element, style, visible, innerDisplay } = holder.subject;
  const run = visible ? measureRun(nodes) : undefined;
  if (!run) return;
  const line = addText(walk, run.text, run.box, holder);
  if (!run.lines) return;
  line.values.lines = run.lines;
  if (innerDisplay !== "block") return;
  const first = getComputedStyle(element, "::first-line");
  if (first.color !== style.color || first.font !== style.font)
    addText(
      walk,
      "first line",
      run.box,
      addPseudo(walk, "lettering", "::first-line", run.box, holder),
    );
}

/**
 * The backdrop of a popover is clear, unless the page styles it.
 * @param {Element} element
 */
function hasPaintedBackdrop(element) {
  if (!element.hasAttribute("popover") || !element.matches(":popover-open")) return false;
  const { backgroundColor, backgroundImage, backdropFilter } = getComputedStyle(
    element,
    "::backdrop",
  );
  return (
    backgroundColor !== "rgba(0, 0, 0, 0)" ||
    backgroundImage !== "none" ||
    backdropFilter !== "none"
  );
}

/** @param {Line[]} lines */
function unionOf(lines) {
  return lines
    .map((line) => line.box)
    .reduce((all, box) => ({
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom),
    }));
}
