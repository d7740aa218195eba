// Pictures are known by their pixels, never by their URL.
import { CANVAS, canvas, hash, SLOT } from "./values.js";

/** Larger pictures are read scaled down, which a change of any visible size survives. */
const LONGEST_SIDE = 1024;
/** Small vector images are drawn larger, as a page may draw them. */
const VECTOR_SIDE = 128;

/** Marks the address of a shape in another file among the wanted pictures. */
const SPRITE = "sprite:";

/** @type {Map<string, { slot: number, image: HTMLImageElement | undefined }>} */
let wanted = new Map();

export function forgetPictures() {
  wanted = new Map();
}

export function wantedPictures() {
  return [...wanted.keys()];
}

/**
 * A slot for the fingerprint, which the caller fills in: it remembers them from page to page.
 * @param {string} url
 * @param {HTMLImageElement} [image]
 */
export function pictureSlot(url, image) {
  if (!wanted.has(url)) wanted.set(url, { slot: wanted.size, image });
  return `${SLOT}${wanted.get(url)?.slot}${SLOT}`;
}

/** @param {string} value */
export function withPictureSlots(value) {
  return value.replace(/url\("((?:[^"\\]|\\.)*)"\)/g, (_all, quoted) => {
    const url = quoted.replace(
      /\\([\da-f]{1,6} ?|.)/gi,
      (/** @type {string} */ _escape, /** @type {string} */ code) =>
        /^[\da-f]/i.test(code) ? String.fromCodePoint(parseInt(code, 16)) : code,
    );
    const local = url.startsWith("#") ? document.getElementById(url.slice(1)) : null;
    return `image(${url.startsWith("#") ? drawingPrint(local) : pictureSlot(url)})`;
  });
}

/**
 * Null when the pixels belong to another origin.
 * @param {CanvasImageSource} source
 * @param {number} width
 * @param {number} height
 */
export function pixelPrint(source, width, height, least = 1) {
  if (width === 0 || height === 0) return "empty";
  const longest = Math.max(width, height);
  const scale = Math.min(LONGEST_SIDE, Math.max(least, longest)) / longest;
  // A fresh canvas each time: one that has drawn a foreign picture stays unreadable.
  const surface = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    surface.getContext("2d", { willReadFrequently: true })
  );
  try {
    context.imageSmoothingQuality = "medium";
    context.drawImage(source, 0, 0, surface.width, surface.height);
    const pixels = context.getImageData(0, 0, surface.width, surface.height).data;
    return `${width}×${height} ${hash(new Int32Array(pixels.buffer))}`;
  } catch {
    return null;
  }
}

/** @param {string[]} urls */
export function picturePrints(urls) {
  return Promise.all(
    urls.map(async (url) => {
      if (url.startsWith(SPRITE)) return spritePrint(url.slice(SPRITE.length));
      let image = wanted.get(url)?.image;
      if (!image) {
        const fresh = (image = new Image());
        const loaded = await new Promise((resolve) => {
          fresh.onload = () => resolve(true);
          fresh.onerror = () => resolve(false);
          fresh.src = url;
        });
        if (!loaded) return "broken";
      }
      const vector = /\.svg\b|^data:image\/svg/.test(url);
      return (
        (vector && (await animatedPrint(url))) ||
        pixelPrint(
          image,
          image.naturalWidth || 300,
          image.naturalHeight || 150,
          vector ? VECTOR_SIDE : 1,
        )
      );
    }),
  );
}

/**
 * The pixels of an SVG file that moves depend on the moment, so its text stands for them.
 * @param {string} url
 */
async function animatedPrint(url) {
  const response = await fetch(url, { cache: "force-cache" }).catch(() => undefined);
  const text = (await response?.text()) ?? "";
  return (
    /repeatCount\s*=\s*.indefinite|animation[^;}]*infinite/.test(text) && `animated ${hash(text)}`
  );
}

/**
 * Where the page's policy forbids reading the file, the shape's name stands for it.
 * @param {string} url
 * @returns {Promise<string>}
 */
function spritePrint(url) {
  const name = decodeURIComponent(new URL(url).hash.slice(1));
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.onloadend = () => {
      const shape = request.responseXML?.getElementById(name);
      resolve(hash(shape ? drawingPrint(shape).split(SLOT)[0] : name));
    };
    request.open("GET", url);
    request.responseType = "document";
    request.send();
  });
}

/** @type {Map<string, string>} */
const glyphs = new Map();

/**
 * @param {string} text
 * @param {string} font without a size, as `style weight | family`
 */
export function glyphPrint(text, font) {
  let known = glyphs.get(text + font);
  if (known === undefined) {
    const context = canvas();
    context.clearRect(0, 0, CANVAS, CANVAS);
    context.fillStyle = "#000";
    context.font = font.replace("|", "32px");
    context.fillText(text, 2, 34);
    known = `glyph ${hash(new Int32Array(context.getImageData(0, 0, CANVAS, CANVAS).data.buffer))}`;
    glyphs.set(text + font, known);
  }
  return known;
}

const NOT_DRAWN = /^(title|desc|metadata|style|script|foreignObject)$/;
const NOT_SHAPE =
  /^(id|class|style|role|tabindex|focusable|version|color|opacity|display|visibility|overflow|cursor|pointer-events)$|^(data|aria|xmlns|xml|fill|stroke|font|on|_)/;
const DEFINITION = /Gradient$|^(defs|symbol|pattern|marker|mask|clipPath|filter)$/;

/**
 * A fingerprint of an SVG's shapes. The paint of those drawn in place is measured like any
 * element's; the paint of those that are only referred to is part of the fingerprint.
 * @param {Element | null} root
 */
export function drawingPrint(root) {
  /** @type {string[]} */
  const parts = [];
  const seen = new Set();
  let sprites = "";
  /**
   * @param {Element} element
   * @param {boolean} referred
   */
  const describe = (element, referred) => {
    if (NOT_DRAWN.test(element.localName) || (referred && seen.has(element))) return;
    seen.add(element);
    const own = [];
    for (const { name, value } of element.attributes) {
      const placing = element === root && root.localName === "svg" && /^(width|height)$/.test(name);
      if (/^(xlink:)?href$/.test(name) && element.localName !== "a") {
        const scope = /** @type {Document} */ (element.getRootNode());
        const target = value.startsWith("#") ? scope.getElementById(value.slice(1)) : null;
        if (target) describe(target, true);
        else if (
          element.localName === "use" &&
          !value.startsWith("#") &&
          URL.canParse(value, document.baseURI)
        )
          sprites += ` ${pictureSlot(SPRITE + new URL(value, document.baseURI))}`;
      } else if (
        !placing &&
        (!NOT_SHAPE.test(name) || (referred && /^(fill|stroke|style|opacity)/.test(name)))
      ) {
        const numbers = value
          .replace(/url\([^)]*\)/g, "url")
          .replace(/-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?/g, (n) => ` ${Math.round(+n * 1000)} `);
        own.push(name + numbers.replace(/[\s,]+/g, " "));
      }
    }
    if (element.localName === "stop" && element.ownerDocument === document)
      own.push(getComputedStyle(element).stopColor, getComputedStyle(element).stopOpacity);
    if (own.length > 0) parts.push(element.localName, ...own.sort());
    for (const child of element.children) {
      // A definition counts where a shape refers to it.
      if (referred || !DEFINITION.test(child.localName)) describe(child, referred);
    }
  };
  if (root) describe(root, root.localName !== "svg");
  return `drawing ${hash(parts.join())}${sprites}`;
}
