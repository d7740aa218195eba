// Computed values in one spelling, whichever way the author wrote them.

const COLOUR = /\b(?:rgba?|color|oklch|oklab|lch|lab)\([^()]*\)/g;
const NO_OP =
  /\b(?:translate(?:[XYZ]|3d)?\((?:0(?:px|%)?(?:, )?)+\)|(?:rotate|skew)[XYZ]?\((?:0deg(?:, )?)+\)|scale(?:[XYZ]|3d)?\((?:1(?:, )?)+\)|matrix\(1, 0, 0, 1, 0, 0\))/g;

/** Brackets the number of a value that is filled in later. Page text never holds it. */
export const SLOT = "\uFFFF";

/** The side of the shared canvas, which holds one icon. */
export const CANVAS = 40;

/** @type {Map<string, string>} */
const colours = new Map();
/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let scratch;

/** A canvas for reading colours, fonts and pictures. */
export function canvas() {
  scratch ??= /** @type {OffscreenCanvasRenderingContext2D} */ (
    new OffscreenCanvas(CANVAS, CANVAS).getContext("2d", { willReadFrequently: true })
  );
  return scratch;
}

/** @param {string} value in any colour space */
function colour(value) {
  let known = colours.get(value);
  if (known !== undefined) return known;
  const legacy = value.startsWith("rgb");
  if (!legacy) canvas().fillStyle = `color(from ${value} srgb r g b / alpha)`;
  const text = legacy ? value : String(canvas().fillStyle);
  const [r, g, b, alpha = 1] = (text.match(/-?[\d.]+(?:e-?\d+)?|none/g) ?? []).map(
    (n) => Number(n) || 0,
  );
  const rgb = [r, g, b].map((n) => Math.round(Math.min(255, Math.max(0, legacy ? n : n * 255))));
  if (alpha >= 1) known = `#${rgb.map((n) => n.toString(16).padStart(2, "0")).join("")}`;
  else
    known =
      alpha <= 0 ? "transparent" : `rgba(${rgb.join(", ")}, ${Math.round(alpha * 1000) / 1000})`;
  colours.set(value, known);
  return known;
}

/** @param {string} value */
export function withPlainColours(value) {
  return colours.get(value) ?? (value.includes("(") ? value.replace(COLOUR, colour) : value);
}

/**
 * Without the shadows that paint nothing, which utility frameworks leave as placeholders.
 * @param {string} value
 */
export function paintedShadows(value) {
  const shadows = withPlainColours(value).split(/,\s*(?![^()]*\))/);
  return (
    shadows
      .filter((shadow) => !/^transparent|^\S.*? 0px 0px 0px 0px( inset)?$/.test(shadow))
      .join(", ") || "none"
  );
}

/** @param {string} value */
export function effectiveTransform(value) {
  return value.replace(NO_OP, "").replace(/\s+/g, " ").trim() || "none";
}

/** @param {number} value */
export function rounded(value) {
  return Math.round(value * 100) / 100;
}

/**
 * A 53-bit hash, in base 36.
 * @param {ArrayLike<number> | string} data
 */
export function hash(data) {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < data.length; i++) {
    const word = typeof data === "string" ? data.charCodeAt(i) : data[i];
    low = Math.imul(low ^ word, 0x01000193) ^ (low >>> 15);
    high = Math.imul(high + word, 0x85ebca6b) ^ (high >>> 13);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}
