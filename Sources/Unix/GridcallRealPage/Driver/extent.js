// How much of an element is painted, and how much more the user can scroll to.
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
  /** A clip path, or a way for the pointer into a list, is found by trying so many points along each side. */
  const SAMPLES = 12;
  /** Nobody can be made out through a blur of so many pixels. */
  const LEAST_BLUR = 5;
  /** Something this faint cannot be seen. */
  const FAINTEST = 0.1;
  /** @type {Edges} */
  const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { ancestors, area, common, edgesOf, isAt, isTopmost, pointsIn, remembering } = driver.tree;

  /**
   * How much of an element's colour is left by its own opacity, filters and mask, and by those round it.
   * @param {Element} element
   */
  const opacityOf = (element) => [element, ...ancestors(element)].reduce((left, outer) => {
    if (driver.isMaskedAway(outer)) return 0;
    const { opacity, filter } = driver.styleOf(outer);
    const [, faded = 1] = /opacity\(([\d.]+)\)/.exec(filter) || [];
    return left * Number(opacity) * Number(faded);
  }, 1);

  /** @param {string} rotate Such as "y 180deg" or "1 1 0 180deg". A plain angle turns nothing over, and is left out. */
  const asTransform = (rotate) => {
    const words = rotate.split(" ");
    if (words.length === 2) return `rotate${words[0].toUpperCase()}(${words[1]})`;
    return words.length === 4 ? `rotate3d(${words.join(", ")})` : "none";
  };

  /** @param {Element} element How it is turned by `rotate` and `transform`, with the 3D scene that it is part of. */
  const turnOf = (element) => {
    const outer = driver.tree.parent(element);
    const isInScene = outer && driver.styleOf(outer).transformStyle === "preserve-3d";
    /** @type {DOMMatrix} */
    const scene = isInScene ? turnOf(outer) : new DOMMatrix();
    const { rotate, transform } = driver.styleOf(element);
    return scene.multiply(new DOMMatrix(asTransform(rotate))).multiply(new DOMMatrix(transform));
  };

  /** @param {Element} element Whether it is on the unseen side of a card that flips. */
  const isFaceDown = (element) => [element, ...ancestors(element)].some((outer) => {
    const { backfaceVisibility, transformStyle } = driver.styleOf(outer);
    const isOneSided = backfaceVisibility === "hidden" && (outer === element || transformStyle === "flat");
    return isOneSided && turnOf(outer).inverse().m33 < 0;
  });

  /** @param {any} element */
  const isPainted = (element) => element.checkVisibility({ visibilityProperty: true })
    && area(edgesOf(element)) > 0 && opacityOf(element) > FAINTEST && !isFaceDown(element);

  /** @param {string} filter One that leaves a picture all black, all grey or blurred shows nobody. */
  const blanks = (filter) => {
    const [, blur = 0] = /blur\(([\d.]+)px\)/.exec(filter) || [];
    return /(brightness|contrast)\(0(\.0\d*)?\)/.test(filter) || Number(blur) >= LEAST_BLUR;
  };

  /** @param {Element} element */
  const isBlanked = (element) => [element, ...ancestors(element)].some((outer) => blanks(driver.styleOf(outer).filter));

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
    const across = range(style.overflowX, scroller.scrollWidth - scroller.clientWidth);
    const down = range(style.overflowY, scroller.scrollHeight - scroller.clientHeight);
    const isStuck = across + down > 0 && !isWindow && !takesPointer(outer);
    if (isStuck) return { box, reach: box, scroller: null, isStuck };

    const isFlex = style.display.includes("flex");
    const startsAtRight = (style.direction === "rtl") !== (isFlex && style.flexDirection === "row-reverse");
    const startsAtBottom = isFlex && style.flexDirection === "column-reverse";
    const left = across > 0 ? scroller.scrollLeft + (startsAtRight ? across : 0) : 0;
    const top = down > 0 ? scroller.scrollTop + (startsAtBottom ? down : 0) : 0;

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

  /**
   * The box round what clip paths leave of a part of an element, as near as some points tell.
   * @param {Element} element @param {Edges} edges
   * @returns {Edges}
   */
  const withinClipPaths = (element, edges) => {
    const { left, top, right, bottom } = common(edges, driver.window());
    /** @param {number} from @param {number} to */
    const steps = (from, to) => Array.from({ length: SAMPLES + 1 }, (_, index) =>
      Math.max(from + 1, Math.min(to - 1, from + (index * (to - from)) / SAMPLES)));
    const xs = steps(left, right);
    const ys = steps(top, bottom);
    /** @param {number[]} lines @param {(line: number) => boolean} isHit */
    const span = (lines, isHit) => [lines.findIndex(isHit), SAMPLES - [...lines].reverse().findIndex(isHit)];

    const [first, last] = span(xs, (x) => ys.some((y) => isAt(element, x, y)));
    if (first < 0) return { left, top, right: left, bottom: top };
    const [highest, lowest] = span(ys, (y) => xs.some((x) => isAt(element, x, y)));
    return {
      left: first > 0 ? xs[first] : edges.left, right: last < SAMPLES ? xs[last] : edges.right,
      top: highest > 0 ? ys[highest] : edges.top, bottom: lowest < SAMPLES ? ys[lowest] : edges.bottom,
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

    const clipper = [element, ...ancestors(element)].find((outer) => {
      const { clipPath, clip } = driver.styleOf(outer);
      return clipPath !== "none" || clip !== "auto";
    });
    const inView = partInView(extent);
    if (clipper && area(inView) > 0 && area(inView) >= area(extent.frame) - 1) {
      cut(withinClipPaths(element, extent.frame), clipper);
    }
    return extent;
  };

  Object.assign(driver, { blanks, clipOf, extentOf, isBlanked, isFaceDown, isPainted, opacityOf, partInView });
}
