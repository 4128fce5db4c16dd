import { make } from "./dom.js";

/** @typedef {import("../index.js").Tile} Tile */

/** A camera that sends no frame for so many milliseconds has stalled. */
const STALL_TIME = 3000;
/** A tile that was out of view for longer than this has had its video paused, and holds an old frame. */
const GLANCE_TIME = 2000;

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

/** A tile's video, and whether it has a picture that is fit to show. */
export class Picture {
  /** @param {(shape: import("../index.js").Size) => void} onShape @param {() => void} onChange */
  constructor(onShape, onChange) {
    this.video = Object.assign(make("video", "video"), { muted: true, autoplay: true, playsInline: true });
    this.onChange = onChange;
    /** @type {MediaStream | null} */
    this.stream = null;
    /**
     * The track that the video plays.
     * @type {MediaStreamTrack | undefined}
     */
    this.track = undefined;
    this.isCameraOn = true;
    /** @type {"waiting" | "playing" | "stalled"} */
    this.state = "waiting";
    this.lastFrameAt = 0;
    this.isAwaitingFrame = false;

    this.video.onloadeddata = () => this.noteFrame();
    this.video.onresize = () => {
      const { videoWidth: width, videoHeight: height } = this.video;
      if (width > 0 && height > 0) onShape({ width, height });
    };
    const moves = ["enterpictureinpicture", "leavepictureinpicture", "webkitbeginfullscreen", "webkitendfullscreen"];
    for (const name of moves) this.video.addEventListener(name, onChange);
  }

  /** A rear camera shows the world, and not a mirror's view of its owner. */
  get facesAway() { return this.track !== undefined && this.track.getSettings().facingMode === "environment"; }

  /** @param {MediaStream | null} stream */
  attach(stream) {
    this.stream = stream;
    this.load();
  }

  /**
   * A camera that goes off lets go of its last frame, which must not show when it comes back.
   * @param {boolean} isOn
   */
  setCameraOn(isOn) {
    this.isCameraOn = isOn;
    this.load();
  }

  /** An app may wrap the same track in a new stream whenever anything changes, and that must not restart the video. */
  load() {
    const tracks = this.stream && this.isCameraOn ? this.stream.getVideoTracks() : [];
    const track = tracks.find(({ readyState }) => readyState === "live");
    if (track === this.track) return;
    this.track = track;
    this.video.srcObject = track ? this.stream : null;
    this.isAwaitingFrame = false;
    this.setState("waiting");
    this.play();
  }

  /** A muted video may always play, but not while its element is out of the document, which is no fault. */
  play() {
    if (this.track && this.video.paused) this.video.play().catch(() => {});
  }

  /**
   * The video covers the part of the tile that shows the picture. As a share of the tile, that glides along with it.
   * @param {Tile} tile
   */
  place({ x, y, width, height, picture, crop }) {
    const across = span(x, width, picture.x, picture.width);
    const down = span(y, height, picture.y, picture.height);
    Object.assign(this.video.style, {
      left: across.start, width: across.length, top: down.start, height: down.length,
      objectFit: crop > 0 ? "cover" : "contain", objectPosition: `${across.position} ${down.position}`,
    });
  }

  /**
   * Looks whether a picture in view still moves. Call it a few times a second.
   * @param {boolean} mayHoldStill A share sends no frames while nothing on it changes.
   */
  watch(mayHoldStill) {
    // A track that its owner stops fires no event.
    this.load();
    this.play();
    if (!this.track || !this.awaitFrame() || mayHoldStill) return;
    const hasHadFrame = this.video.readyState >= this.video.HAVE_CURRENT_DATA;
    if (hasHadFrame && performance.now() - this.lastFrameAt > STALL_TIME) this.setState("stalled");
  }

  /**
   * For a picture that nobody could see for a while.
   * @param {boolean} mayHoldStill
   */
  comeIntoView(mayHoldStill) {
    const isOld = performance.now() - this.lastFrameAt > GLANCE_TIME;
    if (!this.track || !this.awaitFrame() || !isOld || mayHoldStill) return;
    this.setState("waiting");
    // The time to a stall starts now.
    this.lastFrameAt = performance.now();
  }

  /** Asks to be told of the next frame. Returns false in a browser that cannot tell. */
  awaitFrame() {
    const video = /** @type {any} */ (this.video);
    if (!video.requestVideoFrameCallback) return false;
    if (!this.isAwaitingFrame) {
      video.requestVideoFrameCallback(() => {
        this.isAwaitingFrame = false;
        this.noteFrame();
      });
    }
    this.isAwaitingFrame = true;
    return true;
  }

  noteFrame() {
    this.lastFrameAt = performance.now();
    if (this.track) this.setState("playing");
  }

  /** @param {Picture["state"]} state */
  setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.onChange();
  }
}
