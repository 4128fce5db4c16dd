// Names what hides the pixels that the screenshots show to be hidden. No measure depends on it.
if (window === top) {
  /** @typedef {any} Tile As reading.js gives it. */

  const POINTS = 12;
  /** What may dim a picture with nothing over it, and the value with which it does not. */
  const DIMMERS = {
    opacity: "1", filter: "none", "mask-image": "none", "-webkit-mask-box-image-source": "none", "clip-path": "none",
    "backface-visibility": "visible", "mix-blend-mode": "normal", "object-position": "50% 50%",
  };

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { ancestors, closest, hitsAt } = driver.tree;

  /** @param {Element} element Whether it may paint anything of its own. */
  const mayPaint = (element) => element.matches("img, canvas, video, iframe, dialog, svg *")
    || ["", "::before", "::after"].some((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const { content, backgroundColor, backgroundImage, borderStyle } = style;
      if (pseudo && content === "none") return false;
      return backgroundColor !== "rgba(0, 0, 0, 0)" ||
        [backgroundImage, style.getPropertyValue("backdrop-filter"), borderStyle].some((value) => value !== "none");
    });

  /** @param {Element} element @param {Tile} tile @param {Tile[]} tiles */
  const nameOf = (element, tile, tiles) => {
    const bar = closest(element, "[data-bar]");
    const other = tiles.find(({ home }) => home !== tile.home && [element, ...ancestors(element)].includes(home));
    return bar ? `the bar ${bar.dataset.bar}` : other ? other.id : driver.describe(element);
  };

  /**
   * @param {Tile} tile @param {Tile[]} tiles
   * @param {{ x: number, y: number }[]} gaps Some points of the page at which the tile is not seen.
   * @returns {{ hiders: string[], dimmer?: string }} What lies over it there, or else what of its own style hides it.
   */
  driver.blame = (tile, tiles, gaps) => {
    const core = tile.hasPicture ? tile.picture : tile.element;
    const points = gaps.filter((_, index) => index % Math.ceil(gaps.length / POINTS) === 0);
    const hiders = hitsAt(points).flatMap((/** @type {Element[]} */ hits) => {
      const over = hits.includes(core)
        ? hits.slice(0, hits.indexOf(core))
        : hits.filter((hit) => hit.matches(":modal"));
      const hider = over.find(mayPaint);
      return hider ? [nameOf(hider, tile, tiles)] : [];
    });
    const [dimmer] = [core, ...ancestors(core)].flatMap((element) => Object.entries(DIMMERS)
      .filter(([property, plain]) => driver.styleOf(element).getPropertyValue(property) !== plain)
      .map(([property]) => `the ${property} of ${driver.describe(element)}`));
    return { hiders: [...new Set(hiders)], dimmer };
  };
}
