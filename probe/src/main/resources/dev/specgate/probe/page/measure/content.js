// What elements show that is not in their children: pictures, widgets and the text of fields.
import { drawingPrint, pictureSlot, pixelPrint } from "./pictures.js";
import { widgetOf } from "./style.js";
import { canvas } from "./values.js";

export const LEAF =
  /^(img|canvas|video|audio|iframe|frame|embed|object|input|textarea|select|progress|meter)$/;

/**
 * @param {Element} element
 * @param {CSSStyleDeclaration} style
 * @param {Record<string, string>} values added to
 * @returns why its content cannot be seen into, if so
 */
export function readContent(element, style, values) {
  if (element instanceof HTMLImageElement) {
    const broken =
      element.naturalWidth === 0 && !/\.svg\b|^data:image\/svg/.test(element.currentSrc);
    values.image =
      broken || !element.currentSrc
        ? `broken ${element.alt}`.trim()
        : pictureSlot(element.currentSrc, element.naturalWidth ? element : undefined);
  } else if (element instanceof HTMLCanvasElement) {
    const print = pixelPrint(element, element.width, element.height);
    values.image = print ?? "unreadable";
    if (print === null) return "a canvas that is drawn elsewhere or holds another origin's picture";
  } else if (element instanceof SVGSVGElement && !element.ownerSVGElement) {
    values.image = drawingPrint(element);
  } else if (element instanceof SVGImageElement) {
    values.image = pictureSlot(new URL(element.href.baseVal, document.baseURI).href);
  } else if (element instanceof HTMLVideoElement) {
    values.image = element.poster ? pictureSlot(element.poster) : "video";
    values.state = element.controls ? "with controls" : "without controls";
    return "a video";
  } else if (/^(embed|object|audio)$/.test(element.localName)) {
    values.image = element.localName;
    return "embedded media";
  } else if (
    values.appearance ||
    (element instanceof HTMLInputElement && /color|date|time|month|week|file/.test(element.type))
  ) {
    values.state = stateOf(/** @type {HTMLInputElement} */ (element));
    if (isDark(style)) values["color-scheme"] = "dark";
  }
  return undefined;
}

/** @param {CSSStyleDeclaration} style */
export function isDark(style) {
  const meta = document.querySelector("meta[name=color-scheme]")?.getAttribute("content") ?? "";
  const scheme = style.colorScheme === "normal" ? meta : style.colorScheme;
  return (
    scheme.includes("dark") &&
    (!scheme.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches)
  );
}

/** @param {HTMLInputElement} widget */
function stateOf(widget) {
  const kind = widgetOf(widget) || widget.type;
  const ticked = widget.indeterminate ? "mixed" : widget.checked ? "checked" : "";
  const shown = /checkbox|radio/.test(kind)
    ? ticked
    : /range|progress|meter|color/.test(kind)
      ? widget.value
      : "";
  return [kind, shown, widget.disabled ? "disabled" : ""].filter((part) => part !== "").join(" ");
}

/**
 * The text of a field, and whether it is the placeholder.
 * @param {Element} element
 * @returns {[string, boolean]}
 */
export function fieldText(element) {
  if (element instanceof HTMLSelectElement) {
    const shown = element.multiple || element.size > 1 ? element.options : element.selectedOptions;
    return [[...shown].map((option) => option.label).join(" "), false];
  }
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement))
    return ["", false];
  if (/^(checkbox|radio|range|color|image)$/.test(element.type)) return ["", false];
  if (element.type === "password" && element.value)
    return ["•".repeat(element.value.length), false];
  const label = /^(submit|reset|file)$/.test(element.type) ? element.type : "";
  return element.value || label ? [element.value || label, false] : [element.placeholder, true];
}

/**
 * Where a field draws its text. Scripts cannot ask, so this lays it out as the browser does.
 * @param {Element} field
 * @param {DOMRect} box
 * @param {CSSStyleDeclaration} style
 * @param {string} text
 */
export function fieldTextBox(field, box, style, text) {
  /** @param {string} side */
  const inset = (side) =>
    parseFloat(style.getPropertyValue(`padding-${side}`)) +
    parseFloat(style.getPropertyValue(`border-${side}-width`));
  const room = box.width - inset("left") - inset("right");
  const size = parseFloat(style.fontSize);
  canvas().font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const width = Math.min(room, canvas().measureText(text).width);
  const atEnd =
    style.textAlign === "right" ||
    style.textAlign === (style.direction === "rtl" ? "start" : "end");
  const share = style.textAlign === "center" ? 0.5 : atEnd ? 1 : 0;
  const x = box.left + inset("left") + (parseFloat(style.textIndent) || 0) + (room - width) * share;
  const height =
    field.localName === "textarea"
      ? parseFloat(style.lineHeight) || size
      : box.height - inset("top") - inset("bottom");
  return new DOMRect(x, box.top + inset("top") + (height - size) / 2, width, size);
}
