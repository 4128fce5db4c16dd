// Looks at the page: paints the streams with one pattern after another, and has gridcall take a screenshot of each.
if (window === top) {
  /** @typedef {any} Tile As reading.js gives it. */
  /** @typedef {any} Sight As sight.js gives it. */
  /** @typedef {Record<string, { x: number, y: number, width: number, height: number }>} Subjects */

  /** Where in its list a tile is tried, as shares of the room that it has there: in the middle, and at each end. */
  const PLACES_IN_LIST = [0.5, 0, 1];
  /** On a busy machine, a look is taken so often before a video that seems late is believed. */
  const MOST_TRIES = 4;
  /** Screenshots of a tile are compared at so many points along each side. */
  const SAMPLES = 23;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { area, common, edgesOf, pointsIn } = driver.tree;
  const { patterns, videos } = driver;

  /**
   * The last look at the page as it lay, with what tells whether the page is still the same.
   * @type {{ layout: string, shot: string, sights: Map<string, Sight> } | null}
   */
  let last = null;
  /** @param {{ layout: string, shot: string, sights: Map<string, Sight> } | null} look */
  const remember = (look) => { last = look; };

  /** @param {string} shot A PNG file, in base 64. */
  const decode = async (shot) => {
    const image = await createImageBitmap(new Blob([/** @type {any} */ (Uint8Array).fromBase64(shot)]));
    const pen = /** @type {any} */ (new /** @type {any} */ (window).OffscreenCanvas(image.width, image.height))
      .getContext("2d", { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, image.width, image.height);
  };

  /**
   * Puts the tiles into groups in which no two meet. One group turns light as the next turns dark, and so a pair of
   * screenshots tells two groups apart.
   * @param {Tile[]} tiles
   * @returns {Tile[][][]} The groups in pairs.
   */
  const pairsOfGroups = (tiles) => {
    /** @type {Tile[][]} */
    const groups = [];
    for (const tile of tiles) {
      const group = groups.find((others) => others.every(({ seen }) => area(common(seen, tile.seen)) < 1));
      if (group) group.push(tile);
      else groups.push([tile]);
    }
    return groups.flatMap((group, index) => (index % 2 === 0 ? [[group, groups[index + 1] || []]] : []));
  };

  /** One look at the tiles that are in view, as the page lies now. */
  class Look {
    /** @param {Tile[]} tiles @param {Subjects} subjects */
    constructor(tiles, subjects) {
      this.tiles = tiles.filter(({ seen }) => area(seen) > 0);
      this.subjects = subjects;
      this.trimmings = driver.takeOffTrimmings(this.tiles);
      this.needsLabels = this.tiles.some((tile) =>
        this.trimmings.isCrowded(tile) || (tile.id in subjects && this.trimmings.hasLabels(tile)));
    }

    /** @param {(tile: Tile) => string} patternOf @returns {Promise<string>} */
    async shoot(patternOf) {
      for (const tile of this.tiles.filter(({ hasPicture }) => !hasPicture)) {
        this.trimmings.fill(tile, patternOf(tile) === "light" ? patterns.light : patterns.dark);
      }
      const pictured = this.tiles.filter(({ hasPicture }) => hasPicture);
      await videos.show(new Map(pictured.map((tile) => [tile.id, patternOf(tile)])));
      return driver.takeShot();
    }

    /** @returns {Promise<Map<Tile, { dark: ImageData, light: ImageData }>>} */
    async contrasts() {
      const shots = new Map();
      for (const [first, second] of pairsOfGroups(this.tiles)) {
        const before = decode(await this.shoot((tile) => (second.includes(tile) ? "light" : "dark")));
        const after = decode(await this.shoot((tile) => (first.includes(tile) ? "light" : "dark")));
        for (const tile of first) shots.set(tile, { dark: await before, light: await after });
        for (const tile of second) shots.set(tile, { dark: await after, light: await before });
      }
      return shots;
    }

    /**
     * Whether a screenshot caught a video before its new frame. Some of the patterns then look alike, though not all.
     * @param {Tile} tile @param {ImageData[]} shots Each of another pattern. @param {ImageData[]} labelled
     */
    wasLate(tile, shots, labelled) {
      const everywhere = pointsIn(tile.seen, SAMPLES);
      const others = this.tiles.filter((other) => other !== tile).map(({ seen }) => seen);
      const own = everywhere.filter((/** @type {{ x: number, y: number }} */ { x, y }) =>
        !others.some(({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom));
      /** @type {{ x: number, y: number }[]} */
      const points = own.length > 0 ? own : everywhere;
      const { offsetLeft, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
      /** @param {ImageData} shot */
      const levels = ({ data, width }) => points.map(({ x, y }) =>
        data[4 * (Math.floor((y - offsetTop) * scale) * width + Math.floor((x - offsetLeft) * scale)) + 1]).join();
      /** @param {ImageData[]} some */
      const countLooks = (some) => new Set(some.map(levels)).size;
      return countLooks(shots) > 1 && (countLooks(shots) < shots.length || countLooks(labelled) < labelled.length);
    }

    /**
     * @param {string} first The screenshot of the stripes. @param {boolean} isLastTry
     * @returns {Promise<Map<string, Sight> | null>} Null if it must be tried again.
     */
    async sights(first, isLastTry) {
      const stripes = decode(first);
      const across = decode(await this.shoot(() => "across"));
      const down = decode(await this.shoot(() => "down"));
      const patterned = { stripes: await stripes, across: await across, down: await down };
      const bare = await this.contrasts();
      this.trimmings.putBackLabels();
      const labelled = this.needsLabels ? await this.contrasts() : new Map();
      const isSpoiled = this.tiles.some((tile) => tile.hasPicture && this.wasLate(
        tile, Object.values({ ...patterned, ...bare.get(tile) }), Object.values(labelled.get(tile) || {})));
      if (isSpoiled && !isLastTry) return null;
      return new Map(this.tiles.map((tile) => {
        const shots = { ...patterned, ...bare.get(tile) };
        const sight = driver.sightOf(tile, shots, labelled.get(tile), this.subjects[tile.id]);
        const blame = sight.gaps.length > 0 ? driver.blame(tile, this.tiles, sight.gaps) : { hiders: [] };
        return [tile.id, { ...sight, ...blame, frame: tile.frame }];
      }));
    }
  }

  /**
   * @param {Tile[]} tiles @param {Subjects} subjects
   * @param {boolean} isQuiet Whether the page has given no sign of a change since the last look.
   * @returns {Promise<Map<string, Sight>>}
   */
  const lookAt = async (tiles, subjects, isQuiet) => {
    const layout = JSON.stringify([subjects, tiles.map(({ id, frame, seen, box, hasPicture }) =>
      [id, frame, seen, box, hasPicture, driver.streams.ratioOf(id)])]);
    const known = last && last.layout === layout ? last : null;
    if (known && isQuiet) return known.sights;
    for (let tries = 1; ; tries++) {
      const look = new Look(tiles, subjects);
      try {
        const shot = await look.shoot(() => "stripes");
        if (known && known.shot === shot && !look.needsLabels) return known.sights;
        const sights = await look.sights(shot, tries === MOST_TRIES);
        if (!sights) continue;
        remember({ layout, shot, sights });
        return sights;
      } finally {
        look.trimmings.putBack();
      }
    }
  };

  /**
   * Scrolls each list round a tile, the innermost first, as a user could.
   * @param {Tile} tile @param {number} place
   * @param {Map<Element, ScrollToOptions>} starts Takes where each list was.
   * @returns {boolean} Whether any moved.
   */
  const scrollTo = ({ element }, place, starts) => {
    let hasMoved = false;
    for (let list = driver.extentOf(element).scroller; list;) {
      const { left, top } = driver.viewOf(list);
      if (!starts.has(list)) starts.set(list, { left, top });
      const isWindow = list === document.scrollingElement;
      const [own, room] = [edgesOf(element), isWindow ? driver.window() : edgesOf(list)];
      const [across, down] = [["left", "right"], ["top", "bottom"]].map(([start, end]) =>
        (1 - place) * (own[start] - room[start]) + place * (own[end] - room[end]));
      driver.scrollList(list, { left: left + across, top: top + down });
      hasMoved = hasMoved || driver.viewOf(list).left !== left || driver.viewOf(list).top !== top;
      list = isWindow ? null : driver.extentOf(list).scroller;
    }
    return hasMoved;
  };

  /**
   * What is seen of each tile. For one in a list, that is the most that scrolling shows; `isVisible` is still about the
   * list as it lies.
   * @param {() => Tile[]} findTiles @param {Subjects} subjects @param {boolean} isQuiet
   * @returns {Promise<Map<string, Sight>>}
   */
  driver.look = async (findTiles, subjects, isQuiet) => {
    const tiles = findTiles();
    const now = await lookAt(tiles, subjects, isQuiet);
    const first = last;
    const best = new Map(now);
    /** @type {Map<Element, ScrollToOptions>} */
    const starts = new Map();
    for (const tile of tiles.filter(({ scroller }) => scroller)) {
      for (const place of PLACES_IN_LIST) {
        if ((best.get(tile.id) || {}).isWhollySeen || !scrollTo(tile, place, starts)) continue;
        await driver.afterScrolling();
        for (const [id, sight] of await lookAt(findTiles(), subjects, false)) {
          if (!best.has(id) || sight.worth > best.get(id).worth) best.set(id, sight);
        }
      }
    }
    for (const [list, start] of starts) driver.scrollList(list, start);
    if (starts.size > 0) await driver.afterScrolling();
    remember(first);
    return new Map([...best].map(([id, sight]) =>
      [id, { ...sight, isReachable: sight.isVisible, isVisible: Boolean((now.get(id) || {}).isVisible) }]));
  };
}
