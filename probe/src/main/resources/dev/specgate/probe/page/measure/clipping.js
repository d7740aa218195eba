// Which part of the page each element can show in.

/**
 * @typedef {{ left: number, top: number, right: number, bottom: number }} Area
 * @typedef {{ flow: Area, absolute: Area, fixed: Area }} Clips what limits a child, by its position
 */

/** @type {Area} */
const NOWHERE = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

/** @returns {Clips} */
export function pageClips() {
  const rtl = getComputedStyle(document.body ?? document.documentElement).direction === "rtl";
  const page = {
    left: rtl ? -Infinity : -scrollX,
    top: -scrollY,
    right: Infinity,
    bottom: Infinity,
  };
  return {
    flow: page,
    absolute: page,
    fixed: { left: 0, top: 0, right: innerWidth, bottom: innerHeight },
  };
}

/**
 * @param {Area} box
 * @param {Area} area
 */
export function outside(box, area) {
  const slack = box.right > box.left && box.bottom > box.top ? 0.01 : -0.01;
  return (
    box.right < area.left + slack ||
    box.left > area.right - slack ||
    box.bottom < area.top + slack ||
    box.top > area.bottom - slack
  );
}

/**
 * @param {Clips} clips
 * @param {Record<string, string>} values
 */
export function areaOf(clips, values) {
  // The two ways to keep an element for screen readers alone.
  if (
    /^rect\((\d+px), (\d+px), \1, \2\)$/.test(values.clip ?? "") ||
    /^inset\((50|100)%\)$/.test(values["clip-path"] ?? "")
  )
    return NOWHERE;
  return values.position === "fixed"
    ? clips.fixed
    : values.position === "absolute"
      ? clips.absolute
      : clips.flow;
}

/**
 * @param {Clips} clips those of the element's parent
 * @param {Record<string, string>} values
 * @param {Area} box
 * @param {boolean} canClip
 * @returns {Clips}
 */
export function clipsInside(clips, values, box, canClip) {
  const own = areaOf(clips, values);
  if (own === NOWHERE) return { flow: own, absolute: own, fixed: own };
  let flow = own;
  if (canClip && (values["overflow-x"] || values["overflow-y"])) {
    const [left, right] = span(values["overflow-x"], box.left, box.right, own.left, own.right);
    const [top, bottom] = span(values["overflow-y"], box.top, box.bottom, own.top, own.bottom);
    flow =
      outside(box, own) || box.right - box.left <= 1 || box.bottom - box.top <= 0
        ? NOWHERE
        : { left, top, right, bottom };
  }
  const holdsFixed =
    values.transform ||
    values.translate ||
    values.matrix ||
    values.filter ||
    values["backdrop-filter"];
  return {
    flow,
    absolute: values.position || holdsFixed ? flow : clips.absolute,
    fixed: holdsFixed ? flow : clips.fixed,
  };
}

/**
 * Whatever a scroller holds can be brought into view.
 * @param {string | undefined} overflow
 * @param {number} start
 * @param {number} end
 * @param {number} outerStart
 * @param {number} outerEnd
 */
function span(overflow, start, end, outerStart, outerEnd) {
  if (overflow === undefined) return [outerStart, outerEnd];
  if (overflow === "auto" || overflow === "scroll") return [-Infinity, Infinity];
  return [Math.max(start, outerStart), Math.min(end, outerEnd)];
}
