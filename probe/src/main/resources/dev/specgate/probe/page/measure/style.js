// Reads the rows of the property table. Each row has a gate, which spares reading a value where
// it can have no effect, and so keeps values that nobody sees out of the lock.
import { withPictureSlots } from "./pictures.js";
import { effectiveTransform, paintedShadows, withPlainColours } from "./values.js";

/**
 * @typedef {{ name: string, initial: string, inherited: boolean, onlyPlaces: boolean }} Row
 * @typedef {Record<string, string>} Values
 *
 * @typedef {object} Subject
 * @property {Element} element
 * @property {string} tag
 * @property {string} pseudo empty for the element itself
 * @property {Subject | undefined} parent
 * @property {CSSStyleDeclaration} style
 * @property {string} display
 * @property {string} innerDisplay that of the box which holds its children
 * @property {string} parentDisplay
 * @property {boolean} visible
 * @property {boolean} transparent
 * @property {boolean} boxed whether it has a CSS box, which the inside of an SVG has not
 * @property {string} font
 * @property {boolean} ownFont whether that may differ from its parent's
 * @property {Values} values those read so far that differ from the initial or inherited ones
 * @property {boolean} passed whether it passed the gate of the row being read
 * @property {string} handed what its children inherit of that row
 * @property {StylePropertyMapReadOnly | undefined} typed
 * @property {string[] | undefined} borders their widths, as the shorthand lists them
 */

const SHAPE = /^(path|rect|circle|ellipse|line|polyline|polygon|use|text|tspan|textPath)$/;
const TEXTLESS = /^(path|rect|circle|ellipse|line|polyline|polygon)$/;
const CONTROL = /^(input|select|progress|meter)$/;
const WIDGET = /^(checkbox|radio|range|select-one|progress|meter)$/;

/** Their rows can also matter on an element that does not pass, such as a turned box's child. */
const NARROW_GATES = /^(transformed|control|widget)$/;

/** getComputedStyle gives the used pixels for these; we want what the author said, such as auto. */
const AS_DECLARED =
  /^(width|height|top|right|bottom|left|transform|transform-origin|(margin|padding)-\w+|grid-template-(rows|columns))$/;

/**
 * @param {Element} element
 * @param {string} pseudo
 * @param {CSSStyleDeclaration} style
 * @param {string} display
 * @param {Subject | undefined} parent
 * @returns {Subject}
 */
export function subjectOf(element, pseudo, style, display, parent) {
  const drawn = element instanceof SVGElement && element.ownerSVGElement !== null;
  const parentDisplay = parent?.innerDisplay ?? "";
  return {
    element,
    tag: element.localName,
    pseudo,
    parent,
    style,
    display,
    innerDisplay: display === "contents" ? parentDisplay : display,
    parentDisplay,
    visible: style.visibility === "visible",
    transparent: style.opacity === "0",
    boxed: display !== "contents" && !drawn,
    font: "",
    ownFont: false,
    values: {},
    passed: false,
    handed: "",
    typed: undefined,
    borders: undefined,
  };
}

/**
 * @param {Subject} s
 * @param {string} name
 */
function declared(s, name) {
  if (s.pseudo) return s.style.getPropertyValue(name);
  return String((s.typed ??= s.element.computedStyleMap()).get(name));
}

/** @param {Element} element */
export function widgetOf(element) {
  const kind =
    element instanceof HTMLInputElement || element instanceof HTMLSelectElement
      ? element.type
      : element.localName;
  return WIDGET.test(kind) ? kind : "";
}

/**
 * @param {Subject} s
 * @param {number} side clockwise from the top
 */
function hasBorder(s, side) {
  if (!s.boxed) return false;
  const widths = (s.borders ??= s.style.borderWidth.split(" "));
  return (widths[side] ?? widths[side - 2] ?? widths[0]) !== "0px";
}

/** @param {Subject} s */
const bordered = (s) =>
  s.boxed &&
  (s.values["border-top-width"] ||
    s.values["border-right-width"] ||
    s.values["border-bottom-width"] ||
    s.values["border-left-width"]);
/** @param {Subject} s */
const isShape = (s) => s.visible && !s.boxed && SHAPE.test(s.tag);
/** @param {Subject} s */
const hasColumns = (s) =>
  s.boxed && s.display === "block" && !/^auto( auto)?$/.test(s.style.columns);

