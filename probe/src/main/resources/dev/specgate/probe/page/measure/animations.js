// Stops CSS, Web and SVG animations, and describes the endless ones, which no picture shows.
import { allRoots } from "./roots.js";
import { hash, withPlainColours } from "./values.js";

const LONGEST_DESCRIPTION = 160;
const NOT_VALUES = /^(offset|computedOffset|easing|composite)$/;

/** @type {Set<Animation>} those that would be running, had they not been stopped here */
const rewound = new Set();

/** @param {Animation} animation */
const effectOf = (animation) => /** @type {KeyframeEffect} */ (animation.effect);

/** @type {Set<Animation>} those that scrolling drives */
const scrollDriven = new Set();

/**
 * Runs an animation that scrolling drives to its end, if its element cannot be seen before that.
 * @param {Animation} animation
 * @returns whether it did
 */
function reveal(animation) {
  const effect = effectOf(animation);
  if (!animation.timeline || !effect?.target) return false;
  scrollDriven.add(animation);
  const { opacity, visibility } = getComputedStyle(effect.target, effect.pseudoElement);
  const { width, height } = effect.target.getBoundingClientRect();
  if (opacity !== "0" && visibility === "visible" && width * height > 0) return false;
  animation.timeline = document.timeline;
  effect.updateTiming({ duration: 1, iterations: 1, fill: "both" });
  animation.finish();
  return true;
}

/**
 * Ends finite animations, which keeps their last state, and rewinds endless ones.
 * @returns whether any was running
 */
export function stopAnimations(roots = allRoots()) {
  let stopped = false;
  for (const root of roots) {
    for (const animation of root.getAnimations()) {
      if (animation.timeline !== document.timeline) {
        stopped = reveal(animation) || stopped;
        continue;
      }
      if (animation.playState !== "running") continue;
      stopped = true;
      if (
        animation.effect?.getComputedTiming().endTime === Infinity ||
        animation.playbackRate === 0
      ) {
        rewound.add(animation);
        animation.pause();
        animation.currentTime = 0;
      } else {
        animation.finish();
      }
    }
    for (const svg of root.querySelectorAll(
      "svg:has(animate, animateTransform, animateMotion, set)",
    )) {
      /** @type {SVGSVGElement} */ (svg).pauseAnimations();
      /** @type {SVGSVGElement} */ (svg).setCurrentTime(
        svg.querySelector("[repeatCount=indefinite]") ? 0 : 3600,
      );
    }
    for (const marquee of root.querySelectorAll("marquee")) marquee.stop();
  }
  return stopped;
}

/**
 * Such as "1s linear: 100% transform rotate(360deg)". Its name is no part of how it looks.
 * @param {Animation} animation
 */
function describe(animation) {
  const effect = effectOf(animation);
  const { duration, delay, direction, easing } = effect.getComputedTiming();
  const frames = effect.getKeyframes();
  const timing = [
    scrollDriven.has(animation) ? "on scrolling" : `${Number(duration) / 1000}s`,
    ...new Set([easing, ...frames.map((frame) => frame.easing)].filter((one) => one !== "linear")),
    delay ? `after ${delay / 1000}s` : "",
    direction === "normal" ? "" : direction,
  ];
  const values = frames.map((frame) =>
    Object.keys(frame)
      .filter(
        (name) => !NOT_VALUES.test(name) && frames.some((other) => other[name] !== frame[name]),
      )
      .sort()
      .reduce(
        (text, name) => `${text} ${name.replace(/[A-Z]/g, "-$&").toLowerCase()} ${frame[name]}`,
        `${Math.round(frame.computedOffset * 1000) / 10}%`,
      ),
  );
  return withPlainColours(`${timing.filter(Boolean).join(" ")}: ${values.join(", ")}`);
}

/** @param {Element} animation one of SVG's own */
function describeElement(animation) {
  return [...animation.attributes]
    .filter(({ name }) => !/^(id|class)$/.test(name))
    .map(({ name, value }) => `${name} ${value}`)
    .sort()
    .join(" ");
}

/** @param {import("./lines.js").Line[]} lines whose values are added to */
export function readAnimations(lines) {
  const effects = Map.groupBy(
    [...rewound]
      .filter(({ playState, playbackRate }) => playState === "paused" && playbackRate !== 0)
      .concat([...scrollDriven].filter(({ playState }) => playState !== "idle")),
    (animation) => effectOf(animation).target,
  );
  for (const { kind, element, pseudo, subject, values } of lines) {
    if (kind === "text" || kind === "ignored" || (subject.tag !== "svg" && !effects.has(element)))
      continue;
    const text = [
      ...(effects.get(element) ?? [])
        .filter((animation) => (effectOf(animation).pseudoElement ?? "") === pseudo)
        .map(describe),
      ...(subject.tag === "svg"
        ? [...element.querySelectorAll("[repeatCount=indefinite]")].map(describeElement)
        : []),
    ]
      .join("; ")
      .replaceAll(/url\([^)]*\)/g, "url()");
    if (text)
      values.animation =
        text.length > LONGEST_DESCRIPTION
          ? `${text.slice(0, LONGEST_DESCRIPTION).toWellFormed()}… ${hash(text)}`
          : text;
  }
}
