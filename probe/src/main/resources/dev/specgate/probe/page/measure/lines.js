// The measured tree, as the lines that a lock holds.
import { rounded, SLOT } from "./values.js";

/**
 * @typedef {object} Line
 * @property {number} depth
 * @property {Line | undefined} parent
 * @property {{ left: number, top: number, right: number, bottom: number }} box in the viewport
 * @property {Record<string, string | undefined>} facts
 * @property {Record<string, string>} values
 * @property {Element} element
 * @property {string} pseudo
 * @property {string} [font] of its text, until its fingerprint is known
 */

const LONGEST_NAME = 80;

/** @param {string} text */
export function tidy(text) {
  return text.replace(/\s+/g, " ").replaceAll(SLOT, "").trim().toWellFormed();
}

/**
 * @param {Element} element
 * @param {boolean} masked
 * @returns {Line["facts"]}
 */
export function identify(element, masked) {
  if (!element.hasAttributes()) return { tag: element.localName };
  /** @param {string} name */
  const attribute = (name) => {
    const value = element.getAttribute(name);
    return value ? tidy(value) || undefined : undefined;
  };
  const name = masked
    ? undefined
    : (attribute("aria-label") ?? attribute("alt") ?? attribute("name"));
  return {
    tag: element.localName,
    key: attribute("data-fig"),
    id: masked ? undefined : attribute("id"),
    class: attribute("class"),
    testId: masked
      ? undefined
      : (attribute("data-testid") ?? attribute("data-test") ?? attribute("data-cy")),
    name: name?.slice(0, LONGEST_NAME).toWellFormed(),
    role: attribute("role") ?? (element.localName === "input" ? attribute("type") : undefined),
  };
}

/** @param {Line[]} lines */
export function serialise(lines) {
  const x = scrollX;
  const y = scrollY;
  return JSON.stringify(
    lines.map(({ depth, parent, box, facts, values }) => ({
      depth,
      ...facts,
      box: [
        rounded(rounded(box.left + x) - (parent ? rounded(parent.box.left + x) : 0)),
        rounded(rounded(box.top + y) - (parent ? rounded(parent.box.top + y) : 0)),
        rounded(box.right - box.left),
        rounded(box.bottom - box.top),
      ],
      ...values,
    })),
  );
}
