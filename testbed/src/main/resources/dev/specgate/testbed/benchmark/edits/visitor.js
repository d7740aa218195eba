// The half of Visitor.java that runs in the page, before the page's own scripts.
(() => {
  // A whole-page screenshot resizes the viewport for a moment, and some pages fold their menus.
  addEventListener("resize", (event) => event.stopImmediatePropagation());

  // That moment would also start transitions. And the caret blinks.
  const stillness = new CSSStyleSheet();
  stillness.replaceSync(`
    *, ::before, ::after { transition: none !important }
    input, textarea { caret-color: transparent !important }`);
  document.adoptedStyleSheets = [stillness];

  let changed = false;
  new MutationObserver(() => (changed = true)).observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
  });

  /** The page's scrolling element, then each box that can be scrolled. */
  let scrollers = [];
  /** The box that the wheel was last aimed at, and whether it has moved since. */
  let aimed = null;
  addEventListener(
    "scroll",
    ({ target }) => {
      if (aimed?.box === (target.scrollingElement ?? target)) aimed.moved = true;
    },
    { capture: true },
  );

  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const isEndless = (animation) => animation.effect.getComputedTiming().endTime === Infinity;

  /** Finishes finite animations, and holds endless ones at the given moment. */
  function seekAnimations(millis) {
    for (const animation of document.getAnimations()) {
      if (isEndless(animation)) {
        animation.pause();
        animation.currentTime = millis;
      } else {
        animation.finish();
      }
    }
  }

  /** Waits until that many frames in a row pass without a script changing the document. */
  async function rest(quietFrames) {
    for (let frame = 0, quiet = 0; quiet < quietFrames && frame < 60; frame++) {
      changed = false;
      await nextFrame();
      seekAnimations(0);
      await document.fonts.ready;
      quiet = changed ? 0 : quiet + 1;
    }
  }

  function roomToScroll(box, direction) {
    return direction === "down"
      ? box.scrollHeight - box.clientHeight
      : box.scrollWidth - box.clientWidth;
  }

  function canScroll(box, direction) {
    const style = getComputedStyle(box);
    const overflow = direction === "down" ? style.overflowY : style.overflowX;
    return /auto|scroll/.test(overflow) && roomToScroll(box, direction) > 0;
  }

  /** The box that a wheel over the element would scroll. */
  function scrollerAt(element, direction) {
    for (let box = element; box; box = box.parentElement) {
      if (scrollers.indexOf(box) > 0 && canScroll(box, direction)) return box;
    }
    return scrollers[0];
  }

  function isPinned(element) {
    const style = getComputedStyle(element);
    return /fixed|sticky/.test(style.position) || style.backgroundAttachment.includes("fixed");
  }

  async function arrive() {
    await rest(document.scripts.length > 0 ? 3 : 1);
    const { documentElement: root, body } = document;
    const rendered = [...document.querySelectorAll("*")].filter((each) => each.checkVisibility());
    const overflows = [root, body].map((each) => getComputedStyle(each).overflow);
    // The body's overflow is the page's, unless the root has one of its own.
    const isPage = (box) => box === root || (box === body && overflows[0] === "visible");
    scrollers = [
      document.scrollingElement,
      ...rendered.filter(
        (box) => !isPage(box) && (canScroll(box, "down") || canScroll(box, "right")),
      ),
    ];
    // A field with autofocus scrolls the page.
    scrollTo({ top: 0, left: 0, behavior: "instant" });
    return {
      pinned: rendered.filter(isPinned).length,
      scrollers: scrollers.length - 1,
      endlessAnimations: document.getAnimations().filter(isEndless).length,
      pageOverflow: overflows.join(),
    };
  }

  function pageSize() {
    const width = Math.max(document.scrollingElement.scrollWidth, innerWidth);
    const height = Math.max(document.scrollingElement.scrollHeight, innerHeight);
    return { width, height, fitsViewport: width === innerWidth && height === innerHeight };
  }

  /** A point in the viewport where the wheel reaches the box, if there is one. */
  function pointOver(box, direction) {
    const area =
      box === scrollers[0] ? new DOMRect(0, 0, Infinity, Infinity) : box.getBoundingClientRect();
    const [left, right] = [Math.max(area.left, 0), Math.min(area.right, innerWidth)];
    const [top, bottom] = [Math.max(area.top, 0), Math.min(area.bottom, innerHeight)];
    const shares = [0.5, 0.25, 0.75, 0.02, 0.98];
    return shares
      .flatMap((across) =>
        shares.map((down) => ({
          x: Math.floor(left + (right - left) * across),
          y: Math.floor(top + (bottom - top) * down),
        })),
      )
      .find(({ x, y }) => scrollerAt(document.elementFromPoint(x, y), direction) === box);
  }

  /** The DevTools event that scrolls a box by nearly its size, or null if it can go no further. */
  async function aimWheel(number, direction) {
    const box = scrollers[number];
    const down = direction === "down";
    const room = roomToScroll(box, direction) - (down ? box.scrollTop : box.scrollLeft);
    if (room < 1) return null;
    if (aimed?.box !== box || aimed.direction !== direction) {
      scrollers.forEach((each) => each.scrollTo({ top: 0, left: 0, behavior: "instant" }));
      if (number > 0) box.scrollIntoView({ block: "center", behavior: "instant" });
      await rest(2);
    }
    aimed = { box, direction, moved: false };
    const point = pointOver(box, direction);
    if (!point) return null;
    const size = down
      ? Math.min(box.clientHeight, innerHeight)
      : Math.min(box.clientWidth, innerWidth);
    const step = Math.min(room, Math.ceil(size * 0.9));
    return { type: "mouseWheel", ...point, deltaX: down ? 0 : step, deltaY: down ? step : 0 };
  }

  /** Whether the last turn of the wheel moved its box. */
  async function awaitScroll() {
    for (let frame = 0; frame < 10 && !aimed.moved; frame++) await nextFrame();
    await rest(document.scripts.length > 0 ? 2 : 1);
    return aimed.moved;
  }

  /** A rule for a pseudo-element counts as one for the element that has it. */
  function select(selector) {
    const pseudoElement = /(^|[\s,>+~])?(?:::[\w-]+|:(?:before|after)\b)/g;
    try {
      return [
        ...document.querySelectorAll(
          selector.replace(pseudoElement, (match, start, offset) =>
            start !== undefined || offset === 0 ? `${start ?? ""}*` : "",
          ),
        ),
      ];
    } catch {
      // The percentages of keyframes, and selectors for other browsers.
      return [];
    }
  }

  function matchRules(rules) {
    const stylesheets = [...document.querySelectorAll("link")].map((link) =>
      link.getAttribute("href"),
    );
    const all = [...document.querySelectorAll("*")];
    const elements = {};
    for (const [key, { selector, media }] of Object.entries(rules)) {
      const isRead = !/::-(moz|ms)-/.test(selector) && stylesheets.includes(key.split("@")[0]);
      if (isRead && media.every((query) => matchMedia(query).matches)) {
        const rendered = select(selector).filter((each) => each.checkVisibility());
        if (rendered.length > 0) elements[key] = rendered.map((each) => all.indexOf(each));
      }
    }
    return { stylesheets, elements };
  }

  globalThis.benchmarkVisitor = {
    arrive,
    pageSize,
    seekAnimations,
    aimWheel,
    awaitScroll,
    matchRules,
  };
})();
