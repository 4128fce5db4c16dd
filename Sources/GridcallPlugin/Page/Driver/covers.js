// Finds what is painted over the tiles, whether or not the page has marked it.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ element: Element, name: string, edges: Edges, isMarked: boolean }} Layer */
  /** @typedef {{ id: string, element: Element, picture: Element, home: Element, seen: Edges, isDark: boolean }} Tile */

  /** What lets less than half of a picture through hides it. */
  const OPAQUE = 0.5;
  /** Something within a tile that takes more than this share of it is no label or button. */
  const LARGEST_LABEL = 0.4;
  const PICTURES = ["img", "canvas", "video", "embed", "object"];

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, common, edgesOf, isAbove } = driver.tree;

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
    const origin = style.position === "absolute" && holder ? edgesOf(holder) : { left: 0, top: 0 };
    const left = origin.left + parseFloat(style.left);
    const top = origin.top + parseFloat(style.top);
    const edges = { left, top, right: left + parseFloat(style.width), bottom: top + parseFloat(style.height) };
    return area(edges) > 0 ? [{ element, name: describe(element) + pseudo, edges, isMarked: false }] : [];
  });

  /**
   * All that may hide a tile, the outer before the inner.
   * @param {Tile[]} tiles
   * @returns {Layer[]}
   */
  const layers = (tiles) => {
    const ofTiles = new Set(tiles.flatMap(({ element, picture }) => [element, picture]));
    const round = new Set(tiles.flatMap(({ picture }) => ancestors(picture)));
    return all("*").flatMap((/** @type {any} */ element) => {
      if (!element.checkVisibility()) return [];
      const isMarked = element.hasAttribute("data-bar");
      const isForeignFrame = element.localName === "iframe" && !element.contentDocument;
      const isPicture = PICTURES.includes(element.localName) || isForeignFrame;
      const cover = isPicture ? 1 : backgroundOf(driver.styleOf(element));
      const mayCover = isMarked || (cover >= OPAQUE && !ofTiles.has(element) && !round.has(element));
      const extras = element.localName === "video" ? [] : pseudoLayers(element);
      if (!mayCover || !driver.isPainted(element)) return extras;
      if (!isMarked && (cover * driver.opacityOf(element) < OPAQUE || isEmpty(element))) return extras;

      const { frame, window } = driver.extentOf(element);
      const name = isMarked ? element.dataset.bar : describe(element);
      return [{ element, name, edges: common(frame, window || frame), isMarked }, ...extras];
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

  /** @param {Layer} layer @param {Tile} tile */
  const isOwnLabel = ({ element, edges, isMarked }, { home, element: box, isDark }) => {
    if (isMarked || (element !== home && !ancestors(element).includes(home))) return false;
    if (element !== home && driver.styleOf(element).position === "fixed") return false;
    // While a camera is off, whatever the tile shows in its place is the tile.
    return isDark || area(edges) <= LARGEST_LABEL * area(edgesOf(box));
  };

  /**
   * Each marked bar, and each other thing that covers a tile, with the ids of the tiles that it covers.
   * @param {Tile[]} tiles
   */
  driver.coversOf = (tiles) => {
    /** @type {(Layer & { ids: string[] })[]} */
    const found = [];
    for (const layer of layers(tiles)) {
      const homes = ancestors(layer.element);
      const covered = tiles.filter((tile) => {
        const shared = common(layer.edges, tile.seen);
        if (area(shared) < 1 || isOwnLabel(layer, tile)) return false;
        // Where one tile lies over another, its own label adds nothing.
        const isWithin = (/** @type {Edges} */ edges) => area(common(edges, shared)) >= area(shared) - 1;
        const owners = tiles.filter((other) => other !== tile && homes.includes(other.element));
        if (owners.some(({ seen }) => isWithin(seen))) return false;
        if (!layer.isMarked && found.some(({ edges, ids }) => ids.includes(tile.id) && isWithin(edges))) return false;
        const x = (shared.left + shared.right) / 2;
        const y = (shared.top + shared.bottom) / 2;
        const isOver = isAbove(layer.element, tile.picture, x, y);
        return isOver === undefined ? layer.isMarked : isOver;
      });
      if (layer.isMarked || covered.length > 0) found.push({ ...layer, ids: covered.map(({ id }) => id) });
    }
    return found;
  };

  driver.describe = describe;
}
