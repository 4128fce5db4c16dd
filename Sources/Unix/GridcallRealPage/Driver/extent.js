// How much of an element its containers leave, and how much more the user can scroll to.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ x: number, y: number }} Point */
  /**
   * @typedef {object} Extent
   * @property {Edges} frame What the elements round it leave of it, scrolled to or not.
   * @property {Edges | null} window The part of the screen that it scrolls through, if it scrolls.
   * @property {Element | null} scroller What to scroll.
   * @property {Edges | null} reach All that can be scrolled through that window.
   * @property {Element | null} cutter The element that cuts a part of it off for good.
   */

  /** Edges that are closer than this, in pixels, are one: a browser rounds its boxes to 64ths. */
  const HAIR = 0.05;
  /** A way for the pointer into a list, is found by trying so many points along each side. */
  const SAMPLES = 12;
  /** @type {Edges} */
  const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { ancestors, area, common, edgesOf, isTopmost, pointsIn, remembering } = driver.tree;

  /** @param {CSSStyleDeclaration} style Whether a fixed element inside stays within it. */
  const holdsFixed = (style) =>
    style.transform !== "none" || style.filter !== "none" || /paint|strict|content/.test(style.contain);

  /**
   * The elements round one that can cut it off. A positioned element escapes those that are not positioned.
   * @param {Element} element
   * @returns {Element[]}
   */
  const containers = (element) => {
    let { position } = driver.styleOf(element);
    return ancestors(element).filter((/** @type {Element} */ outer) => {
      const style = driver.styleOf(outer);
      const escapes = position === "fixed" || (position === "absolute" && style.position === "static");
      if (style.display === "contents" || (escapes && !holdsFixed(style) && outer.localName !== "iframe")) return false;
      position = style.position;
      return true;
    });
  };

  /** @param {Extent} extent @returns {Edges} The part of it that is on the screen now. */
  const partInView = (extent) => common(common(extent.frame, extent.window || EVERYWHERE), driver.window());

  /** Whether a wheel or a finger can land anywhere on a list. One that is out of view gets the benefit of the doubt. */
  const takesPointer = remembering((/** @type {Element} */ list) => {
    const seen = partInView(extentOf(list));
    return area(seen) === 0 || pointsIn(seen, SAMPLES).some((/** @type {Point} */ { x, y }) => isTopmost(list, x, y));
  });

  /**
   * Where a list is scrolled to, and how much it shows. A phone shows only a part of a window that is too wide for it.
   * @param {Element} list
   */
  const viewOf = (list) => {
    const { pageLeft, pageTop, width, height } = /** @type {VisualViewport} */ (visualViewport);
    if (list === document.scrollingElement) return { left: pageLeft, top: pageTop, width, height };
    return { left: list.scrollLeft, top: list.scrollTop, width: list.clientWidth, height: list.clientHeight };
  };

  /** @param {Element} list @param {{ left: number, top: number }} place */
  const scrollList = (list, { left, top }) => {
    const behavior = /** @type {ScrollBehavior} */ ("instant");
    list.scrollTo({ left, top, behavior });
    const view = viewOf(list);
    const screen = driver.window();
    if (list !== document.scrollingElement || (view.width >= innerWidth && view.height >= innerHeight)) return;

    // Only bringing an element into view moves that part.
    const [x, y] = [screen.left + left - view.left, screen.top + top - view.top];
    const mark = list.appendChild(document.createElement("div"));
    const [width, height] = [view.width, view.height].map((length) => `${length}px`);
    Object.assign(mark.style, { all: "initial", position: "fixed", left: `${x}px`, top: `${y}px`, width, height });
    mark.scrollIntoView({ block: "start", inline: "start", behavior });
    mark.remove();
  };

  /**
   * What an element lets be seen of its content, and what it lets be scrolled to. Nil where it clips nothing.
   * It is stuck if it has more to show, but takes no pointer.
   * @param {Element} outer
   * @returns {{ box: Edges, reach: Edges, scroller: Element | null, isStuck: boolean } | null}
   */
  const clipOf = (outer) => {
    const style = driver.styleOf(outer);
    const { documentElement, body, scrollingElement } = outer.ownerDocument;
    const isFrame = outer.localName === "iframe";
    const paintsWithin = isFrame || /paint|strict|content/.test(style.contain);
    if (style.overflow === "visible" && !paintsWithin) return null;

    // The overflow of these two is the window's. It counts as scrolling only where the page asks for that.
    const isWindow = outer === (driver.styleOf(documentElement).overflow === "visible" ? body : documentElement);
    const scroller = isWindow ? scrollingElement || outer : outer;
    if (isWindow && outer.ownerDocument !== document) return null;
    const box = isWindow ? driver.window() : edgesOf(outer);

    /** @param {string} overflow @param {number} excess */
    const range = (overflow, excess) => (["auto", "scroll"].includes(overflow) && excess > 1 ? excess : 0);
    const view = viewOf(scroller);
    const across = range(style.overflowX, scroller.scrollWidth - view.width);
    const down = range(style.overflowY, scroller.scrollHeight - view.height);
    const isStuck = across + down > 0 && !isWindow && !takesPointer(outer);
    if (isStuck) return { box, reach: box, scroller: null, isStuck };

    const isFlex = style.display.includes("flex");
    const startsAtRight = (style.direction === "rtl") !== (isFlex && style.flexDirection === "row-reverse");
    const startsAtBottom = isFlex && style.flexDirection === "column-reverse";
    const left = across > 0 ? view.left + (startsAtRight ? across : 0) : 0;
    const top = down > 0 ? view.top + (startsAtBottom ? down : 0) : 0;

    // The browser gives a range in whole pixels, which may fall short by a part of one.
    const spare = across + down > 0 ? 1 : 0;
    const reach = {
      left: box.left - left - spare, right: box.right - left + across + spare,
      top: box.top - top - spare, bottom: box.bottom - top + down + spare,
    };
    if (!paintsWithin && style.overflowX === "visible") Object.assign(reach, { left: -Infinity, right: Infinity });
    if (!paintsWithin && style.overflowY === "visible") Object.assign(reach, { top: -Infinity, bottom: Infinity });
    return { box, reach, scroller: across + down > 0 ? scroller : null, isStuck };
  };

  /**
   * What reaches past the window is left to be measured as off the screen, so an edge there cuts nothing.
   * @param {Edges} edges
   */
  const openAtWindow = ({ left, top, right, bottom }) => {
    const screen = driver.window();
    return {
      left: left > screen.left + HAIR ? left : -Infinity, right: right < screen.right - HAIR ? right : Infinity,
      top: top > screen.top + HAIR ? top : -Infinity, bottom: bottom < screen.bottom - HAIR ? bottom : Infinity,
    };
  };

  /** @param {Element} element @param {Edges} whole What it paints, before anything is cut off. @returns {Extent} */
  const extentOf = (element, whole = edgesOf(element)) => {
    /** @type {Extent} */
    const extent = { frame: whole, window: null, scroller: null, reach: null, cutter: null };
    /** @param {Edges} edges @param {Element} cutter */
    const cut = (edges, cutter) => {
      const left = common(extent.frame, edges);
      if (!extent.cutter && area(left) < area(extent.frame) - 1) extent.cutter = cutter;
      extent.frame = left;
    };

    for (const outer of containers(element)) {
      const clip = clipOf(outer);
      if (clip && !clip.scroller) cut(openAtWindow(clip.reach), outer);
      if (!clip || !clip.scroller) continue;

      // Where the scroller is itself cut off, so much of the end of its content can never be brought into view.
      const own = extentOf(outer);
      const usable = own.window ? own.frame : common(own.frame, driver.window());
      const seen = outer === document.body || outer === document.documentElement ? clip.box : common(clip.box, usable);
      extent.reach = {
        left: clip.reach.left + seen.left - clip.box.left, right: clip.reach.right + seen.right - clip.box.right,
        top: clip.reach.top + seen.top - clip.box.top, bottom: clip.reach.bottom + seen.bottom - clip.box.bottom,
      };
      cut(area(seen) > 0 ? extent.reach : seen, outer);
      extent.window = common(seen, own.window || EVERYWHERE);
      extent.scroller = clip.scroller;
      break;
    }

    return extent;
  };

  Object.assign(driver, { clipOf, extentOf, partInView, scrollList, viewOf });
}
