import { queryDeep } from "./roots.js";
import { selectorOf } from "./selectors.js";

/**
 * The first visible match of a CSS selector, or of `text=` and an element's whole text.
 * @param {string} selector
 */
function visibleMatch(selector) {
  const text = /^text=(.*)/s.exec(selector)?.[1].trim();
  const matches =
    text === undefined
      ? queryDeep(selector)
      : queryDeep("body *, :host *").filter(
          (element) => element.textContent.trim().replace(/\s+/g, " ") === text,
        );
  return matches.find(
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      (text === undefined || !matches.some((inner) => inner.parentElement === element)),
  );
}

/**
 * Brings the element into view and tells where to point. A string says why that cannot be done yet.
 * @param {string} selector
 * @param {boolean} pointing
 */
export function locate(selector, pointing) {
  const element = visibleMatch(selector);
  if (!element) return "no visible element matches it";
  if (!pointing) return { x: 0, y: 0 };
  let obstacle = "";
  for (const block of /** @type {const} */ (["nearest", "center"])) {
    element.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
    const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
    const x = (Math.max(0, box.left) + Math.min(innerWidth, box.right)) / 2;
    const y = (Math.max(0, box.top) + Math.min(innerHeight, box.bottom)) / 2;
    const hit = /** @type {Document} */ (element.getRootNode()).elementFromPoint(x, y);
    const scale = visualViewport?.scale ?? 1;
    if (
      hit &&
      (element.contains(hit) || hit.contains(element) || hit.closest("label")?.control === element)
    ) {
      return {
        x: (x - (visualViewport?.offsetLeft ?? 0)) * scale,
        y: (y - (visualViewport?.offsetTop ?? 0)) * scale,
      };
    }
    obstacle = hit ? `${selectorOf(hit)} covers it` : "it is outside the viewport";
  }
  return obstacle;
}

/** @param {string} selector */
export function focus(selector) {
  /** @type {HTMLElement | undefined} */ (visibleMatch(selector))?.focus();
}

/**
 * Prepares a field for typing, or sets it when it is not one to type in.
 * @param {string} selector
 * @param {string} value
 * @returns whether the value is still to be typed
 */
export function beginFill(selector, value) {
  const field = /** @type {HTMLElement} */ (visibleMatch(selector));
  field.focus();
  if (field.isContentEditable) {
    getSelection()?.selectAllChildren(field);
    return true;
  }
  if (field instanceof HTMLSelectElement) {
    field.value = [...field.options].find((option) => option.label === value)?.value ?? value;
  } else if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) {
    throw new Error(
      `page: The step "fill" needs a field, but "${selector}" is a <${field.localName}>. Correct its selector.`,
    );
  } else if (value && /^(text|textarea|search|email|password|tel|url|number)$/.test(field.type)) {
    field.select();
    return true;
  } else {
    field.value = value;
  }
  for (const type of ["input", "change"])
    field.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  return false;
}
