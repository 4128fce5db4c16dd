// What is seen of one tile, from the screenshots of one look.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ x: number, y: number, width: number, height: number }} Box */
  /** @typedef {any} Tile As reading.js gives it. */

  /** A share of a picture under this is a matter of edges, and counts as nothing. */
  const TRIFLE = 0.003;
  /** A subject is tried at so many points along each side. */
  const SUBJECT_SAMPLES = 100;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { area, common, pointsIn } = driver.tree;

  /** @param {number} share */
  const tidy = (share) => (share < TRIFLE ? 0 : share > 1 - TRIFLE ? 1 : share);

  /**
   * @param {Tile} tile
   * @param {any} shots Of each pattern, without the tile's labels.
   * @param {any} labelled The dark and the light one with them, if those were taken.
   * @param {Box | undefined} subject In shares of the picture.
   * @returns {any} Its lengths are in the page's pixels.
   */
  driver.sightOf = (tile, shots, labelled, subject) => {
    const { offsetLeft, offsetTop, scale } = /** @type {VisualViewport} */ (visualViewport);
    /** @param {Edges} edges */
    const inShot = ({ left, top, right, bottom }) => ({
      left: (left - offsetLeft) * scale, top: (top - offsetTop) * scale, right: (right - offsetLeft) * scale,
      bottom: (bottom - offsetTop) * scale,
    });
    /** @param {{ x: number, y: number }} point */
    const inPage = ({ x, y }) => ({ x: x / scale + offsetLeft, y: y / scale + offsetTop });

    const box = inShot(tile.hasPicture ? tile.box : tile.frame);
    const room = common(box, inShot(tile.frame));
    const view = common(room, inShot(tile.seen));
    const bare = new driver.SeenPixels(shots, view);
    const ratio = tile.hasPicture && driver.streams.ratioOf(tile.id);
    const mapping = ratio && bare.mapping();
    const covers = driver.styleOf(tile.picture).objectFit === "cover";
    const placed = mapping && driver.placePicture(mapping, box, ratio, covers);
    if (mapping) bare.dropBlurred(mapping, ratio);

    const shown = placed ? common(placed.frame, room) : room;
    const part = common(shown, view);
    let survey = bare.survey(part);
    const dressed = labelled && new driver.SeenPixels(labelled, view);
    // Labels that together take over half of a picture do cover it.
    const dressedSurvey = dressed && dressed.survey(part);
    if (dressed && 2 * dressedSurvey.seen < survey.seen) survey = dressedSurvey;

    const whole = Math.round(shown.right - shown.left) * Math.round(shown.bottom - shown.top) || 1;
    const gaps = survey.unseen / whole >= TRIFLE ? survey.gaps : [];
    const isVisible = survey.seen / whole >= TRIFLE;
    /** @type {{ x: number, y: number }[]} */
    let lost = [];
    if (subject && placed) {
      const lookUps = [bare, dressed || bare].map((pixels) => pixels.lookUpWithin(part));
      const { x, y, width, height } = subject;
      lost = pointsIn({ left: x, top: y, right: x + width, bottom: y + height }, SUBJECT_SAMPLES)
        .map((/** @type {{ x: number, y: number }} */ point) => placed.pointAt(point.x, point.y))
        .filter((/** @type {{ x: number, y: number }} */ point) => !isWithin(point, part)
          || !lookUps.every((isSeen) => isSeen(Math.floor(point.x), Math.floor(point.y))));
    }
    const cut = tidy(placed || isVisible ? lost.length / SUBJECT_SAMPLES ** 2 : 1);
    const corners = placed &&
      [{ x: placed.frame.left, y: placed.frame.top }, { x: placed.frame.right, y: placed.frame.bottom }].map(inPage);
    return {
      isVisible,
      /** How much a look tells. One at which more is seen, or else more is in view, tells more. */
      worth: survey.seen + area(part) / whole / 2,
      isWhollySeen: survey.seen / whole > 1 - TRIFLE,
      covered: tidy(survey.unseen / whole),
      cut: subject && tile.hasPicture ? cut : undefined,
      side: isVisible ? survey.side : 0,
      picture: corners && { left: corners[0].x, top: corners[0].y, right: corners[1].x, bottom: corners[1].y },
      gaps: [...gaps, ...(cut > 0 ? lost.filter((point) => isWithin(point, part)) : [])].map(inPage),
    };
  };

  /** @param {{ x: number, y: number }} point @param {Edges} edges */
  const isWithin = ({ x, y }, { left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom;
}
