// Reads the tiles from the page, as a person would see them.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ id: string, element: any, picture: any, home: Element }} Found */

  /** Edges that are closer than this, in points, are one: a browser rounds its boxes to 64ths. */
  const HAIR = 0.05;
  /** An element round a video is still that video's tile while it is no more than so many times as large. */
  const LARGEST_HOME = 1.6;
  /** A video spills out of its marked tile if the two together are more than so many times as large as the tile. */
  const LEAST_SPILL = 1.05;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, closest, common, contentOf, edgesOf, isAbove } = driver.tree;

  driver.styleOf = driver.tree.remembering(getComputedStyle);

  /** The part of the page that is on the screen. */
  driver.window = () => {
    const { offsetLeft: left, offsetTop: top, width, height } = /** @type {VisualViewport} */ (visualViewport);
    return { left, top, right: left + width, bottom: top + height };
  };

  /** @param {Element} tile @returns {Element} The element whose object-fit says how the picture goes in. */
  const pictureOf = (tile) => {
    const inner = [tile, ...(tile.shadowRoot ? [tile.shadowRoot] : [])]
      .flatMap((root) => Array.from(root.querySelectorAll("video, canvas, img")))
      .filter((element) => element.getClientRects().length > 0 && closest(element, "[data-tile]") === tile);
    const videos = inner.filter((element) => element.localName === "video");
    // A blurred copy may fill the room round a picture. A small image is an icon.
    return videos.find((video) => !driver.isBlanked(video)) || videos[0]
      || inner.find((element) => 2 * element.clientWidth > tile.clientWidth) || tile;
  };

  /**
   * The tile of a video that the page has not marked. Its label and buttons are in its home, and its frame is the
   * video's own, or that of a box which crops it.
   * @param {HTMLVideoElement} video
   * @param {HTMLVideoElement[]} videos
   * @returns {Found}
   */
  const unmarkedTile = (video, videos) => {
    const shared = new Set(videos.filter((other) => other !== video).flatMap(ancestors));
    const size = area(edgesOf(video));
    /** @type {Found} */
    const tile = { id: driver.streams.idOf(video), element: video, picture: video, home: video };
    for (const outer of ancestors(video)) {
      const own = area(edgesOf(outer));
      const { overflow } = driver.styleOf(outer);
      if (shared.has(outer) || outer.localName === "body" || own > LARGEST_HOME * size) break;
      if (/auto|scroll/.test(overflow)) break;
      tile.home = outer;
      const room = overflow === "visible" ? 0 : area(contentOf(outer).edges);
      if (room > 0 && room < area(edgesOf(tile.element)) - 1) tile.element = outer;
    }
    return tile;
  };

  /** @returns {Found[]} */
  const findTiles = () => {
    const marked = all("[data-tile]").filter(driver.isPainted).map((/** @type {HTMLElement} */ element) =>
      ({ id: element.dataset.tile, element, picture: pictureOf(element), home: element }));
    const videos = all("video").filter((/** @type {HTMLVideoElement} */ video) =>
      driver.streams.idOf(video) && driver.isPainted(video) && !driver.isBlanked(video));
    const unmarked = videos.filter((/** @type {Element} */ video) => !closest(video, "[data-tile]"));
    return [...marked, ...unmarked.map((/** @type {HTMLVideoElement} */ video) => unmarkedTile(video, videos))]
      .filter(({ picture }) => !driver.isBlanked(picture));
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
   * Where a picture lies in its box by object-position, along each axis, as `Cropping.Position` has it.
   * @param {Element} picture
   * @param {number[]} lengths The box's width and height.
   */
  const positionOf = (picture, lengths) => {
    const terms = driver.styleOf(picture).objectPosition.match(/calc\([^)]*\)|\S+/g);
    const [x, y] = lengths.map((length, axis) => {
      const [, percent = 0] = /(-?[\d.]+)%/.exec(terms[axis]) || [];
      const [, sign = "", pixels = 0] = /(-?) ?([\d.]+)px/.exec(terms[axis]) || [];
      return { slide: Number(percent) / 100, shift: length > 0 ? Number(sign + pixels) / length : 0 };
    });
    return { x, y };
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
    if (area(both) <= LEAST_SPILL * area(box) || !driver.isPainted(picture)) return box;
    const outer = ancestors(picture);
    const isCutOff = outer.slice(0, outer.indexOf(element) + 1)
      .some((/** @type {Element} */ holder) => driver.clipOf(holder) || driver.styleOf(holder).clipPath !== "none");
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
   * @param {{ x: number, y: number, width: number, height: number }} place Where the window lies on the screen.
   * @param {Set<string>} camerasOff
   * @param {Set<string>} sending The streams in the call that have a picture.
   */
  driver.measure = (place, camerasOff, sending) => {
    driver.tree.forget();
    const screen = driver.window();
    const across = pointsAlong(screen.left, place.x, place.width);
    const down = pointsAlong(screen.top, place.y, place.height);
    /** @param {Edges} edges */
    const rect = ({ left, top, right, bottom }) => {
      const x = across(left);
      const y = down(top);
      return { x, y, width: Math.max(0, across(right) - x), height: Math.max(0, down(bottom) - y) };
    };

    const painted = findTiles().map((tile) => {
      const extent = driver.extentOf(tile.element, paintedEdges(tile));
      const { role } = (closest(tile.element, "[data-tile], [data-role]") || tile.element).dataset;
      const seen = driver.partInView(extent);
      const isDark = camerasOff.has(tile.id) || !tile.picture.matches("video, canvas, img");
      // A page may rest a video that is scrolled out of view.
      const fault = sending.has(tile.id) && area(seen) > 0 ? driver.videos.faultOf(tile.picture) : "";
      return { ...tile, ...extent, content: contentOf(tile.picture), role, seen, isDark, fault };
    });
    const found = painted.filter((tile) => !tile.fault && !isOnAnotherPage(tile));

    // Of someone who is shown twice, as on a stage and in a strip, the larger tile counts.
    const tiles = found.filter((tile, index) => !found.some((other, place) => {
      const gain = area(other.seen) - area(tile.seen);
      return other.id === tile.id && (gain > 0 || (gain === 0 && place < index));
    }));
    const z = heights(tiles);
    const { covers, doubtful } = driver.coversOf(tiles);

    return {
      tiles: tiles.map(({ id, role, element, picture, content, frame, window, cutter }, index) => ({
        id,
        role,
        count: element.dataset.count,
        frame: rect(frame),
        scrollWindow: window && rect(window),
        cutter: cutter && driver.describe(cutter),
        z: z[index],
        box: rect(content.edges),
        fit: driver.styleOf(picture).objectFit,
        position: positionOf(picture, content.lengths),
      })),
      copies: found.length - tiles.length,
      covers: covers.map((/** @type {any} */ { name, edges, ids, isMarked }) =>
        ({ name, frame: rect(edges), ids, isMarked: Boolean(isMarked) })),
      hints: driver.hints(painted, camerasOff, sending, doubtful),
      hasUnfilledList: hasUnfilledList(found),
      ...driver.pager(),
    };
  };
}
