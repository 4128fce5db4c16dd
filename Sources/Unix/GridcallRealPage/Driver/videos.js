// Waits for the page's videos to play their streams, and knows why one shows no picture.
if (window === top) {
  /** A video that has not taken its stream's size or pattern in so many real milliseconds never will. */
  const LONGEST_WAIT = 3000;
  /** It is also asked so often first, since a busy machine may stall for that long. */
  const LEAST_ROUNDS = 200;
  /** The length of a camera's frame in seconds. */
  const FRAME_TIME = 1 / 30;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { paint, sourceOf, sourceWithID, streamOf } = driver.streams;

  /**
   * The streams that marked tiles have been given.
   * @type {WeakSet<object>}
   */
  const given = new WeakSet();
  /**
   * Every video that plays one of our streams.
   * @type {Set<HTMLVideoElement>}
   */
  const players = new Set();
  /**
   * The streams that each canvas has had drawn on it.
   * @type {WeakMap<HTMLCanvasElement, Set<string>>}
   */
  const drawn = new WeakMap();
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
  /** @param {any} page It may keep a video out of its tree, and draw that on a canvas. */
  const watchDrawing = (page) => {
    const { prototype } = page.HTMLMediaElement;
    const original = /** @type {any} */ (Object.getOwnPropertyDescriptor(prototype, "srcObject"));
    Object.defineProperty(prototype, "srcObject", {
      ...original,
      set(stream) {
        original.set.call(this, stream);
        if (sourceOf(this)) players.add(this);
        else players.delete(this);
      },
    });
    const { drawImage } = page.CanvasRenderingContext2D.prototype;
    page.CanvasRenderingContext2D.prototype.drawImage = function (/** @type {any[]} */ ...values) {
      const source = sourceOf(values[0]);
      if (source) drawn.set(this.canvas, (drawn.get(this.canvas) || new Set()).add(source.id));
      return drawImage.apply(this, values);
    };
  };

  driver.preparations.push(watchFirstFrames, givePlayingTime, watchDrawing);

  const probe = /** @type {CanvasRenderingContext2D} */ (
    Object.assign(document.createElement("canvas"), { width: 1, height: 1 })
      .getContext("2d", { willReadFrequently: true }));

  /**
   * A picture's colour at the telling point.
   * @param {CanvasImageSource} picture @param {number} width @param {number} height
   */
  const sampleOf = (picture, width, height) => {
    const { x, y } = driver.patterns.tellingPoint;
    probe.drawImage(picture, Math.round(x * width), Math.round(y * height), 1, 1, 0, 0, 1, 1);
    return probe.getImageData(0, 0, 1, 1).data;
  };

  /** @param {HTMLVideoElement} video Whether it has yet to get the pattern that its stream was last painted with. */
  const isStale = (video) => {
    const source = sourceOf(video);
    if (!source || video.paused || hopeless.has(video) || driver.videos.faultOf(video)) return false;
    if (video.readyState < video.HAVE_CURRENT_DATA) return true;
    const wanted = sampleOf(source.canvas, source.canvas.width, source.canvas.height);
    return sampleOf(video, video.videoWidth, video.videoHeight)
      .some((level, index) => Math.abs(level - wanted[index]) > 16);
  };

  /**
   * Waits until a test holds of no video. The stream of one that is slow gets a new frame.
   * @param {HTMLVideoElement[]} videos @param {(video: HTMLVideoElement) => boolean} isLate
   * @returns {Promise<boolean>} Whether any had to be waited for.
   */
  const awaitVideos = async (videos, isLate) => {
    const start = driver.real.now();
    let late = videos.filter(isLate);
    const wasLate = late.length > 0;
    for (let round = 1; late.length > 0; round++) {
      if (round > LEAST_ROUNDS && driver.real.now() - start > LONGEST_WAIT) late.forEach(hopeless.add, hopeless);
      if (round % 16 === 0) new Set(late.map(sourceOf)).forEach((source) => source && paint(source));
      await driver.pause();
      late = late.filter(isLate);
    }
    return wasLate;
  };

  /** @param {any} video Whether its page may wait for it to play, which takes a frame longer than getting its size. */
  const mayBeWatched = (video) => !given.has(video.srcObject);

  /** @param {HTMLVideoElement} video */
  const hasJustStarted = (video) => {
    if (!mayBeWatched(video)) return false;
    const start = starts.get(video);
    return sourceOf(video) && !video.paused && video.readyState > 1 && !(start && start.stream === video.srcObject);
  };

  /** @param {HTMLVideoElement} video */
  const giveToMarkedTile = (video) => {
    const tile = driver.tree.closest(video, "[data-tile]");
    const source = tile && sourceWithID(tile.dataset.tile);
    const isEmpty = !video.srcObject && !video.getAttribute("src") && !video.querySelector("source");
    // A page may use one element for one person after another.
    const isAnothers = video.srcObject && given.has(video.srcObject) && sourceOf(video) !== source;
    if (!source || !(isEmpty || isAnothers) || driver.tree.closest(video, "call-grid")) return;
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
    if (source.tracks.every((/** @type {MediaStreamTrack} */ track) => track.readyState !== "live")) return false;
    if (video.readyState < video.HAVE_ENOUGH_DATA && mayBeWatched(video)) return true;
    if (announced.has(video) && announced.get(video) !== video.srcObject) return true;
    return video.videoWidth !== source.canvas.width || video.videoHeight !== source.canvas.height;
  };

  driver.videos = {
    /** @param {HTMLCanvasElement} canvas The stream that it has had drawn on it, if that is just one. */
    idDrawnOn(canvas) {
      const ids = [...drawn.get(canvas) || []];
      return ids.length === 1 ? ids[0] : undefined;
    },

    /**
     * Our streams hold still, and a page may hide a video in its tile until it has a fresh frame. So it gets one.
     * @param {Set<string>} sending
     * @returns {Promise<boolean>} Whether there were any.
     */
    async refreshHidden(sending) {
      const waiting = [...players].filter((video) => {
        const tile = driver.tree.closest(video, "[data-tile]");
        return announced.has(video) && sending.has(driver.streams.idOf(video)) &&
          tile && driver.isShown(tile) && !driver.isShown(video);
      });
      for (const video of waiting) announced.set(video, null);
      await awaitVideos(waiting, isBehind);
      return waiting.length > 0;
    },

    /** @param {Map<string, string>} wanted Gives some streams other patterns, and waits until the page shows them. */
    async show(wanted) {
      for (const [id, pattern] of wanted) {
        const source = sourceWithID(id);
        if (source && source.pattern !== pattern) paint(Object.assign(source, { pattern }));
      }
      await driver.nextTask();
      await awaitVideos([...players].filter((video) => wanted.has(driver.streams.idOf(video))), isStale);
      if (driver.canvases().length > 0) await driver.letCanvasesBeDrawn();
    },

    /** @param {any} video Why it shows no moving picture of its stream, if it does not. */
    faultOf(video) {
      if (!sourceOf(video) || given.has(video.srcObject)) return "";
      const [track] = video.srcObject.getVideoTracks();
      if (track.readyState === "ended") return "plays a track that has been stopped";
      if (!track.enabled) return "plays a track that is not enabled";
      return video.paused && video.readyState === video.HAVE_ENOUGH_DATA ? "is paused" : "";
    },

    /** Waits until every video has the size of its stream, and plays. Returns whether any had to be waited for. */
    async fill() {
      const videos = [...new Set([...driver.tree.all("video"), ...[...players].filter(({ paused }) => !paused)])];
      videos.forEach(giveToMarkedTile);
      const wasBehind = await awaitVideos(videos, isBehind);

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
