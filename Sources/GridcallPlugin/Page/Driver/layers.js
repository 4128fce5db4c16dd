// Finds all that is opaque enough to hide a tile, whether or not the page has marked it.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /**
   * @typedef {object} Layer
   * @property {Element} element
   * @property {string} name
   * @property {Edges} edges
   * @property {Edges=} frame Those edges with any part that is scrolled out of view.
   * @property {string=} pseudo Which of its element's pseudo-elements it is.
   * @property {boolean=} isMarked
   * @property {boolean=} isShadow It lies outside its element, where the browser cannot be asked what is on top.
   * @property {Element | null=} scroller The list that it scrolls with.
   */
  /** @typedef {{ element: Element, picture: Element }} Tile */

  /** What lets less than half of a picture through hides it. */
  const OPAQUE = 0.5;
  /** A shadow that spreads so many pixels is no decoration: a guided tour darkens the page with one. */
  const WIDE_SHADOW = 100;
  const PICTURES = ["img", "image", "canvas", "video", "embed", "object"];
  /** A shape in an <svg> with a side under so many pixels is an icon. */
  const LEAST_SHAPE = 32;
  /** Such a shape is tried at so many points along each side. */
  const SHAPE_SAMPLES = 5;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, common, edgesOf } = driver.tree;

  /** @param {string} color As the browser computes it: "rgb(1, 2, 3)", "rgba(1, 2, 3, 0.5)" or "oklch(1 0 0 / 0.5)". */
  const alphaOf = (color) => {
    const [, alpha = 1] = /(?:^rgba\(.*,|\/)\s*([\d.e-]+)\)$/.exec(color) || [];
    return Number(alpha);
  };

  /** @param {any} style How much of what is beneath it a box's background hides. */
  const backgroundOf = ({ backgroundColor, backgroundImage, backdropFilter }) => {
    if (/blur\((?!0px)/.test(backdropFilter) || backgroundImage.includes("url(")) return 1;
    // A gradient counts by its clearest colour, so that a shadow under a label hides nobody.
    const stops = backgroundImage.match(/(rgba?|color|ok\w+|lab|lch)\([^)]*\)/g) || [];
    return Math.max(alphaOf(backgroundColor), stops.length > 0 ? Math.min(...stops.map(alphaOf)) : 0);
  };

  /** @param {any} shape How much of what is beneath it a shape in an <svg> hides. An outline hides nothing. */
  const fillOf = (shape) => {
    const { fill, fillOpacity } = driver.styleOf(shape);
    const { left, top, right, bottom } = edgesOf(shape);
    if (fill === "none" || Math.min(right - left, bottom - top) < LEAST_SHAPE) return 0;

    const { x, y, width, height } = shape.getBBox();
    const steps = Array.from({ length: SHAPE_SAMPLES }, (_, index) => (index + 0.5) / SHAPE_SAMPLES);
    const points = steps.flatMap((across) => steps.map((down) => ({ x: x + across * width, y: y + down * height })));
    const isMostlyFilled = 2 * points.filter((point) => shape.isPointInFill(point)).length > points.length;
    // A gradient or a pattern may well be a faint one, so only a plain colour counts.
    return isMostlyFilled && !fill.startsWith("url(") ? alphaOf(fill) * Number(fillOpacity) : 0;
  };

  /** @param {any} element How much of what is beneath it an element's own paint hides. */
  const paintOf = (element) => {
    const isForeignFrame = element.localName === "iframe" && !element.contentDocument;
    if (PICTURES.includes(element.localName) || isForeignFrame) return 1;
    return element.isPointInFill ? fillOf(element) : backgroundOf(driver.styleOf(element));
  };

  /** @param {any} element How a person would find it in the page's source. */
  const describe = (element) => {
    const classes = [...element.classList].slice(0, 2).map((name) => `.${name}`).join("");
    return `<${element.localName}${element.id ? `#${element.id}` : classes}>`;
  };

  /**
   * The boxes that an element adds by CSS alone: a dialog's backdrop, and a positioned ::before or ::after.
   * @param {Element} element
   * @returns {Layer[]}
   */
  const pseudoLayers = (element) => ["::before", "::after", "::backdrop"].flatMap((pseudo) => {
    if (pseudo === "::backdrop" && !element.matches(":modal")) return [];
    const style = getComputedStyle(element, pseudo);
    if (style.content === "none" || style.display === "none" || style.visibility === "hidden") return [];
    if (!["absolute", "fixed"].includes(style.position)) return [];
    if (backgroundOf(style) * Number(style.opacity) * driver.opacityOf(element) < OPAQUE) return [];

    const holder = [element, ...ancestors(element)].find((outer) => driver.styleOf(outer).position !== "static");
    const isHeld = style.position === "absolute" && holder;
    const origin = isHeld ? edgesOf(holder) : { left: 0, top: 0 };
    const left = origin.left - (isHeld ? holder.scrollLeft : 0) + parseFloat(style.left);
    const top = origin.top - (isHeld ? holder.scrollTop : 0) + parseFloat(style.top);
    const edges = { left, top, right: left + parseFloat(style.width), bottom: top + parseFloat(style.height) };
    const scroller = isHeld ? (driver.clipOf(holder) || {}).scroller || driver.extentOf(holder).scroller : null;
    return area(edges) > 0 ? [{ element, name: describe(element) + pseudo, pseudo, edges, scroller }] : [];
  });

  /**
   * The four sides of a wide shadow round an element.
   * @param {Element} element
   * @returns {Layer[]}
   */
  const shadowLayers = (element) => {
    const { boxShadow } = driver.styleOf(element);
    const shadows = [...boxShadow.matchAll(/(\w+\([^)]*\)) \S+ \S+ \S+ ([\d.e+]+)px(?:,|$)/g)];
    const [, , width] = shadows.find(([, color, spread]) =>
      Number(spread) >= WIDE_SHADOW && alphaOf(color) * driver.opacityOf(element) >= OPAQUE) || [];
    if (!width || driver.styleOf(element).visibility !== "visible") return [];

    const box = edgesOf(element);
    const spread = Number(width);
    const whole = common(driver.extentOf(element, {
      left: box.left - spread, top: box.top - spread, right: box.right + spread, bottom: box.bottom + spread,
    }).frame, driver.window());
    const sides = [{ bottom: box.top }, { top: box.bottom }, { right: box.left }, { left: box.right }];
    const name = `the shadow of ${describe(element)}`;
    return sides.map((side) => ({ element, name, edges: common(whole, { ...whole, ...side }), isShadow: true }));
  };

  /**
   * The elements round a picture whose backgrounds may lie over it, because a negative z-index has sunk it.
   * @param {Element} picture
   * @returns {Element[]}
   */
  const mayBeRisen = (picture) => {
    const sunk = [picture, ...ancestors(picture)].find((inner) => Number(driver.styleOf(inner).zIndex) < 0);
    // The background of <html> is the window's, which is beneath everything. If it has none, it takes that of <body>.
    const { documentElement, body } = picture.ownerDocument;
    const floors = backgroundOf(driver.styleOf(documentElement)) > 0 ? [documentElement] : [documentElement, body];
    return sunk ? ancestors(sunk).filter((/** @type {HTMLElement} */ outer) => !floors.includes(outer)) : [];
  };

  /**
   * All that may hide a tile, the outer before the inner.
   * @param {Tile[]} tiles
   * @returns {Layer[]}
   */
  const layers = (tiles) => {
    const risen = new Set(tiles.flatMap(({ picture }) => mayBeRisen(picture)));
    const beneath = new Set(tiles.flatMap(({ picture }) => [picture, ...ancestors(picture)]));
    return all("*").flatMap((/** @type {any} */ element) => {
      if (!element.checkVisibility()) return [];
      const isMarked = element.hasAttribute("data-bar");
      const cover = paintOf(element);
      const mayCover = isMarked || (cover >= OPAQUE && (risen.has(element) || !beneath.has(element)));
      const extras = element.localName === "video" ? [] : [...pseudoLayers(element), ...shadowLayers(element)];
      if (!mayCover || !driver.isPainted(element)) return extras;
      if (!isMarked && (cover * driver.opacityOf(element) < OPAQUE || isEmpty(element))) return extras;

      const { frame, window, scroller } = driver.extentOf(element);
      const name = isMarked ? element.dataset.bar : describe(element);
      const isStuck = [element, ...ancestors(element)].some((outer) => driver.styleOf(outer).position === "sticky");
      const edges = common(frame, window || frame);
      return [{ element, name, edges, frame, isMarked, scroller: isStuck ? null : scroller }, ...extras];
    });
  };

  /** @param {any} element A video without a frame, or a canvas that nobody has drawn on, lets everything through. */
  const isEmpty = (element) => {
    if (backgroundOf(driver.styleOf(element)) >= OPAQUE) return false;
    if (element.localName === "video") return element.readyState < 2 && !element.poster;
    if (element.localName !== "canvas") return false;
    const probe = /** @type {any} */ (Object.assign(document.createElement("canvas"), { width: 8, height: 8 }));
    try {
      const pen = probe.getContext("2d");
      pen.drawImage(element, 0, 0, 8, 8);
      /** @type {number[]} */
      const alphas = [...pen.getImageData(0, 0, 8, 8).data].filter((_, index) => index % 4 === 3);
      return alphas.reduce((sum, alpha) => sum + alpha, 0) / alphas.length < 255 * OPAQUE;
    } catch (error) {
      // It holds a picture from another origin, which may not be read.
      return false;
    }
  };

  Object.assign(driver, { describe, layers });
}
