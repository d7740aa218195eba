/**
 * Closed shadow roots, and those of native widgets, as DevTools hands them in.
 * @type {WeakMap<Element, ShadowRoot>}
 */
const opened = new WeakMap();

/** @param {ShadowRoot} root */
export function openRoot(root) {
  opened.set(root.host, root);
}

/** @param {Element} element */
export function shadowOf(element) {
  return element.shadowRoot ?? opened.get(element);
}

/** The document and every shadow root in it. */
export function allRoots() {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const root of roots) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT);
    while (walker.nextNode()) {
      const shadow = shadowOf(/** @type {Element} */ (walker.currentNode));
      if (shadow) roots.push(shadow);
    }
  }
  return roots;
}

/**
 * Matches in the document and inside each shadow root; `a >>> b` is a `b` in the root of an `a`.
 * @param {string} selector
 * @returns {Element[]}
 */
export function queryDeep(selector, roots = allRoots()) {
  const [first, ...rest] = selector.split(">>>");
  let found;
  try {
    found = roots.flatMap((root) => [...root.querySelectorAll(first)]);
  } catch {
    throw new Error(`input: "${selector}" is not a CSS selector. Correct it in the config.`);
  }
  return rest.length === 0
    ? found
    : queryDeep(
        rest.join(">>>"),
        found.flatMap((host) => shadowOf(host) ?? []),
      );
}

/**
 * Children as they are rendered: through shadow roots and slots.
 * @param {Element} element
 * @returns {Node[]}
 */
export function renderedChildren(element) {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const children = [];
  for (let child = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}
