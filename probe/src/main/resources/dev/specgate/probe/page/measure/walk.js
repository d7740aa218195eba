// One pass over the rendered tree, which reads every element and run of text.
import { areaOf, clipsInside, outside, pageClips } from "./clipping.js";
import { fieldText, fieldTextBox, isDark, LEAF, MASKED, readContent } from "./content.js";
import { identify, tidy } from "./lines.js";
import { glyphPrint, withPictureSlots } from "./pictures.js";
import { inViewport, pseudosOf } from "./pseudos.js";
import { renderedChildren, shadowOf } from "./roots.js";
import { initialValues, readStyle } from "./style.js";
import { isIcon, measureRun } from "./text.js";
import { rounded } from "./values.js";

/**
 * @typedef {import("./lines.js").Line} Line
 *
 * @typedef {object} Context what an element's children start from
 * @property {Line | undefined} line
 * @property {Record<string, string>} inherited
 * @property {import("./clipping.js").Clips} clips
 * @property {string} display
 * @property {string} font
 * @property {boolean} visible
 * @property {boolean} masked
 *
 * @typedef {object} Walk
 * @property {Set<Element>} ignored
 * @property {Set<Element>} masked
 * @property {Map<Element, string>} keys
 * @property {Line[]} lines
 * @property {[Element, string][]} unseen
 * @property {HTMLElement[]} skipped elements whose content the browser lays out only in view
 */

export const MAX_NODES = 250000;
const MAX_DEPTH = 1000;
const NOT_RENDERED =
  /^(head|script|style|defs|symbol|title|desc|metadata|clipPath|mask|marker|pattern|filter|\w+Gradient|animate\w*|set)$/;

/**
 * @param {Walk} walk
 * @param {boolean} framed whether the root must spell out all that it would inherit
 */
