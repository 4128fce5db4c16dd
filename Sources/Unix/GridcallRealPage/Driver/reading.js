// Reads from the page's elements where its tiles are. What is seen of them is for look.js to say.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ id: string, element: any, picture: any, home: Element }} Found */

  /** Edges that are closer than this, in points, are one: a browser rounds its boxes to 64ths. */
  const HAIR = 0.05;
  /** An element round a video is still that video's tile while it is no more than so many times as large. */
  const LARGEST_HOME = 1.6;
  /** A video spills out of its marked tile if the two together are more than so many times as large as the tile. */
  const LEAST_SPILL = 1.05;
  /** A canvas with a side under so many pixels is a level meter or an icon, and nobody's picture. */
  const LEAST_CANVAS = 64;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, closest, common, contentOf, edgesOf, isAbove } = driver.tree;

  driver.styleOf = driver.tree.remembering(getComputedStyle);

  /** The part of the page that is on the screen. */
  driver.window = () => {
    const { offsetLeft: left, offsetTop: top, width, height } = /** @type {VisualViewport} */ (visualViewport);
    return { left, top, right: left + width, bottom: top + height };
  };

  /** @param {any} element How a person would find it in the page's source. */
  driver.describe = (element) => {
    const classes = [...element.classList].slice(0, 2).map((name) => `.${name}`).join("");
    return `<${element.localName}${element.id ? `#${element.id}` : classes}>`;
  };

  /** @param {any} element Whether the page has it in its layout, and has not switched it off. */
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && area(edgesOf(element)) > 0;
  driver.isShown = isShown;

  /** The canvases that are large enough for a picture. */
  driver.canvases = () => all("canvas").filter((/** @type {Element} */ canvas) =>
    Math.min(canvas.clientWidth, canvas.clientHeight) >= LEAST_CANVAS && isShown(canvas));

  /** The blurred copies that fill the room round pictures. */
  driver.backdrops = () => all("video").filter((
    /** @type {Element} */ video, /** @type {number} */ _, /** @type {Element[]} */ videos,
  ) =>
    driver.styleOf(video).filter.includes("blur") && videos.some((other) =>
      driver.streams.idOf(other) === driver.streams.idOf(video) && !driver.styleOf(other).filter.includes("blur")));

  /**
   * @param {Element} tile @param {Element[]} pictures
   * @returns {Element} The video or canvas in it, or else a canvas that lies across it, or else the tile itself.
   */
  const pictureOf = (tile, pictures) => pictures.find((picture) => closest(picture, "[data-tile]") === tile)
    || pictures.find((picture) => picture.localName === "canvas" && !closest(picture, "[data-tile]")
      && 2 * area(common(edgesOf(picture), edgesOf(tile))) > area(edgesOf(tile)))
    || tile;

  /** @param {any} picture The id of the stream that a video or a canvas shows, if it is one of ours. */
  const idOf = (picture) => (picture.localName === "video" ? driver.streams.idOf : driver.videos.idDrawnOn)(picture);

  /**
   * The box that is painted behind a video, where the other videos have ones like it.
   * @param {Element} video @param {Set<Element>} shared The elements round the others.
   */
  const cardOf = (video, shared) => ancestors(video).find((/** @type {Element} */ outer) =>
    !shared.has(outer) && outer.parentElement && driver.styleOf(outer).backgroundColor !== "rgba(0, 0, 0, 0)"
    && Array.from(outer.parentElement.children).some((other) =>
      shared.has(other) && other.localName === outer.localName && other.classList[0] === outer.classList[0]));

  /**
   * The tile of a video or a canvas that the page has not marked.
   * Its label and buttons are in its home, and its frame is that of its card, or of a box which crops it, or its own.
   * @param {Element} video
   * @param {Element[]} videos
   * @returns {Found}
   */
  const unmarkedTile = (video, videos) => {
    const shared = new Set(videos.filter((other) => other !== video).flatMap(ancestors));
    const size = area(edgesOf(video));
    /** @type {Found} */
    const tile = { id: idOf(video), element: video, picture: video, home: video };
    for (const outer of ancestors(video)) {
      const own = area(edgesOf(outer));
      const { overflow } = driver.styleOf(outer);
      if (shared.has(outer) || outer.localName === "body" || own > LARGEST_HOME * size) break;
      if (/auto|scroll/.test(overflow)) break;
      tile.home = outer;
      const room = overflow === "visible" ? 0 : area(contentOf(outer).edges);
      if (room > 0 && room < area(edgesOf(tile.element)) - 1) tile.element = outer;
    }
    const card = cardOf(video, shared);
    const isRoomy = card && area(contentOf(card).edges) > LEAST_SPILL * size;
    return isRoomy ? { ...tile, element: card, home: card } : tile;
  };

  /** @returns {Found[]} */
  const findTiles = () => {
    const backdrops = driver.backdrops();
    /** @type {Element[]} */
    const pictures = [...all("video").filter(isShown), ...driver.canvases()]
      .filter((other) => !backdrops.includes(other));
    /** @type {Found[]} */
    const marked = all("[data-tile]").filter(isShown).map((/** @type {HTMLElement} */ element) =>
      ({ id: element.dataset.tile, element, picture: pictureOf(element, pictures), home: element }));
    const ours = pictures.filter(idOf);
    const unmarked = ours.filter((one) =>
      !closest(one, "[data-tile]") && !marked.some(({ picture }) => picture === one));
    return [...marked, ...unmarked.map((picture) => unmarkedTile(picture, ours))];
  };

  /**
   * @param {{ element: Element, role?: string, seen: Edges }[]} tiles
   * @returns {number[]} A height for each, which is above that of all that it lies over.
   */
  const heights = (tiles) => {
    const pairs = tiles.flatMap((tile, later) => tiles.slice(0, later).flatMap((other, earlier) => {
      const { left, top, right, bottom } = common(tile.seen, other.seen);
      if (right - left <= HAIR || bottom - top <= HAIR) return [];
      const isOver = isAbove(tile.element, other.element, (left + right) / 2, (top + bottom) / 2);
      // They may meet in a rounded corner, where the browser finds neither.
      const [high, low] = [tile, other].map(({ element }) => Number(driver.styleOf(element).zIndex) || 0);
      return [(isOver === undefined ? high >= low : isOver) ? [later, earlier] : [earlier, later]];
    }));

    const z = tiles.map(({ role }) => Number(role === "float"));
    for (let round = 0; round < tiles.length && pairs.some(([over, under]) => z[over] <= z[under]); round++) {
      for (const [over, under] of pairs) z[over] = Math.max(z[over], z[under] + 1);
    }
    return z;
  };

  /**
   * Turns the page's pixels into the screen's points along one axis. Edges that nearly meet come out the same.
   * @param {number} start Where the window begins in the page.
   * @param {number} origin Where it begins on the screen.
   * @param {number} length The window's, on the screen.
   */
  const pointsAlong = (start, origin, length) => {
    const { scale } = /** @type {VisualViewport} */ (visualViewport);
    const known = [origin, origin + length];
    return (/** @type {number} */ pixel) => {
      const edge = origin + (pixel - start) * scale;
      const near = known.find((other) => Math.abs(other - edge) < HAIR);
      if (near !== undefined) return near;
      known.push(Math.round(edge * 64) / 64);
      return known[known.length - 1];
    };
  };

  /**
   * Whether a list has room at one of its ends for tiles that are not there, as one that mounts them on demand has.
   * @param {{ frame: Edges, window: Edges | null, reach: Edges | null }[]} tiles
   */
  const hasUnfilledList = (tiles) => tiles.some(({ frame, reach, window }) => {
    if (!reach || !window) return false;
    const frames = tiles.filter((other) => other.reach && area(common(other.reach, reach)) === area(reach))
      .map((other) => other.frame);
    /** @param {"left" | "top"} start @param {"right" | "bottom"} end */
    const hasRoom = (start, end) => {
      const filled = Math.max(...frames.map((other) => other[end])) - Math.min(...frames.map((other) => other[start]));
      const length = reach[end] - reach[start];
      return length > window[end] - window[start] + 3 && length - filled >= frame[end] - frame[start];
    };
    return hasRoom("left", "right") || hasRoom("top", "bottom");
  });

  /**
   * A tile's box, together with its video's if that spills out of it and nothing cuts it off.
   * @param {Found} tile
   * @returns {Edges}
   */
  const paintedEdges = ({ element, picture }) => {
    const box = edgesOf(element);
    if (picture === element || picture.localName !== "video") return box;

    const video = edgesOf(picture);
    const both = {
      left: Math.min(box.left, video.left), top: Math.min(box.top, video.top),
      right: Math.max(box.right, video.right), bottom: Math.max(box.bottom, video.bottom),
    };
    if (area(both) <= LEAST_SPILL * area(box)) return box;
    const outer = ancestors(picture);
    const isCutOff = outer.slice(0, outer.indexOf(element) + 1)
      .some((/** @type {Element} */ holder) => driver.clipOf(holder));
    return isCutOff ? box : both;
  };

  /**
   * Whether a tile waits beside the screen, on a page that slides in when it is turned to.
   * @param {{ element: Element, seen: Edges, scroller: Element | null }} tile
   */
  const isOnAnotherPage = ({ element, seen, scroller }) => {
    if (scroller || area(seen) > 0 || !(Number(driver.pager().pages) > 1)) return false;
    const { top, bottom } = common(edgesOf(element), driver.window());
    return bottom > top;
  };

  driver.pager = () => {
    const [element] = all("[data-pages]");
    return element ? { page: element.dataset.page, pages: element.dataset.pages } : {};
  };

  /**
   * @param {Set<string>} sending The streams in the call that have a picture.
   * @returns {{ everyTile: any[], found: any[], tiles: any[] }}
   * Every tile; those on this page that have no fault; and of someone who is shown twice, as on a stage and in a
   * strip, only the larger.
   */
  const tilesOf = (sending) => {
    driver.tree.forget();
    const everyTile = findTiles().map((tile) => {
      const extent = driver.extentOf(tile.element, paintedEdges(tile));
      const { role } = (closest(tile.element, "[data-tile], [data-role]") || tile.element).dataset;
      const seen = driver.partInView(extent);
      const hasPicture = sending.has(tile.id) && tile.picture.matches("video, canvas");
      // A page may rest a video that is scrolled out of view.
      const fault = hasPicture && area(seen) > 0 ? driver.videos.faultOf(tile.picture) : "";
      return { ...tile, ...extent, box: contentOf(tile.picture).edges, role, seen, hasPicture, fault };
    });
    const found = everyTile.filter((tile) => !tile.fault && !isOnAnotherPage(tile));
    const tiles = found.filter((tile, index) => !found.some((other, place) => {
      const gain = area(other.seen) - area(tile.seen);
      return other.id === tile.id && (gain > 0 || (gain === 0 && place < index));
    }));
    return { everyTile, found, tiles };
  };

  driver.tilesOf = tilesOf;

  /**
   * @param {{ x: number, y: number, width: number, height: number }} place Where the window lies on the screen.
   * @param {Set<string>} camerasOff
   * @param {Set<string>} sending
   * @param {Map<string, any> | null} sights As look.js gives them, if the page was looked at.
   */
  driver.measure = (place, camerasOff, sending, sights) => {
    const screen = driver.window();
    const across = pointsAlong(screen.left, place.x, place.width);
    const down = pointsAlong(screen.top, place.y, place.height);
    /** @param {Edges} edges */
    const rect = ({ left, top, right, bottom }) => {
      const x = across(left);
      const y = down(top);
      return { x, y, width: Math.max(0, across(right) - x), height: Math.max(0, down(bottom) - y) };
    };

    /** @param {any} tile A picture that was seen in a scrolled list is moved back with its tile. */
    const sightOf = ({ id, frame, box }) => {
      const sight = sights && sights.get(id);
      if (!sight) return undefined;
      const { isVisible, isReachable, covered, cut, side, hiders, dimmer, picture } = sight;
      const [x, y] = [frame.left - sight.frame.left, frame.top - sight.frame.top];
      const moved = picture
        ? { left: picture.left + x, top: picture.top + y, right: picture.right + x, bottom: picture.bottom + y }
        : box;
      return { isVisible, isReachable, covered, cut, side, hiders, dimmer, picture: rect(moved) };
    };

    const { everyTile, found, tiles } = tilesOf(sending);
    const z = heights(tiles);
    const entries = tiles.map((tile, index) => ({
      id: tile.id,
      role: tile.role,
      count: tile.element.dataset.count,
      frame: rect(tile.frame),
      scrollWindow: tile.window && rect(tile.window),
      cutter: tile.cutter && driver.describe(tile.cutter),
      z: z[index],
      box: tile.hasPicture ? rect(tile.box) : undefined,
    }));
    return {
      tiles: entries.map((entry, index) => ({ ...entry, sight: sightOf(tiles[index]) })),
      copies: found.length - tiles.length,
      bars: all("[data-bar]").filter(isShown)
        .map((/** @type {HTMLElement} */ bar) => ({ name: bar.dataset.bar, frame: rect(edgesOf(bar)) })),
      hints: driver.hints(everyTile, camerasOff, sending),
      hasUnfilledList: hasUnfilledList(found),
      ...driver.pager(),
    };
  };
}
