import { icon, make, place, set, setActive, slot, write } from "./dom.js";
import { hue, initials } from "./initials.js";
import { Picture } from "./picture.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("../index.js").Tile} Tile */
/** @typedef {import("./labels.js").Labels} Labels */

/**
 * What a tile shows beyond what the grid says of it.
 * @typedef {object} About
 * @property {string} name The words on its label.
 * @property {string} ownersName
 * @property {boolean} isSpeaking
 * @property {boolean} isLocal
 * @property {number} turn Its owner's place among the raised hands, from 1.
 * @property {number} handCount
 */


/** @param {"pin" | "whole" | "full-screen" | "stop" | "put-away"} name */
function button(name) {
  const element = make("button", name, icon(name));
  // The keyboard has a key for each, so that Tab need not stop here.
  element.tabIndex = -1;
  return element;
}

/** One stream's element. It lasts as long as the stream does, in view or not, so that its video never restarts. */
export class TileView {
  /**
   * @param {string} id
   * @param {(shape: import("../index.js").Size) => void} onShape
   * @param {() => void} onChange Asks for it to be drawn again.
   */
  constructor(id, onShape, onChange) {
    this.picture = new Picture(onShape, onChange);
    this.initials = make("span", "");
    this.presenting = make("span", "presenting");
    this.name = make("bdi", "name");
    this.role = make("bdi", "role");
    this.stopped = make("span", "stopped-note");
    this.turn = make("span", "turn");
    this.buttons = {
      pin: button("pin"),
      putAway: button("put-away"),
      fullScreen: button("full-screen"),
      stop: button("stop"),
      whole: button("whole"),
    };
    /** The app's own content. */
    this.overlay = slot(`tile:${id}`);

    const avatar = make("span", "avatar", slot(`avatar:${id}`, this.initials));
    const marks = [make("span", "muted", icon("muted")), make("span", "frozen", icon("frozen"))];
    this.element = make(
      "div", "tile",
      make("span", "placeholder", avatar, this.presenting, this.stopped), this.picture.video,
      make("span", "label", ...marks, this.name, this.role), make("span", "hand", icon("hand"), this.turn),
      this.overlay,
      make("span", "actions", ...Object.values(this.buttons)),
    );
    set(this.element, { "data-tile": id, role: "button", tabindex: -1, "aria-describedby": "hint", hidden: true });

    this.zoom = new Zoom(this.element, this.picture.video, onChange);
    this.element.onfullscreenchange = () => this.zoom.reset();

    this.isInView = false;
    /** What was last drawn, so that only what has changed is written again. */
    this.drawn = { place: "", states: "" };
    this.isShare = false;
  }

  /** Makes the next drawing write everything anew. */
  forgetDrawing() { this.drawn = { place: "", states: "" }; }

  /** @param {Tile} tile @param {About} about @param {Labels} labels */
  draw(tile, about, labels) {
    const { element, picture } = this;
    this.isShare = tile.kind === "share";
    const hasVideo = tile.camera && tile.receive;
    if (hasVideo !== picture.isCameraOn) picture.setCameraOn(hasVideo);
    if (!this.isInView) {
      this.isInView = true;
      element.hidden = false;
      picture.comeIntoView(this.isShare);
      picture.play();
    }

    const { x, y, width, height, z, picture: frame, crop, ...facts } = tile;
    const drawn = {
      place: [x, y, width, height, z, ...Object.values(frame)].join(),
      states: JSON.stringify([facts, crop > 0, about, picture.state]),
    };
    if (drawn.states !== this.drawn.states) this.drawStates(tile, about, labels);
    if (drawn.place !== this.drawn.place) {
      place(element, tile);
      element.style.zIndex = String(z);
      picture.place(tile);
    }
    this.drawn = drawn;
  }

