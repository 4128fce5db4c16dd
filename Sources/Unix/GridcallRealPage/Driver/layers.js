// Finds all that may hide a tile, alone or with others, whether or not the page has marked it.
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
   * @property {boolean=} isPatchy Which parts of it are opaque cannot be known.
   * @property {number=} sheerness The share of a picture that it lets through, if that is too much to hide one alone.
   * @property {Element | null=} scroller The list that it scrolls with.
   */
  /** @typedef {{ element: Element, picture: Element }} Tile */

  /** A shadow that spreads so many pixels is no decoration: a guided tour darkens the page with one. */
  const WIDE_SHADOW = 100;
  /** What hides less than this share of a picture is left out, even where many such lie on each other. */
  const FAINTEST_VEIL = 0.15;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, boxesOf, common, edgesOf } = driver.tree;
  const { OPAQUE, alphaOf, backgroundOf, paintOf } = driver;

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
    const isPatchy = driver.isPatchy(element, style);
    return area(edges) > 0 ? [{ element, name: describe(element) + pseudo, pseudo, edges, scroller, isPatchy }] : [];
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
      const extras = element.localName === "video" ? [] : [...pseudoLayers(element), ...shadowLayers(element)];
      if (!isMarked && beneath.has(element) && !risen.has(element)) return extras;
      const paint = isMarked ? 1 : paintOf(element);
      if (paint < FAINTEST_VEIL || !driver.isPainted(element)) return extras;
      const cover = isMarked ? 1 : paint * driver.opacityOf(element);
      if (cover >= OPAQUE) return [...ownLayers(element, isMarked), ...extras];

      // What is within a faded element is faded as one picture, so its parts do not add up.
      const outer = driver.tree.parent(element);
      if (cover < FAINTEST_VEIL || (outer && driver.opacityOf(outer) < 1)) return extras;
      return [...ownLayers(element, false).map((layer) => ({ ...layer, sheerness: 1 - cover })), ...extras];
    });
  };

  /**
   * An element's own box, or one for each line where it is text that wraps, as a caption is.
   * @param {any} element @param {boolean} isMarked
   * @returns {Layer[]}
   */
  const ownLayers = (element, isMarked) => {
    const name = isMarked ? element.dataset.bar : describe(element);
    const isStuck = [element, ...ancestors(element)].some((outer) => driver.styleOf(outer).position === "sticky");
    const isPatchy = !isMarked && driver.isPatchy(element, driver.styleOf(element));
    return (isMarked ? [edgesOf(element)] : boxesOf(element)).map((/** @type {Edges} */ box) => {
      const { frame, window, scroller } = driver.extentOf(element, box);
      const edges = common(frame, window || frame);
      return { element, name, edges, frame, isMarked, isPatchy, scroller: isStuck ? null : scroller };
    });
  };

  Object.assign(driver, { describe, layers });
}
