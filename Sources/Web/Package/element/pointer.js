import { scaleOf, set, setActive } from "./dom.js";
import { hasSeat } from "./moves.js";

/** @typedef {import("../index.js").Tile} Tile */
/** @typedef {import("./zoom.js").Point} Point */

/**
 * A press, from its first pointer going down until its last comes up.
 * @typedef {object} Press
 * @property {Tile | undefined} tile
 * @property {Point} start
 * @property {boolean} isMouse
 * @property {Map<number, Point>} pointers Where each pointer last was.
 * @property {"undecided" | "drag" | "swipe" | "zoom"} kind
 * @property {number} timer
 */

/** A pointer that moves no further than this, in pixels, has held still. */
const SLOP = 8;
/** A finger that holds still for so many milliseconds picks its tile up. */
const LONG_PRESS = 400;
/** A swipe of so many pixels turns the page. */
const SWIPE_DISTANCE = 48;
/** A trackpad's pinch comes as a wheel with Ctrl held. So many of its pixels double the size. */
const WHEEL_TO_DOUBLE = 100;

/** @param {MouseEvent} event */
const pointOf = ({ clientX, clientY }) => ({ x: clientX, y: clientY });

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** The mouse and the fingers. */
export class Pointer {
  /** @param {import("./view.js").View} view @param {import("./moves.js").Moves} moves */
  constructor(view, moves) {
    this.view = view;
    this.moves = moves;
    /** @type {Press | null} */
    this.press = null;

    const { room, bars } = view;
    bars.previous.onclick = () => moves.turnPage(-1);
    bars.next.onclick = () => (bars.isPagerShort ? moves.turnPageInCircle() : moves.turnPage(1));
    room.onclick = (event) => this.click(event);
    room.ondblclick = (event) => this.doubleClick(event);
    room.onpointerdown = (event) => this.begin(event);
    room.onpointermove = (event) => this.move(event);
    room.onpointerup = (event) => this.end(event);
    room.onpointercancel = () => this.cancel();
    room.addEventListener("wheel", (event) => this.turnWheel(event), { passive: false });
    room.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") this.cancel();
    });

    // A long press would otherwise open a menu, and a drag would scroll a layout that scrolls.
    for (const type of ["contextmenu", "touchmove"]) {
      room.addEventListener(type, (event) => {
        if (this.press && !this.press.isMouse && this.press.kind === "drag") event.preventDefault();
      }, { passive: false });
    }
  }

  /** @param {Event} event */
  isOnButton(event) { return /** @type {Element} */ (event.target).closest("button") !== null; }

  /** @param {MouseEvent} event */
  click(event) {
    // A finger shows the controls and the buttons only as it lifts, so that its first tap cannot land on one.
    setActive(this.view.bars.overlay, true);
    const tile = this.view.tileOf(event);
    if (!tile) return;
    const view = this.view.tile(tile.id);
    const path = event.composedPath();
    if (path.includes(view.buttons.whole)) this.moves.toggleWhole(tile);
    else if (path.includes(view.buttons.fullScreen)) view.toggleFullScreen();
    else if (path.includes(view.buttons.stop)) this.moves.toggleVideo(tile);
    else if (path.includes(view.buttons.putAway)) this.moves.putAway(tile);
    // A screen reader's click on the tile itself has no count.
    else if (path.includes(view.buttons.pin) || event.detail === 0) this.moves.togglePin(tile);
    setActive(view.element, true);
  }

  /** @param {MouseEvent} event */
  doubleClick(event) {
    const tile = this.view.tileOf(event);
    if (!tile || this.isOnButton(event)) return;
    const { zoom } = this.view.tile(tile.id);
    if (zoom.scale > 1) zoom.reset();
    else this.moves.togglePin(tile);
  }

  /** @param {WheelEvent} event */
  turnWheel(event) {
    const tile = this.view.tileOf(event);
    if (!tile || tile.kind !== "share") return;
    const { zoom } = this.view.tile(tile.id);
    if (event.ctrlKey) zoom.magnify(2 ** (-event.deltaY / WHEEL_TO_DOUBLE), pointOf(event));
    else if (zoom.scale > 1) zoom.pan(-event.deltaX, -event.deltaY);
    else return;
    event.preventDefault();
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const tile = this.view.tileOf(event);
    const isAppsContent = !tile && !this.view.room.contains(/** @type {Node} */ (event.target));
    if (event.button !== 0 || isAppsContent || this.isOnButton(event)) return;
    if (!event.isPrimary) return this.addFinger(event);

    this.cancel();
    const start = pointOf(event);
    const isMouse = event.pointerType === "mouse";
    this.press = { tile, start, isMouse, pointers: new Map([[event.pointerId, start]]), kind: "undecided", timer: 0 };
    if (!tile) return;
    this.view.tile(tile.id).element.setPointerCapture(event.pointerId);
    if (!isMouse && hasSeat(tile)) this.press.timer = setTimeout(() => this.decide("drag"), LONG_PRESS);
  }

  /**
   * A second finger on a share begins a pinch.
   * @param {PointerEvent} event
   */
  addFinger(event) {
    const { press } = this;
    if (!press || !press.tile || press.tile.kind !== "share" || press.kind === "drag") return;
    press.pointers.set(event.pointerId, pointOf(event));
    this.decide("zoom");
  }

  /** @param {Press["kind"]} kind */
  decide(kind) {
    const { press } = this;
    if (!press) return;
    clearTimeout(press.timer);
    press.kind = kind;
    if (kind === "drag" && press.tile) set(this.view.tile(press.tile.id).element, { "data-dragged": true });
  }

  /**
   * What a press is that has moved before it was long.
   * @param {Press} press
   * @returns {Press["kind"]}
   */
  kindOfMove({ tile, isMouse }) {
    if (!tile) return "swipe";
    const view = this.view.tile(tile.id);
    if (view.zoom.scale > 1 || view.isFullScreen) return "zoom";
    return tile.role === "float" || (isMouse && hasSeat(tile)) ? "drag" : "swipe";
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press } = this;
    const last = press && press.pointers.get(event.pointerId);
    if (!press || !last) {
      const tile = event.pointerType === "mouse" && this.view.tileOf(event);
      if (tile && tile.kind === "share") setActive(this.view.tile(tile.id).element, true);
      return;
    }

    const point = pointOf(event);
    if (press.kind === "undecided" && distance(point, press.start) > SLOP) this.decide(this.kindOfMove(press));
    if (press.kind === "undecided") return;
    press.pointers.set(event.pointerId, point);

    const view = press.tile && this.view.tiles.get(press.tile.id);
    if (view && press.kind === "drag") {
      const { x, y } = this.way(press.start, point);
      view.element.style.transform = `translate(${x}px, ${y}px)`;
    } else if (view && press.kind === "zoom") {
      const other = [...press.pointers.values()].find((place) => place !== point);
      const { x, y } = this.way(last, point);
      if (!other) view.zoom.pan(x, y);
      else if (distance(last, other) > 0) this.pinch(view.zoom, other, last, point);
    }
  }

  /**
   * One finger of two has moved. The picture follows the point between them.
   * @param {import("./zoom.js").Zoom} zoom @param {Point} other @param {Point} from @param {Point} to
   */
  pinch(zoom, other, from, to) {
    const between = { x: (other.x + from.x) / 2, y: (other.y + from.y) / 2 };
    zoom.magnify(distance(to, other) / distance(from, other), between);
    const { x, y } = this.way(from, to);
    zoom.pan(x / 2, y / 2);
  }

  /**
   * The way between two points of the window, in the element's own pixels.
   * @param {Point} from @param {Point} to
   */
  way(from, to) {
    const scale = scaleOf(this.view.host);
    return { x: (to.x - from.x) / scale, y: (to.y - from.y) / scale };
  }

  /** @param {PointerEvent} event */
  end(event) {
    const { press } = this;
    if (!press || !press.pointers.delete(event.pointerId) || press.pointers.size > 0) return;
    this.cancel();
    if (press.kind === "drag" && press.tile) this.drop(press.tile, pointOf(event));
    if (press.kind === "swipe" && !press.isMouse) this.swipe(press.start, pointOf(event));
  }

  /** Ends the press, and puts a dragged tile back. */
  cancel() {
    const { press } = this;
    this.press = null;
    if (!press) return;
    clearTimeout(press.timer);
    const view = press.tile && this.view.tiles.get(press.tile.id);
    if (!view) return;
    set(view.element, { "data-dragged": false });
    view.element.style.transform = "";
  }

  /** @param {Point} from @param {Point} to */
  swipe(from, to) {
    const across = to.x - from.x;
    if (Math.abs(across) < SWIPE_DISTANCE || Math.abs(across) < Math.abs(to.y - from.y)) return;
    const isForward = (across < 0) !== this.view.shown.isMirrored;
    this.moves.turnPage(isForward ? 1 : -1);
  }

  /** @param {Tile} tile @param {Point} point */
  drop(tile, point) {
    const { x, y } = this.way((tile.role === "float" ? this.view.host : this.view.list).getBoundingClientRect(), point);
    if (tile.role === "float") return this.moves.moveFloat(x, y);

    const target = this.view.shown.tiles.filter(hasSeat)
      .find((other) => x >= other.x && x <= other.x + other.width && y >= other.y && y <= other.y + other.height);
    this.moves.moveToSeatOf(tile, target);
  }
}
