import { scaleOf } from "./dom.js";

/** @typedef {{ x: number, y: number }} Point */

/** Small print on a phone needs about this much. */
const MOST_SCALE = 6;

/** @param {number} value @param {number} reach */
const within = (value, reach) => Math.max(-reach, Math.min(reach, value));

/** How far a share is magnified in its tile, and which part of it is seen. */
export class Zoom {
  /** @param {HTMLElement} tile @param {HTMLElement} video @param {() => void} onScale */
  constructor(tile, video, onScale) {
    this.tile = tile;
    this.video = video;
    this.onScale = onScale;
    this.scale = 1;
    /** How far the picture's middle is from the tile's, in pixels. */
    this.offset = { x: 0, y: 0 };
  }

  /**
   * Magnifies by a factor, and keeps what is under a point where it is.
   * @param {number} factor
   * @param {Point=} point In the window. By default it is the tile's middle.
   */
  magnify(factor, point) {
    const box = this.tile.getBoundingClientRect();
    const x = point ? (point.x - box.x - box.width / 2) / scaleOf(this.tile) : 0;
    const y = point ? (point.y - box.y - box.height / 2) / scaleOf(this.tile) : 0;
    const scale = Math.max(1, Math.min(MOST_SCALE, this.scale * factor));
    const growth = scale / this.scale;
    this.offset = { x: x + (this.offset.x - x) * growth, y: y + (this.offset.y - y) * growth };
    this.scale = scale;
    this.pan(0, 0);
    this.onScale();
  }

  reset() { this.magnify(0); }

  /**
   * Moves the picture, but never its edge into the tile.
   * @param {number} x @param {number} y
   */
  pan(x, y) {
    const { tile, video, scale } = this;
    this.offset = {
      x: within(this.offset.x + x, Math.max(0, (scale * video.offsetWidth - tile.clientWidth) / 2)),
      y: within(this.offset.y + y, Math.max(0, (scale * video.offsetHeight - tile.clientHeight) / 2)),
    };
    video.style.transform = scale === 1 ? "" : `translate(${this.offset.x}px, ${this.offset.y}px) scale(${scale})`;
  }
}
