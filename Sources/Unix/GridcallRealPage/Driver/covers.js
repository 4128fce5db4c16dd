// Decides which layers cover which tiles.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ x: number, y: number }} Shift */
  /** @typedef {{ name: string, edges: Edges, ids: string[], isMarked?: boolean }} Cover */
  /** @typedef {{ name: string, edges: Edges, id: string, sheerness: number }} Veil The part of one over a tile. */
  /** @typedef {any} Layer As layers.js gives it. */
  /** @typedef {any} Tile As reading.js gives it, with its extent. */

  /** Something within a tile that takes more than this share of it is no label or button. */
  const LARGEST_LABEL = 0.4;
  /** Nor are things that together take over half, as so many points along each side of the tile tell. */
  const LABEL_SAMPLES = 12;
  /** @type {Shift} */
  const UNMOVED = { x: 0, y: 0 };
  /** @type {Edges} */
  const NOWHERE = { left: 0, top: 0, right: 0, bottom: 0 };

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { ancestors, area, common, edgesOf, holdsMostly, isAbove } = driver.tree;

  /** @param {Edges} edges @param {number} x @param {number} y @returns {Edges} */
  const moved = ({ left, top, right, bottom }, x, y) =>
    ({ left: left + x, top: top + y, right: right + x, bottom: bottom + y });

  /** @param {Layer} layer @param {Tile} tile */
  const isOwnLabel = ({ element, edges, frame = edges, isMarked, isShadow }, { home, element: box, isDark }) => {
    if (isMarked || isShadow || (element !== home && !ancestors(element).includes(home))) return false;
    if (element !== home && driver.styleOf(element).position === "fixed") return false;
    // While a camera is off, whatever the tile shows in its place is the tile.
    return isDark || area(frame) <= LARGEST_LABEL * area(edgesOf(box));
  };

  /**
   * The layers that are a tile's own label and buttons, and so do not cover it.
   * @param {Tile} tile @param {Layer[]} layers
   * @returns {Layer[]}
   */
  const labelsOf = (tile, layers) => {
    const near = layers.filter(({ edges, frame = edges }) => area(common(frame, tile.frame)) > 0);
    const labels = near.filter((layer) => isOwnLabel(layer, tile));
    const boxes = labels.filter((label) => !label.sheerness).map(({ edges, frame = edges }) => frame);
    if (tile.isDark || boxes.length < 2) return labels;

    /** @param {{ x: number, y: number }} point */
    const isLabelled = ({ x, y }) =>
      boxes.some((box) => box.left <= x && x < box.right && box.top <= y && y < box.bottom);
    return holdsMostly(edgesOf(tile.element), LABEL_SAMPLES, isLabelled) ? [] : labels;
  };

  /**
   * How far a user would scroll a tile to have it in view, and as clear as it can be of a bar that stays where it is.
   * @param {Tile} tile @param {Edges} bar
   * @returns {Shift}
   */
  const clearestShift = ({ frame, window, reach }, bar) => {
    /** @param {"left" | "top"} start @param {"right" | "bottom"} end */
    const shiftsAlong = (start, end) => {
      const least = Math.ceil(window[end] - reach[end] + 1);
      const most = Math.floor(window[start] - reach[start] - 1);
      const atEdges = [window[start] - frame[start], window[end] - frame[end]];
      const nearest = Math.max(Math.min(...atEdges), Math.min(Math.max(...atEdges), 0));
      return [nearest, ...atEdges].map((shift) => Math.max(Math.min(least, 0), Math.min(Math.max(most, 0), shift)));
    };
    const shifts = shiftsAlong("left", "right").flatMap((x) => shiftsAlong("top", "bottom").map((y) => ({ x, y })));
    /** @param {Shift} shift */
    const overlap = ({ x, y }) => area(common(common(moved(frame, x, y), window), bar));
    return shifts.reduce((best, shift) => (overlap(shift) < overlap(best) - 1 ? shift : best));
  };

  /**
   * Whether the browser paints a layer over a tile that has been scrolled by so much, in the middle of some edges.
   * @param {Layer} layer @param {Tile} tile @param {Shift} shift @param {Edges} edges
   */
  const liesOver = (layer, { picture, scroller }, { x, y }, { left, top, right, bottom }) => {
    const start = (x !== 0 || y !== 0) && { left: scroller.scrollLeft, top: scroller.scrollTop };
    if (start) scroller.scrollBy({ left: -x, top: -y, behavior: "instant" });
    // The browser finds only what takes the pointer, and no shadow. So for a moment the layer is made easy to find.
    const bait = layer.isShadow ? layer.element.animate({ scale: [1000, 1000] }, 1000) : layer.pseudo
      && layer.element.animate({ pointerEvents: ["auto", "auto"] }, { duration: 1000, pseudoElement: layer.pseudo });
    const isOver = isAbove(layer.element, picture, (left + right) / 2, (top + bottom) / 2);
    if (bait) bait.cancel();
    if (start) scroller.scrollTo({ ...start, behavior: "instant" });
    return isOver === undefined ? layer.isMarked : isOver;
  };

  /** @param {Edges} inner @param {Edges} outer */
  const liesWithin = (inner, outer) => area(common(outer, inner)) >= area(inner) - 1;

  /**
   * A tile as something that may cover others.
   * @param {Tile} tile
   * @returns {Layer}
   */
  const asLayer = ({ id, picture, seen, scroller }) => {
    const name = id === "you" ? "your self view" : `${id}'s tile`;
    return { element: picture, name, edges: seen, scroller, isTile: true };
  };

  /**
   * Where a layer and a tile meet on the screen, once the tile has been scrolled as clear of it as it can be.
   * @param {Layer} layer @param {Tile} tile
   * @returns {{ shared: Edges, shift: Shift }}
   */
  const meeting = (layer, tile) => {
    if (!tile.scroller) return { shared: common(layer.edges, tile.seen), shift: UNMOVED };

    const scrollsAlong = tile.scroller === layer.scroller;
    const shift = clearestShift(tile, scrollsAlong ? NOWHERE : layer.edges);
    const seen = common(moved(tile.frame, shift.x, shift.y), tile.window);
    const edges = scrollsAlong ? moved(layer.frame || layer.edges, shift.x, shift.y) : layer.edges;
    return { shared: common(edges, seen), shift };
  };

  /**
   * The part of a tile that a layer hides, as the tile now lies. It is null if the layer hides nothing new.
   * @param {Layer} layer @param {Tile} tile
   * @param {Tile[]} holders The tiles that the layer is within.
   * @param {Cover[]} found The covers so far.
   * @returns {Edges | null}
   */
  const hiddenPart = (layer, tile, holders, found) => {
    // gridcall itself works out how tiles cover each other, except where one can be scrolled from under another.
    if (layer.isTile && (!tile.scroller || tile.scroller === layer.scroller)) return null;

    const { shared, shift } = meeting(layer, tile);
    if (area(shared) < 1) return null;

    // Where one tile lies over another, its own label adds nothing. Nor do a bar's buttons.
    if (holders.some((holder) => holder !== tile && liesWithin(shared, holder.seen))) return null;
    const part = moved(shared, -shift.x, -shift.y);
    const isHiddenAlready = found.some((cover) => cover.ids.includes(tile.id) && liesWithin(part, cover.edges));
    if (isHiddenAlready && !layer.isMarked) return null;

    return liesOver(layer, tile, shift, shared) ? part : null;
  };

  /**
   * The covers that sheer layers make of a tile, where enough of them lie one within another.
   * @param {Veil[]} veils Those over one tile.
   * @returns {Cover[]}
   */
  const stackedVeils = (veils) => veils.flatMap(({ name, edges, id }) => {
    const stack = veils.filter((other) => liesWithin(edges, other.edges));
    const through = stack.reduce((share, { sheerness }) => share * sheerness, 1);
    return 1 - through >= driver.OPAQUE ? [{ name: `${name} and other tints`, edges, ids: [id] }] : [];
  });

  /**
   * Each marked bar, and each other thing that covers a tile, with the ids of the tiles that it covers. For a tile that
   * scrolls, a cover is just the part of it that cannot be scrolled clear.
   * @param {Tile[]} tiles
   * @returns {{ covers: Cover[], doubtful: string[] }} With the names of what may or may not hide a tile.
   */
  driver.coversOf = (tiles) => {
    /** @type {string[]} */
    const doubtful = [];
    /** @type {Cover[]} */
    const found = [];
    /** @type {Veil[]} */
    const veils = [];
    const layers = driver.layers(tiles);
    const labels = new Map(tiles.map((tile) => [tile, new Set(labelsOf(tile, layers))]));
    for (const layer of [...tiles.map(asLayer), ...layers]) {
      const { name, edges, isMarked, sheerness } = layer;
      const outer = layer.isTile ? [] : ancestors(layer.element);
      const holders = tiles.filter(({ home }) => outer.includes(home));
      /** @type {string[]} */
      const ids = [];
      for (const [tile, tileLabels] of labels) {
        const part = !tileLabels.has(layer) && hiddenPart(layer, tile, holders, found);
        if (!part || (sheerness && layer.isPatchy)) continue;
        if (sheerness) veils.push({ name, edges: part, id: tile.id, sheerness });
        else if (layer.isPatchy) doubtful.push(name);
        else if (tile.scroller) found.push({ name, edges: part, isMarked, ids: [tile.id] });
        else ids.push(tile.id);
      }
      if (isMarked || ids.length > 0) found.push({ name, edges, isMarked, ids });
    }
    const stacks = tiles.flatMap((tile) => stackedVeils(veils.filter(({ id }) => id === tile.id)));
    return { covers: [...found, ...stacks], doubtful };
  };
}