  /** @param {Tile} tile @param {About} about @param {Labels} labels */
  drawStates(tile, about, labels) {
    const { element, picture } = this;
    const isPerson = tile.id === tile.owner;
    // Your own share would show itself without end.
    const isOwnShare = this.isShare && about.isLocal;
    /** @type {Record<string, boolean>} */
    const states = {
      speaking: isPerson && about.isSpeaking,
      "is-muted": isPerson && tile.muted,
      raised: isPerson && tile.hand,
      "camera-off": !tile.camera,
      pinned: tile.pinned,
      local: isPerson && about.isLocal,
      share: this.isShare,
      stopped: !tile.receive,
      "is-put-away": tile.putAway,
      waiting: tile.camera && tile.receive && !isOwnShare && picture.state === "waiting",
      stalled: picture.state === "stalled",
    };
    const role = isPerson && tile.ownerRole ? labels.role(tile.ownerRole) : "";
    // A space would begin another part.
    const roleParts = tile.ownerRole ? [`role-${tile.ownerRole.replace(/\s/g, "-")}`] : [];
    const words = [
      about.name,
      role,
      isOwnShare && labels.presenting,
      states["is-muted"] && labels.muted,
      states["camera-off"] && labels.cameraOff,
      states.stopped && labels.stopped,
      states.stalled && labels.stalled,
      states.raised && labels.hand,
      states.raised && about.handCount > 1 && labels.turn(about.turn),
    ];
    set(element, {
      part: ["tile", tile.role, ...roleParts, ...Object.keys(states).filter((state) => states[state])].join(" "),
      "data-role": tile.role,
      "data-playing": picture.state !== "waiting" && !isOwnShare,
      "data-own-share": isOwnShare,
      "data-mirrored": states.local && !picture.facesAway,
      "aria-label": words.filter(Boolean).join(", "),
      "aria-pressed": String(tile.pinned),
    });
    write(this.name, about.name);
    write(this.role, role);
    write(this.stopped, states.stopped ? labels.stopped : "");
    write(this.initials, initials(about.ownersName));
    write(this.presenting, isOwnShare ? labels.presenting : "");
    write(this.turn, states.raised ? String(about.turn) : "");
    this.drawButtons(tile, about.isLocal, labels);

    element.style.setProperty("--hue", String(hue(tile.owner)));
  }

  /** @param {Tile} tile @param {boolean} isLocal @param {Labels} labels */
  drawButtons(tile, isLocal, labels) {
    const { pin, whole, fullScreen, stop, putAway } = this.buttons;
    const hasPicture = tile.camera && tile.receive && !(this.isShare && isLocal);
    const offersWhole = !this.isShare && hasPicture && (tile.whole || tile.crop > 0);
    set(pin, { "aria-label": labels.pin, "aria-pressed": String(tile.pinned) });
    set(whole, { "aria-label": labels.whole, "aria-pressed": String(tile.whole), hidden: !offersWhole });
    set(fullScreen, { "aria-label": labels.fullScreen, hidden: !hasPicture && !this.isFullScreen });
    const offersStop = !isLocal && (tile.camera || !tile.receive);
    set(stop, { "aria-label": labels.stop, "aria-pressed": String(!tile.receive), hidden: !offersStop });
    set(putAway, { "aria-label": labels.putAway, hidden: !this.isShare || tile.role !== "stage" });
  }

  hide() {
    if (!this.isInView) return;
    this.isInView = false;
    if (this.isFullScreen) this.toggleFullScreen();
    set(this.element, { hidden: true });
  }

  /** An iPhone has a full screen of its own, for the video alone. */
  get isInPlayer() { return Boolean(/** @type {any} */ (this.picture.video).webkitDisplayingFullscreen); }

  get isFullScreen() { return this.isInPlayer || this.element.matches(":fullscreen"); }

  get fullScreenSize() {
    const { clientWidth: width, clientHeight: height } = this.element;
    // That player turns with the phone.
    const side = Math.max(screen.width, screen.height);
    return this.isInPlayer ? { width: side, height: side } : { width, height };
  }

  toggleFullScreen() {
    const { element } = this;
    if (this.isInPlayer) {
      /** @type {any} */ (this.picture.video).webkitExitFullscreen();
    } else if (this.isFullScreen) {
      element.ownerDocument.exitFullscreen();
    } else if (element.requestFullscreen) {
      // A frame or a picture-in-picture window may refuse, and the tile then stays as it is.
      element.requestFullscreen().catch(() => {});
    } else {
      // An iPhone gives its whole screen only to a video.
      /** @type {any} */ (this.picture.video).webkitEnterFullscreen();
    }
  }

  /** Lets go of the stream, and ends the timer. */
  release() {
    this.picture.attach(null);
    setActive(this.element, false);
  }
}