/** @type {Record<string, (s: Subject) => unknown>} */
const GATES = {
  always: () => true,
  font: (s) => s.ownFont,
  text: (s) => s.boxed || !TEXTLESS.test(s.tag),
  decoration: (s) => GATES.text(s) && s.style.textDecorationLine !== "none",
  visible: (s) => s.visible && s.boxed,
  backgroundImage: (s) => s.visible && s.boxed && s.style.backgroundImage !== "none",
  background: (s) => s.values["background-color"] || s.values["background-image"],
  emphasis: (s) => s.values["text-emphasis-style"],
  field: (s) => s.tag === "input" && s.element instanceof HTMLInputElement,
  borderTop: (s) => hasBorder(s, 0),
  borderRight: (s) => hasBorder(s, 1),
  borderBottom: (s) => hasBorder(s, 2),
  borderLeft: (s) => hasBorder(s, 3),
  border: (s) => bordered(s) && s.style.borderImageSource !== "none",
  radius: (s) => s.boxed && s.style.borderRadius !== "0px",
  outline: (s) => s.visible && s.style.outlineStyle !== "none" && s.style.outlineWidth !== "0px",
  columns: hasColumns,
  overflow: (s) => s.boxed && s.style.overflow !== "visible",
  picture: (s) => !s.pseudo && /^(img|video|canvas)$/.test(s.tag),
  control: (s) => !s.pseudo && CONTROL.test(s.tag) && widgetOf(s.element),
  widget: (s) => s.values.appearance,
  marker: (s) => s.pseudo === "::marker",
  shape: isShape,
  fill: (s) => s.values.fill,
  stroke: (s) => s.values.stroke,
  mask: (s) => s.style.maskImage !== "none",
  box: (s) => s.display !== "contents",
  sized: ({ values: v }) =>
    v.width ||
    v.height ||
    v["min-width"] ||
    v["min-height"] ||
    v["max-width"] ||
    v["max-height"] ||
    v["flex-basis"] ||
    v["aspect-ratio"],
  transformed: (s) => s.values.transform || s.values.rotate || s.values.scale,
  positioned: (s) => s.values.position,
  flex: (s) => s.display.endsWith("flex"),
  grid: (s) => s.display.endsWith("grid"),
  container: (s) => s.display.endsWith("flex") || s.display.endsWith("grid"),
  gaps: (s) => GATES.container(s) || s.values.columns,
  item: (s) => s.parentDisplay.endsWith("flex") || s.parentDisplay.endsWith("grid"),
  gridItem: (s) => s.parentDisplay.endsWith("grid"),
  padding: (s) => s.boxed && s.style.padding !== "0px",
  margin: (s) => s.boxed && s.style.margin !== "0px",
  inline: (s) => s.display.startsWith("inline") || s.display === "table-cell",
  table: (s) => s.display.endsWith("table"),
};

/**
 * Only for a flex or grid item in the flow is zero not the same as auto.
 * @param {string} value
 * @param {Subject} s
 */
const leastSize = (value, s) =>
  value === "0px" && (!GATES.item(s) || /absolute|fixed/.test(s.values.position)) ? "auto" : value;

/** @type {Record<string, (value: string, s: Subject) => string>} */
const SPELLINGS = {
  "box-shadow": paintedShadows,
  "text-shadow": paintedShadows,
  transform: effectiveTransform,
  rotate: (value) => (value === "0deg" ? "none" : value),
  scale: (value) => (value === "1" ? "none" : value),
  translate: (value) => (value === "0px" ? "none" : value),
  "letter-spacing": (value) => (value === "0px" ? "normal" : value),
  "min-width": leastSize,
  "min-height": leastSize,
  contain: (value) => (/paint|content|strict/.test(value) ? value : "none"),
  "-webkit-text-fill-color": (value, s) => (value === s.style.color ? "currentcolor" : value),
  "-webkit-text-stroke": (value) => (value.startsWith("0px") ? "none" : value),
  "column-rule": (value, s) => (s.style.columnRuleStyle === "none" ? "none" : value),
  "corner-shape": (value) => (value === "" || value === "superellipse(1)" ? "round" : value),
  "background-position": (value) => value.replaceAll(/\b0px/g, "0%"),
  appearance: (value) => (value === "none" ? value : "auto"),
};

/** @type {[gate: string, rows: Row[]][]} */
let groups = [];
/** @type {Values} */
let initials = {};

