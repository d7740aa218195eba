// Gives each line its values: its style, whether it can be seen, and what it shows.
import { areaOf, clipsInside, outside, pageClips } from "./clipping.js";
import { isDark, LEAF, readContent } from "./content.js";
import { MASKED } from "./lines.js";
import { glyphPrint, withPictureSlots } from "./pictures.js";
import { initialValues, readStyles } from "./style.js";
import { isIcon } from "./text.js";
import { rounded } from "./values.js";

/**
 * @typedef {import("./lines.js").Line} Line
 *
 * @typedef {object} Context what a line's children start from
 * @property {import("./clipping.js").Clips} clips
 * @property {string[]} font its style, weight and family
 */

const FONT = ["font-style", "font-weight", "font-family"];

/**
 * @param {Line[]} lines in document order
 * @param {{ framed: boolean, glance: boolean }} options
 * @returns {[Element, string][]} the elements that cannot be seen into, each with the reason
 */
export function readLooks(lines, options) {
  const shown = lines.filter((line) => line.kind !== "nothing");
  readStyles(
    shown.filter((line) => line.kind !== "text").map((line) => line.subject),
    options,
  );
  /** @type {[Element, string][]} */
  const unseen = [];
  /** @type {Context[]} by the depth of the lines that start from it */
  const contexts = [{ clips: pageClips(), font: FONT.map((name) => initialValues()[name]) }];
  for (const line of shown) {
    const above = contexts[line.depth];
    if (line.kind === "text") {
      readText(line, above);
      continue;
    }
    contexts[line.depth + 1] = enter(line, above);
    if (line.kind === "element") readElement(line, unseen);
    else if (line.kind === "generated") readGenerated(line);
    else if (line.kind === "ignored") keepRoom(line);
    else if (line.kind === "lettering") keepTypography(line);
  }
  if (isDark(getComputedStyle(document.documentElement))) lines[0].values["color-scheme"] = "dark";
  return unseen;
}

/**
 * @param {Line} line
 * @param {Context} above
 * @returns {Context}
 */
function enter({ subject, element, box, values }, above) {
  const { visible, display, ownFont } = subject;
  if (!visible) values.visibility = "hidden";
  else if (display !== "contents" && outside(box, areaOf(above.clips, values)))
    values.visibility = "clipped";
  // The overflow of the root and the body belongs to the viewport.
  const canClip =
    display !== "inline" && element !== document.documentElement && element !== document.body;
  return {
    clips: clipsInside(above.clips, values, box, canClip),
    font: ownFont ? FONT.map((name, i) => values[name] ?? above.font[i]) : above.font,
  };
}

/**
 * @param {Line} line
 * @param {[Element, string][]} unseen added to
 */
function readElement({ subject, element, values, masked }, unseen) {
  if (subject.transparent) return;
  if (subject.visible && (LEAF.test(subject.tag) || element instanceof SVGElement)) {
    const reason = readContent(element, subject.style, values);
    if (reason && !values.visibility) unseen.push([element, reason]);
  }
  if (masked)
    for (const name of ["image", "state", "background-image"])
      if (values[name]) values[name] = MASKED;
}

/** @param {Line} line */
function readGenerated({ subject: { style }, pseudo, values }) {
  const picture =
    pseudo === "::marker" && style.listStyleImage !== "none" ? style.listStyleImage : style.content;
  if (picture.startsWith("url(") || picture.includes("gradient("))
    values.image = withPictureSlots(picture);
}

/**
 * @param {Line} line
 * @param {Context} above
 */
function readText(line, { clips, font: [style, weight, family] }) {
  const font = `${style} ${weight} | ${family}`;
  if (outside(line.box, clips.flow)) line.values.visibility = "clipped";
  if (line.text.length < 40 && isIcon(line.text, font))
    line.values.image = glyphPrint(line.text, font);
  else if (line.parent) line.parent.font = font;
}

/** @param {Line} line */
function keepRoom(line) {
  const range = new Range();
  range.selectNodeContents(line.element);
  const content = range.getBoundingClientRect();
  const { width, height } = content.width > 0 ? content : line.element.getBoundingClientRect();
  keep(line, (name) => name === "display" || name === "position");
  line.values.ignored = `${rounded(width)}×${rounded(height)}`;
}

/** @param {Line} line */
function keepTypography(line) {
  keep(
    line,
    (name) =>
      name in initialValues() || /^(opacity|visibility|text-decoration|background)/.test(name),
  );
}

/**
 * @param {Line} line
 * @param {(name: string) => boolean} wanted
 */
function keep(line, wanted) {
  line.values = Object.fromEntries(Object.entries(line.values).filter(([name]) => wanted(name)));
}
