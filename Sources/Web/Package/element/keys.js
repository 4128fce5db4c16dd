/** @typedef {import("../index.js").Tile} Tile */
/** @typedef {{ across: number, down: number }} Arrow */

/** @type {Record<string, Arrow | undefined>} */
const ARROWS = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** One key magnifies a share by this factor, and pans it by so many pixels. */
const ZOOM_STEP = 1.5;
const PAN_STEP = 60;

/** @param {Tile} tile */
const centre = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The keyboard. */
export class Keys {
  /** @param {import("./view.js").View} view @param {import("./moves.js").Moves} moves */
  constructor(view, moves) {
    this.view = view;
    this.moves = moves;
    for (const element of [view.room, view.bars.pager]) {
      element.addEventListener("keydown", (event) => {
        if (event.altKey || event.ctrlKey || event.metaKey) return;
        if (this.take(event)) event.preventDefault();
      });
    }
  }

  /**
   * Returns whether the key has a meaning.
   * @param {KeyboardEvent} event
   */
  take(event) {
    const { key } = event;
    const tile = this.view.tileOf(event);
    if (!tile && event.currentTarget === this.view.room) return false;
    if (key === "PageUp" || key === "PageDown") {
      this.moves.turnPage(key === "PageUp" ? -1 : 1);
      return true;
    }
    if (!tile) return false;
    // A button that has been clicked has the focus, and takes these two keys itself.
    if ((key === "Enter" || key === " ") && event.target !== this.view.tile(tile.id).element) return false;
    return (tile.kind === "share" && this.takeOnShare(event, tile)) || this.takeOnTile(event, tile);
  }

  /** @param {KeyboardEvent} event @param {Tile} tile */
  takeOnShare({ key, shiftKey }, tile) {
    const view = this.view.tile(tile.id);
    const arrow = ARROWS[key];
    if (key === "+" || key === "=") view.zoom.magnify(ZOOM_STEP);
    else if (key === "-") view.zoom.magnify(1 / ZOOM_STEP);
    else if (key === "0") view.zoom.reset();
    else if (key === "h") this.moves.putAway(tile);
    else if (arrow && !shiftKey && view.zoom.scale > 1) view.zoom.pan(-arrow.across * PAN_STEP, -arrow.down * PAN_STEP);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event @param {Tile} tile */
  takeOnTile({ key, shiftKey }, tile) {
    const { order } = this.view.shown;
    const arrow = ARROWS[key];
    if (key === "Enter" || key === " ") this.moves.togglePin(tile);
    else if (key === "w" && tile.kind === "camera") this.moves.toggleWhole(tile);
    else if (key === "f") this.view.tile(tile.id).toggleFullScreen();
    else if (key === "v" && !this.view.tile(tile.id).buttons.stop.hidden) this.moves.toggleVideo(tile);
    else if (key === "Home") this.focus(order[0]);
    else if (key === "End") this.focus(order[order.length - 1]);
    else if (arrow && shiftKey) this.move(tile, arrow);
    else if (arrow) this.focus(this.neighbour(tile, arrow));
    else return false;
    return true;
  }

  /** @param {Tile | undefined} tile */
  focus(tile) {
    if (tile) this.view.tile(tile.id).element.focus();
  }

  /** @param {Tile} tile @param {Arrow} arrow */
  move(tile, arrow) {
    if (tile.role !== "float") return this.moves.moveToSeatOf(tile, this.neighbour(tile, arrow));
    const { x, y } = centre(tile);
    const { clientWidth, clientHeight } = this.view.host;
    this.moves.moveFloat(x + arrow.across * clientWidth, y + arrow.down * clientHeight);
  }

  /**
   * Left and right go in reading order, and up and down to the nearest tile that way.
   * @param {Tile} tile
   * @param {Arrow} arrow
   */
  neighbour(tile, { across, down }) {
    const { order, isMirrored } = this.view.shown;
    if (across !== 0) return order[order.indexOf(tile) + (isMirrored ? -across : across)];

    const { x, y } = centre(tile);
    /** @param {Tile} other */
    const distance = (other) => Math.hypot(centre(other).x - x, centre(other).y - y);
    const thatWay = order.filter((other) => (centre(other).y - y) * down > 1);
    return thatWay.sort((one, other) => distance(one) - distance(other))[0];
  }
}
