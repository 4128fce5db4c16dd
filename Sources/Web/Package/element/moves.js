import { write } from "./dom.js";

/** @typedef {import("../index.js").Tile} Tile */
/** @typedef {NonNullable<import("../index.js").Design["floatCorner"]>} Corner */

/** @param {Tile} tile */
export const hasSeat = ({ role }) => role !== "float" && role !== "stage";

/** What the user can do to the call, whether by pointer or by keyboard. */
export class Moves {
  /**
   * @param {import("./view.js").View} view
   * @param {(event: import("../index.js").CallEvent) => void} apply
   * @param {(corner: Corner) => void} setCorner
   */
  constructor(view, apply, setCorner) {
    this.view = view;
    this.apply = apply;
    this.setCorner = setCorner;
  }

  /** @param {Tile} tile */
  togglePin({ id, pinned }) { this.apply({ type: "pinned", id, on: !pinned }); }

  /** @param {Tile} tile */
  toggleWhole({ id, whole }) { this.apply({ type: "whole", id, on: !whole }); }

  /** @param {Tile} tile */
  toggleVideo({ id, receive }) { this.apply({ type: "receive", id, on: !receive }); }

  /** @param {Tile} tile */
  putAway({ id }) { this.apply({ type: "pinned", id, on: false }); }

  /** @param {number} step */
  turnPage(step) {
    const { page, pages } = this.view.shown;
    if (page + step >= 0 && page + step < pages) this.apply({ type: "turned", page: page + step });
  }

  /** From the last page, it turns to the first. */
  turnPageInCircle() {
    const { page, pages } = this.view.shown;
    this.apply({ type: "turned", page: (page + 1) % pages });
  }

  /** @param {Tile} tile @param {Tile | undefined} target */
  moveToSeatOf(tile, target) {
    const { view } = this;
    // Someone may leave while their tile is being dragged.
    const isShown = view.shown.tiles.some(({ id }) => id === tile.id);
    if (!isShown || !target || target.id === tile.id || !hasSeat(tile) || !hasSeat(target)) return;
    const seat = view.shown.firstSeat + view.shown.tiles.filter(hasSeat).findIndex(({ id }) => id === target.id);
    this.apply({ type: "moved", id: tile.id, seat });
    write(view.status, view.labels.moved(view.tile(tile.id).name.textContent || "", seat + 1));
  }

  /**
   * Moves the floating self view to the corner that is nearest to a point of the element.
   * @param {number} x @param {number} y
   */
  moveFloat(x, y) {
    const { host, shown } = this.view;
    // A design names its corners as seen from left to right.
    const isLeft = (x < host.clientWidth / 2) !== shown.isMirrored;
    const isTop = y < host.clientHeight / 2;
    this.setCorner(/** @type {Corner} */ (`${isTop ? "top" : "bottom"}-${isLeft ? "left" : "right"}`));
  }
}
