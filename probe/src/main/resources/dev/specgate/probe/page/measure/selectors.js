/** How many classes name an element. */
const CLASSES = 2;

/**
 * A short selector that matches only this element.
 * @param {Element} element
 * @returns {string}
 */
export function selectorOf(element) {
  const root = /** @type {Document | ShadowRoot} */ (element.getRootNode());
  const outer = root instanceof ShadowRoot ? `${selectorOf(root.host)} >>> ` : "";
  let path = "";
  for (let at = /** @type {Element | null} */ (element); at; at = at.parentElement) {
    const named = [
      at.id && `#${CSS.escape(at.id)}`,
      attributeOf(at, "data-fig"),
      attributeOf(at, "data-testid"),
    ];
    const unique = named.find((name) => name && root.querySelectorAll(name).length === 1);
    path = (unique || stepOf(at)) + (path && ` > ${path}`);
    if (unique || root.querySelectorAll(path).length === 1) break;
  }
  return outer + path;
}

/**
 * @param {Element} element
 * @param {string} name
 */
function attributeOf(element, name) {
  const value = element.getAttribute(name);
  return value && `[${name}=${JSON.stringify(value)}]`;
}

/** @param {Element} element */
function stepOf(element) {
  const classes = [...element.classList]
    .filter((name) => /^[a-z_][\w-]*$/i.test(name))
    .slice(0, CLASSES);
  const step = [CSS.escape(element.localName), ...classes].join(".");
  const siblings = [...(element.parentNode?.children ?? [])];
  return siblings.some((other) => other !== element && other.matches(step))
    ? `${step}:nth-child(${siblings.indexOf(element) + 1})`
    : step;
}
