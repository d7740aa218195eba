import { stopAnimations } from "./animations.js";
import { allRoots } from "./roots.js";
import { MAX_NODES } from "./walk.js";
import { nextFrame, nextTask, pause, tell, worldState } from "./world.js";

/** How far the clock may run, in ms, before the network is looked at again. */
const SLICE = 200;
const LATE_SLICE = 2000;
/** Rounds after which a page that answers every frame with a change is taken as it is. */
const RESTLESS = 40;

/** @type {Node | null} */
let lastChanged = null;
let changed = false;
let restless = 0;
let windowId = -1;
const changes = new MutationObserver((records) => {
  changed = true;
  lastChanged = records[records.length - 1].target;
});

/** What changed last, to be named when the page never settles. */
export function restlessElement() {
  return lastChanged instanceof Element ? lastChanged : (lastChanged?.parentElement ?? null);
}

/** Runs the page's due timers until it asks for something or `slice` ms have passed. */
export async function runTimers(slice = SLICE) {
  const before = worldState();
  let state = before;
  let end = Infinity;
  while (state.due && state.asked === before.asked && state.waiting === 0 && state.elapsed < end) {
    tell("tick");
    await nextTask();
    state = worldState();
    if (end === Infinity) end = state.elapsed + (state.late ? LATE_SLICE : slice);
    if (document.fonts.status === "loading") break;
  }
}

/** @param {(Document | ShadowRoot)[]} roots */
function isLoading(roots) {
  let loading = false;
  for (const root of roots) {
    for (const lazy of root.querySelectorAll("img[loading=lazy i], iframe[loading=lazy i]")) {
      lazy.setAttribute("loading", "eager");
      loading = true;
    }
    for (const video of root.querySelectorAll("video")) {
      if (!video.paused) video.pause();
      loading ||=
        video.networkState === video.NETWORK_LOADING &&
        video.readyState === 0 &&
        performance.now() < 5000;
    }
  }
  // Fonts start to load only once layout needs them.
  document.documentElement?.getBoundingClientRect();
  return loading || document.fonts.status === "loading";
}

/**
 * Takes the page one step towards standing still. The caller awaits the network between steps.
 * @param {{ id: number, ahead: number, motion: number }} span how far timers and animations may run
 * @returns whether it is still
 */
export async function settle(span) {
  if (span.id !== windowId) {
    windowId = span.id;
    restless = 0;
    tell("open", [span.ahead, span.motion]);
  }
  // Before the layout, which would take longer than the capture may.
  if (document.getElementsByTagName("*").length > MAX_NODES)
    throw new Error(`page: The page has more than ${MAX_NODES} elements. Give it less data.`);
  await nextTask();
  const roots = allRoots();
  const parsing = document.readyState === "loading" && document.URL !== "about:blank";
  if (parsing || worldState().waiting > 0 || isLoading(roots)) {
    await pause(2);
    return false;
  }
  if (worldState().due) {
    await runTimers();
    return false;
  }
  changed = false;
  for (const root of roots) {
    changes.observe(root, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
  }
  stopAnimations(roots);
  await nextFrame();
  const moved = stopAnimations(roots) || changed;
  changes.disconnect();
  const state = worldState();
  return (
    !state.due &&
    state.waiting === 0 &&
    document.fonts.status !== "loading" &&
    (!moved || ++restless > RESTLESS)
  );
}
