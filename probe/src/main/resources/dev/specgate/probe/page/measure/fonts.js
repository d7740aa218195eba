import { canvas, hash } from "./values.js";

const SAMPLES = ["Hamburgefonstiv 0123456789", "Qg", "R&?", "ay"];

/**
 * The metrics of some sample text: equal for two family lists that resolve to the same font.
 * @param {string} font
 */
export function metricsOf(font, samples = SAMPLES) {
  const context = canvas();
  context.font = font;
  return samples
    .map((sample) => {
      const m = context.measureText(sample);
      return [
        m.width,
        m.actualBoundingBoxLeft,
        m.actualBoundingBoxRight,
        m.actualBoundingBoxAscent,
        m.actualBoundingBoxDescent,
      ].map((n) => n.toFixed(2));
    })
    .join();
}

/** @param {string} family */
const bare = (family) =>
  family
    .trim()
    .replace(/^["']|["']$/g, "")
    .toLowerCase();

/** @param {string} font without a size, as `style weight | family` */
export async function facePrint(font) {
  const sized = font.replace("|", "100px");
  const families = font
    .slice(font.indexOf("|") + 1)
    .split(",")
    .map(bare);
  const web = [...document.fonts].some((face) => families.includes(bare(face.family)));
  try {
    // Text in another script leaves the Latin part of a split font unloaded.
    if (web && !document.fonts.check(sized, SAMPLES[0]))
      await document.fonts.load(sized, SAMPLES[0]);
  } catch {
    // The fallback is what the page shows, and what is measured below.
  }
  return `${web ? "web" : "system"} ${hash(metricsOf(sized))}`;
}

/** The families of the web fonts that failed. One with only local() sources may well be absent. */
export function failedFonts() {
  const failed = [...document.fonts]
    .filter((face) => face.status === "error")
    .map((face) => bare(face.family));
  const local = new Set();
  for (const sheet of failed.length > 0 ? document.styleSheets : []) {
    try {
      for (const rule of sheet.cssRules) {
        if (rule instanceof CSSFontFaceRule && !rule.cssText.includes("url("))
          local.add(bare(rule.style.getPropertyValue("font-family")));
      }
    } catch {
      // Another origin's sheet cannot be read.
    }
  }
  return [...new Set(failed)].filter((family) => !local.has(family));
}
