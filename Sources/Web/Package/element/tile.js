import { icon, make, place, set, write } from "./dom.js";

/** @typedef {import("../index.js").Tile} Tile */

/**
 * A colour of someone's own, which is the same on every screen.
 * @param {string} id
 */
const hue = (id) => [...id].reduce((sum, letter) => (31 * sum + 137 * letter.charCodeAt(0)) % 360, 0);

/** @param {string} name */
const initials = (name) => (name.match(/[\p{L}\p{N}][^\s]*/gu) || []).slice(0, 2).map(([first]) => first).join("");

/**
 * Along one axis, the part of a tile that shows its picture, and where the picture lies in that part.
 * @param {number} tileStart @param {number} tileLength @param {number} pictureStart @param {number} pictureLength
 */
function span(tileStart, tileLength, pictureStart, pictureLength) {
  const start = Math.max(tileStart, pictureStart);
  const length = Math.min(tileStart + tileLength, pictureStart + pictureLength) - start;
  const cropped = pictureLength - length;
  return {
    start: `${(100 * (start - tileStart)) / tileLength}%`,
    length: `${(100 * length) / tileLength}%`,
    position: cropped > 0.01 ? `${(100 * (start - pictureStart)) / cropped}%` : "50%",
  };
}

/** One stream's element. It lasts as long as the stream does, in view or not, so that its video never restarts. */
export class TileView {
  /** @param {string} id @param {(shape: import("../index.js").Size) => void} onShape */
  constructor(id, onShape) {
    this.video = Object.assign(make("video", "video"), { muted: true, autoplay: true, playsInline: true });
    this.avatar = make("span", "avatar");
    this.name = make("bdi", "name");
    const label = make("span", "label", make("span", "muted", icon("muted")), this.name);
    this.element = make(
      "div", "tile", make("span", "placeholder", this.avatar), this.video, label, make("span", "hand", icon("hand")),
      make("span", "pin", icon("pin")),
    );
    set(this.element, { "data-tile": id, role: "button", tabindex: 0, "aria-describedby": "hint", hidden: true });
    /**
     * What was last drawn; null while it is hidden.
     * @type {string | null}
     */
    this.drawn = "";

    this.reportShape = () => {
      const { videoWidth: width, videoHeight: height } = this.video;
      set(this.element, { "data-playing": width > 0 });
      if (width > 0 && height > 0) onShape({ width, height });
    };
    this.video.onresize = this.video.onemptied = this.reportShape;
  }

  /** @param {MediaStream | null} stream */
  attach(stream) {
    const old = /** @type {MediaStream | null} */ (this.video.srcObject);
    // An app may wrap the same track in a new stream whenever anything changes.
    const [oldTrack, track] = [old, stream].map((given) => given && given.getVideoTracks()[0]);
    if (old !== stream && (!track || track !== oldTrack)) this.video.srcObject = stream;
  }

  /** A muted video may always play, but not while its element is out of the document, which is no fault. */
  play() {
    if (this.video.srcObject && this.video.paused) this.video.play().catch(() => {});
  }

  /**
   * @param {Tile} tile
   * @param {{ name: string, owner: string, isSpeaking: boolean, isLocal: boolean }} about
   * @param {import("gridcall/element").Labels} labels
   */
  draw(tile, about, labels) {
    const { element, video } = this;
    const drawn = JSON.stringify([tile, about]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    const isPerson = tile.id === tile.owner;
    /** @type {Record<string, boolean>} */
    const states = {
      speaking: isPerson && about.isSpeaking, "is-muted": isPerson && tile.muted, raised: isPerson && tile.hand,
      "camera-off": !tile.camera, pinned: tile.pinned, local: isPerson && about.isLocal, share: tile.kind === "share",
    };
    const words = [
      about.name, states["is-muted"] && labels.muted, !tile.camera && labels.cameraOff, states.raised && labels.hand,
    ];
    set(element, {
      part: ["tile", tile.role, ...Object.keys(states).filter((state) => states[state])].join(" "), hidden: false,
      "data-role": tile.role, "aria-label": words.filter(Boolean).join(", "), "aria-pressed": String(tile.pinned),
    });
    write(this.name, about.name);
    write(this.avatar, initials(about.owner));
    place(element, tile);
    element.style.zIndex = String(tile.z);
    element.style.setProperty("--hue", String(hue(tile.owner)));

    // The video covers the part of the tile that shows the picture. As a share of the tile, that glides along with it.
    const across = span(tile.x, tile.width, tile.picture.x, tile.picture.width);
    const down = span(tile.y, tile.height, tile.picture.y, tile.picture.height);
    Object.assign(video.style, { left: across.start, width: across.length, top: down.start, height: down.length });
    video.style.objectPosition = `${across.position} ${down.position}`;
    video.style.objectFit = tile.crop > 0 ? "cover" : "contain";
    this.play();
  }

  hide() {
    if (this.drawn === null) return;
    this.drawn = null;
    set(this.element, { hidden: true });
  }
}