export function walkPage(walk, framed) {
  const root = document.documentElement;
  const inherited = framed ? {} : initialValues();
  visit(walk, root, {
    line: undefined,
    inherited,
    clips: pageClips(),
    display: "",
    font: "",
    visible: true,
    masked: false,
  });
  if (walk.lines.length === 0) add(walk, root, "", undefined, new DOMRect(), { tag: "html" }, {});
  if (isDark(getComputedStyle(root))) walk.lines[0].values["color-scheme"] = "dark";
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {string} pseudo
 * @param {Line | undefined} parent
 * @param {Line["box"]} box
 * @param {Line["facts"]} facts
 * @param {Line["values"]} values
 */
function add(walk, element, pseudo, parent, box, facts, values) {
  /** @type {Line} */
  const line = {
    depth: parent ? parent.depth + 1 : 0,
    parent,
    box,
    facts,
    values,
    element,
    pseudo,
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
 * Adds the line of an element or pseudo-element.
 * @param {Walk} walk
 * @param {Element} element
 * @param {string} pseudo
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {Context} above
 * @returns {Context & { line: Line }}
 */
function open(walk, element, pseudo, style, box, above) {
  const { display, font } = style;
  const visible = style.visibility === "visible";
  const masked = above.masked || walk.masked.has(element);
  const drawn = element instanceof SVGElement && element.ownerSVGElement !== null;
  /** @type {Line["values"]} */
  const values = {};
  const boxed = display !== "contents" && !drawn;
  const inherited = readStyle(
    {
      element,
      pseudo,
      style,
      display,
      parentDisplay: above.display,
      visible,
      boxed,
      font,
      parentFont: above.font,
      values,
    },
    above.inherited,
  );
  if (!visible) values.visibility = "hidden";
  else if (display !== "contents" && outside(box, areaOf(above.clips, values)))
    values.visibility = "clipped";
  const facts = pseudo ? { tag: pseudo } : identify(element, masked);
  if (!pseudo && walk.keys.has(element)) facts.key = walk.keys.get(element);
  const line = add(walk, element, pseudo, above.line, box, facts, values);
  // The overflow of the root and the body belongs to the viewport.
  const canClip =
    display !== "inline" && element !== document.documentElement && element !== document.body;
  const clips = clipsInside(above.clips, values, box, canClip);
  return {
    line,
    inherited,
    clips,
    display: display === "contents" ? above.display : display,
    font,
    visible,
    masked,
  };
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {Context} above
 */
function visit(walk, element, above) {
  if (NOT_RENDERED.test(element.localName)) return;
  const style = getComputedStyle(element);
  if (style.display === "none") return;
  const box = element.getBoundingClientRect();
  const bare = style.display === "contents";
  if (box.width === 0 && box.height === 0 && !bare && element.getClientRects().length === 0) return;
  const first = walk.lines.length;
  const inside = open(walk, element, "", style, box, above);
  const { line } = inside;
  if (walk.ignored.has(element)) {
    line.values = {
      ...Object.fromEntries(
        Object.entries(line.values).filter(([name]) => /^(display|position)$/.test(name)),
      ),
      ignored: contentSize(element),
    };
    line.facts = { ...line.facts, name: undefined };
    return;
  }
  if (line.values.opacity === "0") return;
  const skipping = style.contentVisibility;
  if (skipping === "auto" && element instanceof HTMLElement) walk.skipped.push(element);
  const pseudos = pseudosOf(element, box);
  for (const pseudo of pseudos)
    if (pseudo.name !== "::after") visitPseudo(walk, element, pseudo, inside);
  if (element.localName === "dialog" && element.matches(":modal")) {
    const viewport = new DOMRect(0, 0, innerWidth, innerHeight);
    open(walk, element, "::backdrop", getComputedStyle(element, "::backdrop"), viewport, inside);
  }
  if (inside.visible) visitContent(walk, element, style, box, inside);
  if (skipping !== "hidden" && (!LEAF.test(element.localName) || shadowOf(element)))
    visitChildren(walk, element, inside);
  for (const pseudo of pseudos)
    if (pseudo.name === "::after") visitPseudo(walk, element, pseudo, inside);
  if (inside.masked)
    for (const name of ["image", "state", "background-image"])
      if (line.values[name]) line.values[name] = MASKED;
  if (!inside.visible || bare) {
    const below = walk.lines.slice(first + 1);
    if (below.every((child) => child.values.visibility === "hidden"))
      walk.lines.length = bare ? first : first + 1;
    else if (bare) line.box = unionOf(below.filter((child) => child.parent === line));
  }
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 * @param {Context & { line: Line }} inside
 */
function visitContent(walk, element, style, box, inside) {
  if (!LEAF.test(element.localName) && !(element instanceof SVGElement)) return;
  const unseen = readContent(element, style, inside.line.values);
  if (unseen && !inside.line.values.visibility) walk.unseen.push([element, unseen]);
  const [text, placeholder] = fieldText(element);
  if (element.matches("input[type=file]")) {
    open(
      walk,
      element,
      "::file-selector-button",
      getComputedStyle(element, "::file-selector-button"),
      box,
      inside,
    );
  }
  if (!tidy(text)) return;
  const own = placeholder ? getComputedStyle(element, "::placeholder") : style;
  const textBox = fieldTextBox(element, box, style, text);
  const holder = placeholder ? open(walk, element, "::placeholder", own, textBox, inside) : inside;
  if (placeholder) keepTypography(holder.line);
  addText(walk, tidy(text), textBox, "", holder);
}

/** @param {Line} line of a pseudo-element whose box is not its own */
function keepTypography(line) {
  line.values = Object.fromEntries(
    Object.entries(line.values).filter(
      ([name]) =>
        name in initialValues() || /^(opacity|visibility|text-decoration|background)/.test(name),
    ),
  );
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {import("./pseudos.js").Pseudo} pseudo
 * @param {Context} above
 */
function visitPseudo(walk, element, { name, box, text, textBox }, above) {
  const style = getComputedStyle(element, name);
  const inside = open(walk, element, name, style, inViewport(box), above);
  const picture =
    name === "::marker" && style.listStyleImage !== "none" ? style.listStyleImage : style.content;
  if (picture.startsWith("url(") || picture.includes("gradient("))
    inside.line.values.image = withPictureSlots(picture);
  if (tidy(text) && inside.visible && inside.line.values.opacity !== "0")
    addText(walk, tidy(text), inViewport(textBox), "", inside);
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {Context & { line: Line }} inside
 */
function visitChildren(walk, element, inside) {
  const closed = element instanceof HTMLDetailsElement && !element.open;
  /** @type {Text[]} */
  let run = [];
  const endRun = () => {
    const measured = run.length > 0 && inside.visible ? measureRun(run) : undefined;
    if (measured) addText(walk, measured.text, measured.box, measured.lines, inside);
    if (measured?.lines && inside.display === "block")
      addFirstLine(walk, element, measured.box, inside);
    if (run.length > 0) run = [];
  };
  for (const child of closed
    ? element.querySelectorAll(":scope > summary")
    : renderedChildren(element)) {
    if (child instanceof Text) {
      run.push(child);
    } else if (child instanceof Element) {
      endRun();
      visit(walk, child, inside);
    }
  }
  endRun();
}

/**
 * @param {Walk} walk
 * @param {Element} element
 * @param {DOMRect} box
 * @param {Context} inside
 */
function addFirstLine(walk, element, box, inside) {
  const own = getComputedStyle(element);
  const first = getComputedStyle(element, "::first-line");
  if (first.color === own.color && first.font === own.font) return;
  const holder = open(walk, element, "::first-line", first, box, inside);
  keepTypography(holder.line);
  addText(walk, "first line", box, "", holder);
}

/**
 * @param {Walk} walk
 * @param {string} text
 * @param {DOMRect} box
 * @param {string} lines
 * @param {Context & { line: Line }} holder
 */
function addText(walk, text, box, lines, { line, inherited, clips, masked }) {
  const font = `${inherited["font-style"]} ${inherited["font-weight"]} | ${inherited["font-family"]}`;
  /** @type {Line["values"]} */
  const values = {};
  if (lines) values.lines = lines;
  if (outside(box, clips.flow)) values.visibility = "clipped";
  if (text.length < 40 && isIcon(text, font)) values.image = glyphPrint(text, font);
  else line.font = font;
  add(walk, line.element, line.pseudo, line, box, { text: masked ? MASKED : text }, values);
}

/** @param {Element} element */
function contentSize(element) {
  const range = new Range();
  range.selectNodeContents(element);
  const content = range.getBoundingClientRect();
  const { width, height } = content.width > 0 ? content : element.getBoundingClientRect();
  return `${rounded(width)}×${rounded(height)}`;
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
