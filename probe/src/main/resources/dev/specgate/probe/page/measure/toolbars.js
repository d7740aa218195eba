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

/** Keeps them out of locks and pictures, and from under the mouse. */
export function hideToolbars() {
  for (const toolbar of document.querySelectorAll(TOOLBARS))
    override(/** @type {HTMLElement} */ (toolbar), { display: "none" });
}
