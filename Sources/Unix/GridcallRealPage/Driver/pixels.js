// Works out from screenshots which pixels of one picture are seen, and where the whole picture lies.
if (window === top) {
  /** @typedef {{ left: number, top: number, right: number, bottom: number }} Edges */
  /** @typedef {Record<"dark" | "light" | "across" | "down" | "stripes", ImageData>} Shots */
  /** @typedef {{ x: number, y: number, at: number }} Slope `x` times a pixel's x, plus `y` times its y, plus `at`. */
  /** @typedef {{ across: Slope, down: Slope }} Mapping Which point of the picture a pixel shows, in shares of it. */

  /** Stripes that are closer than so many pixels are lost to scaling alone, and tell nothing of blur. */
  const FINEST_STRIPES = 8;
  /** About so many pixels are used to find where a picture lies. */
  const SAMPLES = 20000;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { CONTRAST, STRIPES } = driver.patterns;

  /** @param {ImageData} shot @param {number} x @param {number} y */
  const brightness = ({ data, width }, x, y) => {
    const index = 4 * (y * width + x);
    return (data[index] + 2 * data[index + 1] + data[index + 2]) / 4;
  };

  /** The pixels of one rectangle of the screen through which at least half of a picture's contrast comes. */
  class SeenPixels {
    /** @param {Shots} shots Only the dark and the light one are needed at first. @param {Edges} edges */
    constructor(shots, edges) {
      this.shots = shots;
      // The outermost pixels are blended with what lies beside the picture, so their inner neighbours speak for them.
      this.left = Math.max(0, Math.ceil(edges.left) + 1);
      this.top = Math.max(0, Math.ceil(edges.top) + 1);
      this.width = Math.max(0, Math.min(shots.dark.width, Math.floor(edges.right) - 1) - this.left);
      this.height = Math.max(0, Math.min(shots.dark.height, Math.floor(edges.bottom) - 1) - this.top);
      this.seen = new Uint8Array(this.width * this.height);
      const { left, top, width, height, seen } = this;
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const contrast = brightness(shots.light, left + x, top + y) - brightness(shots.dark, left + x, top + y);
          seen[y * width + x] = Number(contrast >= CONTRAST / 2);
        }
      }
    }

    /**
     * Where a shot lies between the dark and the light one, from 0 to 1. Whatever tints the picture cancels out.
     * @param {ImageData} shot @param {number} x @param {number} y Counted from this rectangle's corner.
     */
    share(shot, x, y) {
      const dark = brightness(this.shots.dark, this.left + x, this.top + y);
      const light = brightness(this.shots.light, this.left + x, this.top + y);
      return (brightness(shot, this.left + x, this.top + y) - dark) / (light - dark);
    }

    /** @returns {Mapping | null} The best fit, by least squares; null if too little is seen to tell. */
    mapping() {
      const step = Math.ceil(Math.sqrt(this.seen.length / SAMPLES));
      /** @type {number[][]} */
      const points = [];
      for (let y = 0; y < this.height; y += step) {
        for (let x = y % step; x < this.width; x += step) {
          if (!this.seen[y * this.width + x]) continue;
          const shares = [this.share(this.shots.across, x, y), this.share(this.shots.down, x, y)];
          points.push([this.left + x + 0.5, this.top + y + 0.5, ...shares]);
        }
      }
      const means = [0, 1, 2, 3].map((column) => points.reduce((sum, point) => sum + point[column], 0) / points.length);
      /** @param {number} one @param {number} other */
      const covariance = (one, other) =>
        points.reduce((sum, point) => sum + (point[one] - means[one]) * (point[other] - means[other]), 0) /
        points.length;
      const [xx, xy, yy] = [covariance(0, 0), covariance(0, 1), covariance(1, 1)];
      const spread = xx * yy - xy * xy;
      // A strip of under about 10 pixels is too narrow.
      if (!(spread / (xx + yy) > 8)) return null;
      const [across, down] = [2, 3].map((column) => {
        const x = (covariance(0, column) * yy - covariance(1, column) * xy) / spread;
        const y = (covariance(1, column) * xx - covariance(0, column) * xy) / spread;
        return { x, y, at: means[column] - x * means[0] - y * means[1] };
      });
      return Math.abs(across.x * down.y - across.y * down.x) > 1e-9 ? { across, down } : null;
    }

    /**
     * Takes away the stretches of each row in which the stripes have lost over half of their contrast.
     * @param {Mapping} mapping @param {number} ratio The picture's width over its height.
     */
    dropBlurred({ across, down }, ratio) {
      const period = Math.min(ratio, 1) / STRIPES / Math.abs(across.x * ratio + down.x);
      if (period < FINEST_STRIPES) return;
      for (let y = 0; y < this.height; y++) {
        const row = this.seen.subarray(y * this.width, (y + 1) * this.width);
        for (let start = row.indexOf(1); start >= 0;) {
          const gap = row.indexOf(0, start);
          const length = (gap < 0 ? row.length : gap) - start;
          const count = Math.floor(length / period);
          for (let piece = 0; piece < count; piece++) {
            const from = start + Math.round((piece * length) / count);
            const to = start + Math.round(((piece + 1) * length) / count);
            if (this.isFlat(from, to, y)) row.fill(0, from, to);
          }
          start = row.indexOf(1, start + length);
        }
      }
    }

    /** @param {number} from @param {number} to @param {number} y */
    isFlat(from, to, y) {
      let [least, most] = [Infinity, -Infinity];
      for (let x = from; x < to && most - least < 0.5; x++) {
        const share = this.share(this.shots.stripes, x, y);
        least = Math.min(least, share);
        most = Math.max(most, share);
      }
      return most - least < 0.5;
    }

    /**
     * Goes through a part of the rectangle.
     * @param {Edges} part
     * @returns {{ seen: number, unseen: number, side: number, gaps: { x: number, y: number }[] }} The two counts, the
     * shorter side of the box round what is seen, and some of the pixels that are not.
     */
    survey(part) {
      const [left, top, right, bottom] = [part.left, part.top, part.right, part.bottom].map(Math.round);
      const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
      const gaps = [];
      let [seen, unseen] = [0, 0];
      const lookUp = this.lookUpWithin(part);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          if (lookUp(x, y)) {
            seen += 1;
            box.left = Math.min(box.left, x);
            box.right = Math.max(box.right, x + 1);
            box.top = Math.min(box.top, y);
            box.bottom = y + 1;
          } else if ((unseen += 1) % 97 === 1) {
            gaps.push({ x: x + 0.5, y: y + 0.5 });
          }
        }
      }
      return { seen, unseen, side: Math.max(0, Math.min(box.right - box.left, box.bottom - box.top)), gaps };
    }

    /** @param {Edges} part @returns {(x: number, y: number) => boolean} Whether a pixel of that part is seen. */
    lookUpWithin(part) {
      const { left, top, width, height, seen } = this;
      const [fromX, fromY] = [Math.max(0, Math.ceil(part.left) + 1 - left), Math.max(0, Math.ceil(part.top) + 1 - top)];
      const toX = Math.min(width, Math.floor(part.right) - 1 - left) - 1;
      const toY = Math.min(height, Math.floor(part.bottom) - 1 - top) - 1;
      if (toX < fromX || toY < fromY) return () => false;
      return (x, y) =>
        seen[Math.max(fromY, Math.min(toY, y - top)) * width + Math.max(fromX, Math.min(toX, x - left))] === 1;
    }
  }

  driver.SeenPixels = SeenPixels;
}