/** @param {[gate: string, rows: Row[]][]} table */
export function useTable(table) {
  groups = table;
  initials = Object.fromEntries(
    table.flatMap(([, rows]) =>
      rows.filter((row) => row.inherited).map((row) => [row.name, row.initial]),
    ),
  );
}

/**
 * Whether a row of the table reads this property for every element that it can affect.
 * @param {string} name a longhand
 */
export function isListed(name) {
  return (
    name === "text-wrap-mode" ||
    groups.some(
      ([gate, rows]) =>
        !NARROW_GATES.test(gate) &&
        rows.some(
          (row) =>
            name === row.name || (name.startsWith(`${row.name}-`) && row.name !== "transform"),
        ),
    )
  );
}

/** What the root inherits. */
export function initialValues() {
  return initials;
}

/**
 * Fills the values of all subjects, one row at a time: the browser answers much faster when it is
 * asked the same thing again and again.
 * @param {Subject[]} subjects parents first
 * @param {{ framed: boolean, glance: boolean }} options whether the root must spell out all that it
 *   would inherit, and whether to leave out the rows that only place things
 */
export function readStyles(subjects, { framed, glance }) {
  for (const s of subjects) {
    s.font = s.style.font;
    s.ownFont = s.font === "" || s.font !== s.parent?.font;
  }
  for (const [gate, all] of groups) {
    const rows = all.filter((row) => !(glance && row.onlyPlaces));
    const passed = rows.length > 0 ? subjects.filter(GATES[gate]) : [];
    if (passed.length === 0) continue;
    if (rows.some((row) => row.inherited)) mark(subjects, passed);
    for (const row of rows) {
      if (row.inherited) readInherited(subjects, row, framed ? "" : row.initial);
      else readOwn(passed, row);
    }
  }
  subjects.filter(GATES.transformed).forEach(addMatrix);
}

/**
 * @param {Subject[]} subjects
 * @param {Subject[]} passed
 */
function mark(subjects, passed) {
  for (const s of subjects) s.passed = false;
  for (const s of passed) s.passed = true;
}

/**
 * @param {Subject[]} subjects
 * @param {Row} row
 */
function readOwn(subjects, row) {
  const { name, initial } = row;
  const typed = AS_DECLARED.test(name);
  for (let i = 0; i < subjects.length; i++) {
    const s = subjects[i];
    const value = typed ? declared(s, name) : s.style.getPropertyValue(name);
    if (value !== initial) record(s, row, value, initial);
  }
}

/**
 * @param {Subject[]} subjects
 * @param {Row} row
 * @param {string} outermost what the root inherits
 */
function readInherited(subjects, row, outermost) {
  const { name } = row;
  for (let i = 0; i < subjects.length; i++) {
    const s = subjects[i];
    const base = s.parent ? s.parent.handed : outermost;
    s.handed = base;
    if (!s.passed) continue;
    const value = s.style.getPropertyValue(name);
    if (value !== base) s.handed = record(s, row, value, base);
  }
}

/**
 * Keeps a value unless it spells `base`, and returns the one that holds.
 * @param {Subject} s
 * @param {Row} row
 * @param {string} computed
 * @param {string} base
 */
function record(s, { name, initial }, computed, base) {
  const spell = computed === initial ? undefined : SPELLINGS[name];
  let value = spell ? spell(computed, s) : computed;
  if (value === base) return base;
  if (value.includes("url(")) value = withPictureSlots(value);
  value = withPlainColours(value);
  if (value === base || value === "") return base;
  s.values[name] = value;
  return value;
}

/** @param {Subject} subject */
function addMatrix({ style, values }) {
  const angle = style.rotate.split(" ");
  const axis =
    angle.length === 4 ? `3d(${angle.slice(0, 3)},` : `${angle.length === 2 ? angle[0] : ""}(`;
  const parts = [
    values.rotate ? `rotate${axis}${angle.at(-1)})` : "",
    values.scale ? `scale(${style.scale.split(" ").slice(0, 2)})` : "",
    values.transform && style.transform !== "none" ? style.transform : "",
  ];
  const { a, b, c, d } = new DOMMatrix(parts.join(" ").trim() || "none");
  const matrix = [a, b, c, d].map((n) => Math.round(n * 1000) / 1000).join(" ");
  if (matrix !== "1 0 0 1") values.matrix = matrix;
}
