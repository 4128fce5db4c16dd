// What the user may need to know of why someone is not seen, or of what could not be measured.
if (window === top) {
  /** @typedef {any} Tile As reading.js gives it, with its extent. */

  /** A canvas with a side under so many pixels is a level meter or an icon, and nobody's picture. */
  const LEAST_CANVAS = 64;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { all, ancestors, area, closest, edgesOf } = driver.tree;

  /**
   * Why a video that plays someone's stream is not seen. One that the page has taken out of the layout, as on another
   * page, needs no explaining, unless its tile is marked and so still counts.
   * @param {HTMLVideoElement} video
   * @param {string[]} missing Those who have a picture and no tile.
   * @param {Tile[]} tiles Those of the people who have a picture.
   */
  const aboutVideo = (video, missing, tiles) => {
    const id = driver.streams.idOf(video);
    const tile = tiles.find(({ element }) => element !== video && closest(video, "[data-tile]") === element);
    // <call-grid> hides a video on purpose, until its first frame. So does any app with your own share.
    if (tile && tile.id === id && !id.startsWith("you/") && !closest(video, "call-grid")) {
      const hasPicture = tile.picture !== tile.element && driver.isPainted(tile.picture);
      return hasPicture ? [] : [`the <video> of ${id} is not painted, though its marked tile counts as showing it`];
    }
    if (!missing.includes(id) || video.getClientRects().length === 0) return [];
    if (driver.isBlanked(video)) return [`the <video> of ${id} is blurred or blacked out by a filter`];
    if (driver.isFaceDown(video)) return [`the <video> of ${id} is turned over, and backface-visibility hides it`];
    const masked = [video, ...ancestors(video)].find(driver.isMaskedAway);
    if (masked) return [`the mask of ${driver.describe(masked)} is clear or did not load, and so hides ${id}`];
    const fader = [video, ...ancestors(video)].find((outer) => Number(driver.styleOf(outer).opacity) < 1);
    return fader ? [`the <video> of ${id} is faded out by the opacity of ${driver.describe(fader)}`] : [];
  };

  /** @param {Tile} tile */
  const aboutMask = ({ id, picture }) => {
    const masked = [picture, ...ancestors(picture)].find(driver.hasMask);
    return masked ? [`${driver.describe(masked)} has a mask, and what that hides of ${id} is not counted`] : [];
  };

  /** @param {Tile} tile */
  const aboutStuckList = ({ element, seen }) => {
    if (area(seen) >= area(edgesOf(element)) - 1) return [];
    const list = ancestors(element).find((/** @type {Element} */ outer) => (driver.clipOf(outer) || {}).isStuck);
    const causes = "look for an element over it, pointer-events: none, or inert";
    return list ? [`${driver.describe(list)} cannot be scrolled, as no wheel or finger reaches it; ${causes}`] : [];
  };

  /** @param {Tile[]} tiles */
  const aboutHeight = (tiles) => {
    const screen = driver.window();
    const { documentElement: html, body } = document;
    const isFree = [html, body].every((outer) => outer && driver.styleOf(outer).overflowY === "visible");
    const isTall = isFree && html.scrollHeight > screen.bottom + 1
      && tiles.some(({ frame, scroller }) => !scroller && frame.bottom > screen.bottom + 1);
    return isTall ? ["the page is taller than its window; if it is meant to scroll, give <html> overflow: auto"] : [];
  };

  /** @param {string} id Someone whose camera is off, and who has no tile. */
  const aboutCameraOff = (id) => `the camera of ${id} is off; if a placeholder shows them, it needs data-tile; `
    + `if the app means to drop the tile, set ${id === "you" ? "self=hide" : "camera-off=hide"}`;

  /** <call-grid> is as high as its parent, which on a new page has no height. */
  const aboutElement = () => {
    const isFlat = all("call-grid").some((/** @type {any} */ grid) =>
      grid.checkVisibility() && grid.clientWidth * grid.clientHeight === 0);
    return isFlat ? ['the <call-grid> has no size; give it one, such as style="position: fixed; inset: 0"'] : [];
  };

  const aboutCanvas = () => {
    const hasCanvas = all("canvas").some((/** @type {Element} */ canvas) =>
      Math.min(canvas.clientWidth, canvas.clientHeight) >= LEAST_CANVAS && !closest(canvas, "[data-tile]"));
    return hasCanvas ? ["the page has a <canvas>; if that shows someone, it needs data-tile"] : [];
  };

  /**
   * @param {Tile[]} tiles Every tile that is painted, with or without a fault.
   * @param {Set<string>} camerasOff
   * @param {Set<string>} sending The streams in the call that have a picture.
   * @param {string[]} doubtful The names of what may or may not hide a tile.
   * @returns {string[]}
   */
  driver.hints = (tiles, camerasOff, sending, doubtful) => {
    const hasNoTile = (/** @type {string} */ id) => !tiles.some((tile) => tile.id === id);
    const missing = [...sending].filter(hasNoTile);
    const pictured = tiles.filter(({ id }) => sending.has(id));
    const dark = [...camerasOff].filter(hasNoTile).filter(() => all("[data-tile]").length === 0);

    const kinds = [
      tiles.filter(({ fault }) => fault)
        .map(({ id, fault }) => `the <video> of ${id} ${fault}, so it does not count as a tile`),
      all("video").flatMap((/** @type {HTMLVideoElement} */ video) => aboutVideo(video, missing, pictured)),
      pictured.flatMap(aboutMask),
      tiles.flatMap(aboutStuckList),
      aboutHeight(tiles),
      missing.length > 0 ? aboutElement() : [],
      missing.length > 0 ? aboutCanvas() : [],
      dark.map(aboutCameraOff),
      doubtful.map((name) => `${name} is masked, blended or partly clear, so what it covers is not counted`),
    ];
    return kinds.flatMap((hints) => hints.slice(0, 1));
  };
}
