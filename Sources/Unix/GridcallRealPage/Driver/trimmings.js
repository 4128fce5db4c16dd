// A tile's own corners, outline and labels are no fault. This takes them off for as long as the screenshots take, by
// animations, which change neither the page's elements nor their order of painting.
if (window === top) {
  /** @typedef {any} Tile As reading.js gives it. */
  /** @typedef {{ element: Element, pseudo?: string }} Part */

  /** Something within a tile that takes more than this share of it is no label or button. */
  const LARGEST_LABEL = 0.4;
  const LEAST_SCREEN = 0.75;
  const CONTROLS = "button, [role=button], button *, [role=button] *, :has(button, [role=button])";
  const PSEUDOS = ["::before", "::after"];
  const PLAIN = { borderRadius: "0", boxShadow: "none", outlineColor: "transparent", borderColor: "transparent" };
  const HIDDEN = { visibility: "hidden" };

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, common, edgesOf } = driver.tree;

  /** @param {Part} part @param {Keyframe} style */
  const restyle = ({ element, pseudo }, style) =>
    element.animate([style, style], { duration: Number.MAX_SAFE_INTEGER, pseudoElement: pseudo });

  /** @param {Element} element @returns {(Part & { size: number })[]} */
  const pseudosOf = (element) => PSEUDOS.flatMap((pseudo) => {
    const { content, width, height } = getComputedStyle(element, pseudo);
    return content === "none" ? [] : [{ element, pseudo, size: parseFloat(width) * parseFloat(height) || 0 }];
  });

  /**
   * @param {Tile} tile @param {Element[]} inner All that is within its home, the outer first.
   * @returns {{ labels: Part[], frames: Part[], isCrowded: boolean }} Its labels; the parts that may have corners and
   * outlines; and whether the labels might take over half of it.
   */
  const partsOf = (tile, inner) => {
    const home = edgesOf(tile.home);
    const size = area(edgesOf(tile.element));
    // The buttons on an unmarked video that fills the window are the app's own controls.
    const isScreen = !tile.home.matches("[data-tile]") && area(home) >= LEAST_SCREEN * area(driver.window());
    const holders = [tile.hasPicture ? tile.picture : tile.element].flatMap((core) => [core, ...ancestors(core)]);
    /** @type {(Part & { size: number })[]} */
    const labels = [];
    /** @type {Part[]} */
    const frames = [];
    // Without a picture, whatever the tile shows in its place is the tile.
    const largest = tile.hasPicture ? LARGEST_LABEL * size : Infinity;

    for (const element of [tile.home, ...inner]) {
      if (labels.some((label) => !label.pseudo && label.element.contains(element))) continue;
      const edges = edgesOf(element);
      const isForeign = element.matches("[data-bar]") || driver.styleOf(element).position === "fixed"
        || (isScreen && element.matches(CONTROLS));
      const staysWithin = area(common(edges, home)) >= 0.9 * area(edges);
      if (!holders.includes(element) && !isForeign && staysWithin && area(edges) <= largest) {
        if (area(edges) > 0) labels.push({ element, size: area(edges) });
      } else if (holders.includes(element) || !isForeign) {
        frames.push({ element });
        for (const part of pseudosOf(element)) (part.size <= largest ? labels : frames).push(part);
      }
    }
    return { labels, frames, isCrowded: 2 * labels.reduce((sum, label) => sum + label.size, 0) > size };
  };

  /** @param {Tile[]} tiles */
  driver.takeOffTrimmings = (tiles) => {
    /** @type {Map<Element, Element[]>} */
    const contents = new Map(tiles.map(({ home }) => [home, []]));
    for (const element of all("*")) {
      const home = !contents.has(element) && ancestors(element).find(contents.has, contents);
      if (home) /** @type {Element[]} */ (contents.get(home)).push(element);
    }
    const parts = new Map(tiles.map((tile) => [tile, partsOf(tile, contents.get(tile.home) || [])]));

    /** @type {Animation[]} */
    const labels = [];
    /** @type {Animation[]} */
    const others = driver.backdrops().map((/** @type {Element} */ element) => restyle({ element }, HIDDEN));
    for (const [tile, own] of parts) {
      (tile.hasPicture ? labels : others).push(...own.labels.map((label) => restyle(label, HIDDEN)));
      others.push(...own.frames.map((frame) => restyle(frame, PLAIN)));
    }
    return {
      /** @param {Tile} tile */
      hasLabels: (tile) => tile.hasPicture && (parts.get(tile) || { labels }).labels.length > 0,
      /** @param {Tile} tile */
      isCrowded: (tile) => tile.hasPicture && Boolean((parts.get(tile) || {}).isCrowded),
      /** @param {Tile} tile One without a picture, whose background stands in for that. @param {string} color */
      fill(tile, color) {
        const style = { backgroundColor: color, backgroundImage: "none", color: "transparent" };
        others.push(restyle(tile, { ...style, objectPosition: "-1000000px 0" }));
      },
      putBackLabels: () => labels.forEach((animation) => animation.cancel()),
      putBack: () => [...labels, ...others].forEach((animation) => animation.cancel()),
    };
  };
}
