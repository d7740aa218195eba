import { override } from "./measure.js";

/** What development servers float over a page. They show timings and counts, and never ship. */
const TOOLBARS = [
  "nextjs-portal",
  "astro-dev-toolbar",
  "#nuxt-devtools-container",
  "#__vue-devtools-container__",
  "#vue-inspector-container",
  ".tsqd-parent-container",
  ".TanStackRouterDevtools",
  "#djDebug",
  ".sf-toolbar",
].join();

/**
 * Whether it paints over most of the viewport, as the same element does to show an error.
 * @param {Element} element
 * @returns {boolean}
 */
function coversPage(element) {
  const { width, height } = element.getBoundingClientRect();
  const large = width * height > (innerWidth * innerHeight) / 2;
  return (
    (large &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
      getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)") ||
    [...(element.shadowRoot?.children ?? []), ...element.children].some(coversPage)
  );
}

/** @type {WeakSet<Element>} */
const hidden = new WeakSet();

/** Keeps them out of locks and pictures, and from under the mouse. An error screen stays. */
export function hideToolbars() {
  for (const toolbar of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(TOOLBARS)
  )) {
    if (hidden.delete(toolbar)) toolbar.style.removeProperty("display");
    if (coversPage(toolbar)) continue;
    hidden.add(toolbar);
    override(toolbar, { display: "none" });
  }
}
