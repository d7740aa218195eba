// The measured tree, as the lines that a lock holds.
import { rounded, SLOT } from "./values.js";

/**
 * @typedef {"element" | "ignored" | "text" | "generated" | "part" | "lettering" | "nothing"} Kind
 * A pseudo-element is generated content, a part that the browser adds, or lettering, which styles a
 * text and has no box. A root that is not rendered is nothing.
 *
 * @typedef {object} Line
 * @property {Kind} kind
 * @property {number} depth
 * @property {Line | undefined} parent
 * @property {{ left: number, top: number, right: number, bottom: number }} box in the viewport
 * @property {string} text
 * @property {Record<string, string>} values
 * @property {import("./style.js").Subject} subject for a text, that of its holder
 * @property {Element} element
 * @property {string} pseudo
 * @property {boolean} masked
 * @property {string} font of its text, until its fingerprint is known
 */

export const MASKED = "•••";
const LONGEST_NAME = 80;

/** @param {string} text */
export function tidy(text) {
  return text.replace(/\s+/g, " ").replaceAll(SLOT, "").trim().toWellFormed();
}

/**
 * What tells an element from its like.
 * @param {Line} line
 * @param {Map<Element, string>} keys
 */
function identify({ kind, element, masked }, keys) {
  /** @param {string} name */
  const attribute = (name) => {
    const value = element.getAttribute(name);
    return value ? tidy(value) || undefined : undefined;
  };
  if (!element.hasAttributes()) return { key: keys.get(element) };
  const name =
    masked || kind === "ignored"
      ? undefined
      : (attribute("aria-label") ?? attribute("alt") ?? attribute("name"));
  return {
    key: keys.get(element) ?? attribute("data-fig"),
    id: masked ? undefined : attribute("id"),
    class: attribute("class"),
    testId: masked
      ? undefined
      : (attribute("data-testid") ?? attribute("data-test") ?? attribute("data-cy")),
    name: name?.slice(0, LONGEST_NAME).toWellFormed(),
    role: attribute("role") ?? (element.localName === "input" ? attribute("type") : undefined),
  };
}

/** @param {Line} line */
export function isElement({ kind }) {
  return kind === "element" || kind === "ignored";
}

/**
 * @param {Line[]} lines
 * @param {Map<Element, string>} [keys] left out when nobody will ask which element is which
 */
export function serialise(lines, keys) {
  const x = scrollX;
  const y = scrollY;
  /** @type {number[][]} by the depth of the lines that are placed from it */
  const origins = [[0, 0]];
  return JSON.stringify(
    lines.map((line) => {
      const { depth, box } = line;
      const left = rounded(box.left + x);
      const top = rounded(box.top + y);
      origins[depth + 1] = [left, top];
      /** @type {Record<string, unknown>} */
      const fields = {
        depth,
        box: [
          rounded(left - origins[depth][0]),
          rounded(top - origins[depth][1]),
          rounded(box.right - box.left),
          rounded(box.bottom - box.top),
        ],
      };
      if (line.kind === "text") fields.text = line.masked ? MASKED : line.text;
      else fields.tag = line.pseudo || line.subject.tag;
      return Object.assign(fields, keys && isElement(line) && identify(line, keys), line.values);
    }),
  );
}
