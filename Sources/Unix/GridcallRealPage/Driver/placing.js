// Turns the measured mapping of a picture into its frame. The measuring is good to about half a percent, so a picture
// that lies that close to filling its box, or to its middle, is taken to do so exactly.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {{ x: number, y: number, at: number }} Slope */

  const ERROR = 0.012;
  /** A picture whose proportions are further off than this is stretched. */
  const LEAST_STRETCH = 0.04;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @param {number} one @param {number} other */
  const isNear = (one, other) => Math.abs(one - other) <= 1 + ERROR * other;

  /**
   * @param {number[]} measured The width and height. @param {number[]} box Likewise.
   * @param {number} ratio The picture's own width over its height, as it is turned.
   * @param {boolean} covers Which is right, where filling the box and fitting into it are too alike to tell.
   */
  const sizeOf = ([width, height], box, ratio, covers) => {
    if (Math.abs(width / height / ratio - 1) > LEAST_STRETCH) {
      return [width, height].map((length, axis) => (isNear(length, box[axis]) ? box[axis] : length));
    }
    const mean = Math.sqrt((width * height) / ratio);
    const exact = [box[0] / ratio, box[1]].filter((other) => isNear(mean, other));
    const best = exact.length === 0 ? mean : (covers ? Math.max : Math.min)(...exact);
    // A stream's size is in whole pixels, and so is a browser's box.
    return [best * ratio, best].map((length, axis) => (Math.abs(length - box[axis]) < 1 ? box[axis] : length));
  };

  /**
   * @param {number} measured Where the picture starts.
   * @param {number} length @param {number} from @param {number} to
   */
  const startOf = (measured, length, from, to) => {
    const [nearest] = [(from + to - length) / 2, from, to - length]
      .sort((one, other) => Math.abs(one - measured) - Math.abs(other - measured));
    return Math.abs(nearest - measured) <= 1 + (ERROR * length) / 2 ? nearest : Math.round(measured);
  };

  /**
   * @param {{ across: Slope, down: Slope }} mapping
   * @param {Edges} box The room within the video's border and padding.
   * @param {number} ratio The stream's width over its height.
   * @param {boolean} covers Whether the video is meant to cover its box.
   * @returns {{ frame: Edges, pointAt: (x: number, y: number) => { x: number, y: number } }} The whole picture's frame,
   * and where a point of it is, given in shares.
   */
  driver.placePicture = ({ across, down }, box, ratio, covers) => {
    const scale = across.x * down.y - across.y * down.x;
    const middle = [
      ((0.5 - across.at) * down.y - (0.5 - down.at) * across.y) / scale,
      ((0.5 - down.at) * across.x - (0.5 - across.at) * down.x) / scale,
    ];
    const isTurned = Math.abs(across.y) > Math.abs(across.x);
    const slopes = isTurned ? [down.x, across.y] : [across.x, down.y];
    const [width, height] = sizeOf(
      slopes.map((slope) => 1 / Math.abs(slope)), [box.right - box.left, box.bottom - box.top],
      isTurned ? 1 / ratio : ratio, covers);
    const left = startOf(middle[0] - width / 2, width, box.left, box.right);
    const top = startOf(middle[1] - height / 2, height, box.top, box.bottom);
    return {
      frame: { left, top, right: left + width, bottom: top + height },
      pointAt(...shares) {
        const [x, y] = (isTurned ? shares.reverse() : shares)
          .map((share, axis) => (slopes[axis] < 0 ? 1 - share : share));
        return { x: left + x * width, y: top + y * height };
      },
    };
  };
}
