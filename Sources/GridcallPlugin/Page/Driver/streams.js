// Gives each camera and share a real MediaStream of its shape, and knows which of them a video plays.
if (window === top) {
  /** @typedef {{ id: string, canvas: HTMLCanvasElement, color: string, tracks: any[] }} Source */

  /** The shorter side of a stream in pixels, as an SDK's middle layer has it. */
  const SHORTER_SIDE = 360;
  const LONGEST_SIDE = 2560;
  /** A video that has not taken its stream's size in so many real milliseconds never will. */
  const METADATA_TIME = 1500;
  /** The length of a camera's frame in seconds. */
  const FRAME_TIME = 1 / 30;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @type {Map<string, Source>} */
  const sources = new Map();
  /** @type {WeakMap<MediaStreamTrack, Source>} */
  const sourceOfTrack = new WeakMap();
  /**
   * The streams that marked tiles have been given.
   * @type {WeakSet<object>}
   */
  const given = new WeakSet();
  /** @type {WeakSet<HTMLVideoElement>} */
  const hopeless = new WeakSet();
  /**
   * For each video whose page has asked to hear of a frame, the stream that it has last heard of, or null.
   * @type {WeakMap<HTMLVideoElement, unknown>}
   */
  const announced = new WeakMap();
  /**
   * For each video that has begun to play, its stream and the page's time then.
   * @type {WeakMap<HTMLVideoElement, { stream: unknown, time: number }>}
   */
  const starts = new WeakMap();
  /** @type {MediaStreamTrack | undefined} */
  let silence;

  /** @param {Source} source */
  const paint = ({ canvas, color, tracks }) => {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
    pen.fillStyle = color;
    pen.fillRect(0, 0, canvas.width, canvas.height);
    for (const track of tracks) track.requestFrame();
  };

  /** @param {string} id @param {{ width: number, height: number }} shape */
  const setShape = (id, { width, height }) => {
    // The golden angle keeps the colours of the first few far apart.
    const color = `hsl(${(137.5 * sources.size) % 360} 70% 50%)`;
    const source = sources.get(id) || { id, canvas: document.createElement("canvas"), color, tracks: [] };
    sources.set(id, source);
    const scale = Math.min(SHORTER_SIDE / Math.min(width, height), LONGEST_SIDE / Math.max(width, height));
    source.canvas.width = Math.max(2, Math.round(width * scale));
    source.canvas.height = Math.max(2, Math.round(height * scale));
    paint(source);
    return source;
  };

  /**
   * Each stream has a track of its own, since a page may stop one.
   * @param {string} id
   */
  const streamOf = (id) => {
    const source = sources.get(id) || setShape(id, { width: 16, height: 9 });
    const [track] = source.canvas.captureStream(0).getTracks();
    sourceOfTrack.set(track, source);
    source.tracks = [...source.tracks.filter(({ readyState }) => readyState === "live"), track];
    paint(source);
    return new MediaStream([track]);
  };

  /** @param {HTMLVideoElement} video */
  const sourceOf = ({ srcObject }) => {
    const tracks = srcObject && "getVideoTracks" in srcObject ? srcObject.getVideoTracks() : [];
    return tracks.length > 0 ? sourceOfTrack.get(tracks[0]) : undefined;
  };

  /** @param {any} page */
  const giveDevices = (page) => {
    const { clone: cloneTrack } = page.MediaStreamTrack.prototype;
    const CanvasTrack = page.CanvasCaptureMediaStreamTrack;
    for (const { prototype } of [page.MediaStreamTrack, CanvasTrack]) {
      prototype.clone = function () {
        const source = sourceOfTrack.get(this);
        return source ? streamOf(source.id).getTracks()[0] : cloneTrack.call(this);
      };
    }
    page.MediaStream.prototype.clone = function () {
      return new MediaStream(this.getTracks().map((/** @type {MediaStreamTrack} */ track) => track.clone()));
    };

    // A page from an address that is not secure has no devices, in a real browser too.
    if (!page.navigator.mediaDevices) return;
    const kinds = ["videoinput", "audioinput", "audiooutput"];
    Object.assign(page.navigator.mediaDevices, {
      async getUserMedia(/** @type {MediaStreamConstraints} */ { audio, video } = {}) {
        const stream = video ? streamOf("you") : new MediaStream();
        if (!audio) return stream;
        silence = silence || new AudioContext().createMediaStreamDestination().stream.getTracks()[0];
        stream.addTrack(silence.clone());
        return stream;
      },
      getDisplayMedia: async () => streamOf("you/share"),
      enumerateDevices: async () => kinds.map((kind) => ({ kind, deviceId: "default", groupId: "", label: kind })),
    });
  };

  /** @param {any} page It may show a video only once it has heard of the first frame, so that is waited for. */
  const watchFirstFrames = (page) => {
    const { requestVideoFrameCallback } = page.HTMLVideoElement.prototype;
    page.HTMLVideoElement.prototype.requestVideoFrameCallback = function (/** @type {Function} */ callback) {
      if (!announced.has(this) && mayBeWatched(this)) announced.set(this, null);
      return requestVideoFrameCallback.call(this, (/** @type {unknown[]} */ ...values) => {
        announced.delete(this);
        callback(...values);
        if (announced.has(this)) announced.set(this, this.srcObject);
      });
    };
  };

  /** @param {any} page Our streams hold still, but a video's time goes on by the page's clock, as in a real call. */
  const givePlayingTime = (page) => {
    const { prototype } = page.HTMLMediaElement;
    const original = /** @type {any} */ (Object.getOwnPropertyDescriptor(prototype, "currentTime"));
    Object.defineProperty(prototype, "currentTime", {
      ...original,
      get() {
        const start = starts.get(this);
        const isPlaying = start && start.stream === this.srcObject && !this.paused;
        return isPlaying ? (performance.now() - start.time) / 1000 + FRAME_TIME : original.get.call(this);
      },
    });
  };
  driver.preparations.push(giveDevices, watchFirstFrames, givePlayingTime);

  /** @param {any} video Whether its page may wait for it to play, which takes a frame longer than getting its size. */
  const mayBeWatched = (video) => !given.has(video.srcObject) && !driver.tree.closest(video, "call-grid");

  /** @param {HTMLVideoElement} video */
  const hasJustStarted = (video) => {
    if (!mayBeWatched(video)) return false;
    const start = starts.get(video);
    return sourceOf(video) && !video.paused && video.readyState > 1 && !(start && start.stream === video.srcObject);
  };

  /** @param {HTMLVideoElement} video */
  const giveToMarkedTile = (video) => {
    const tile = driver.tree.closest(video, "[data-tile]");
    const source = tile && sources.get(tile.dataset.tile);
    const isEmpty = !video.srcObject && !video.getAttribute("src") && !video.querySelector("source");
    // A page may use one element for one person after another.
    const isStale = video.srcObject && given.has(video.srcObject) && sourceOf(video) !== source;
    if (!source || !(isEmpty || isStale) || driver.tree.closest(video, "call-grid")) return;
    const stream = streamOf(source.id);
    given.add(stream);
    video.srcObject = stream;
    video.muted = true;
    video.play().catch(() => {});
  };

  /** @param {HTMLVideoElement} video */
  const isBehind = (video) => {
    const source = sourceOf(video);
    // A paused video shows its first frame, and no later one.
    if (!source || hopeless.has(video) || (video.paused && video.readyState === video.HAVE_ENOUGH_DATA)) return false;
    if (source.tracks.every(({ readyState }) => readyState !== "live")) return false;
    if (video.readyState < video.HAVE_ENOUGH_DATA && mayBeWatched(video)) return true;
    if (announced.has(video) && announced.get(video) !== video.srcObject) return true;
    return video.videoWidth !== source.canvas.width || video.videoHeight !== source.canvas.height;
  };

  setShape("you", { width: 16, height: 9 });

  driver.streams = {
    streamOf,

    /** @param {HTMLVideoElement} video The id of the tile whose stream it plays, if it plays one of ours. */
    idOf: (video) => (sourceOf(video) || {}).id,

    /** @param {any} video Why it shows no moving picture of its stream, if it does not. */
    faultOf(video) {
      if (!sourceOf(video) || given.has(video.srcObject)) return "";
      const [track] = video.srcObject.getVideoTracks();
      if (track.readyState === "ended") return "plays a track that has been stopped";
      if (!track.enabled) return "plays a track that is not enabled";
      return video.paused && video.readyState === video.HAVE_ENOUGH_DATA ? "is paused" : "";
    },

    /** @param {string} id */
    sizeOf: (id) => (sources.get(id) || {}).canvas,

    /**
     * Follows an event. Returns the id of the stream that it starts, if it starts one.
     * @param {any} event
     */
    follow({ type, id, name, on, shape }) {
      const tile = name && type !== "joined" ? `${id}/${name}` : id;
      if (type === "shape") setShape(tile, shape);
      if (type === "joined") return setShape(id, shape || { width: 16, height: 9 }).id;
      if (!on || (type !== "camera" && type !== "share")) return undefined;
      const isFirstCamera = type === "camera" && !name;
      return isFirstCamera ? id : setShape(`${id}/${name || "share"}`, { width: 16, height: 9 }).id;
    },

    /** Waits until every video has the size of its stream, and plays. Returns whether any had to be waited for. */
    async fillVideos() {
      const videos = driver.tree.all("video");
      videos.forEach(giveToMarkedTile);
      const start = driver.real.now();
      let late = videos.filter(isBehind);
      const wasBehind = late.length > 0;
      for (let round = 1; late.length > 0; round++) {
        if (driver.real.now() - start > METADATA_TIME) late.forEach(hopeless.add, hopeless);
        if (round % 16 === 0) new Set(late.map(sourceOf)).forEach((source) => source && paint(source));
        await driver.pause();
        late = late.filter(isBehind);
      }

      // A page may reveal a video once it has heard that it plays, or that its time has moved.
      const started = videos.filter(hasJustStarted);
      if (started.length > 0) await driver.pause();
      for (const video of started) {
        starts.set(video, { stream: video.srcObject, time: performance.now() });
        video.dispatchEvent(new Event("timeupdate"));
      }
      return wasBehind || started.length > 0;
    },
  };
}
