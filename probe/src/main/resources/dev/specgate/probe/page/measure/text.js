import { tidy } from "./lines.js";
import { canvas, rounded } from "./values.js";

const range = new Range();
const PRIVATE_USE = /^[\p{Co}\s]+$/u;

/**
 * Measures neighbouring text nodes as one run, without the white space around it.
 * @param {Text[]} nodes
 */
export function measureRun(nodes) {
  const first = nodes.find((node) => /\S/.test(node.data));
  const last = nodes.findLast((node) => /\S/.test(node.data));
  if (!first || !last) return undefined;
  range.setStart(first, first.data.search(/\S/));
  range.setEnd(last, last.data.trimEnd().length);
  const rects = range.getClientRects();
  if (rects.length === 0) return undefined;
  const box = rects.length === 1 ? rects[0] : range.getBoundingClientRect();
  if (box.width === 0 || box.height === 0) return undefined;
  return {
    text: tidy(nodes.map((node) => node.data).join("")),
    box,
    lines: rects.length > 1 ? linesOf(rects, box) : "",
  };
}

/**
 * @param {DOMRectList} rects
 * @param {DOMRect} box
 */
function linesOf(rects, box) {
  /** @type {{ top: number, left: number, right: number }[]} */
  const lines = [];
  for (const { top, left, right, width } of rects) {
    const line = lines.at(-1);
    if (width === 0) continue;
    if (line && Math.abs(line.top - top) < 1)
      Object.assign(line, { left: Math.min(line.left, left), right: Math.max(line.right, right) });
    else lines.push({ top, left, right });
  }
  if (lines.length < 2) return "";
  const mean = lines.reduce((sum, line) => sum + line.right - line.left, 0) / lines.length;
  return [lines.length, lines[0].left - box.left, lines[lines.length - 1].right - box.left, mean]
    .map(rounded)
    .join(" ");
}

/**
 * Whether the text is a picture: a private-use character, or a name that a ligature turns into one.
 * @param {string} text
 * @param {string} font without a size, as `style weight | family`
 */
export function isIcon(text, font) {
  if (PRIVATE_USE.test(text)) return true;
  if (!/icon|symbol|awesome|glyph/i.test(font.split(",")[0]) || text.includes(" ")) return false;
  canvas().font = font.replace("|", "100px");
  return canvas().measureText(text).width < 150;
}
