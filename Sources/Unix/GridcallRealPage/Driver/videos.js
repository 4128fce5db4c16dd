// Waits for the page's videos to play their streams, and knows why one shows no picture.
if (window === top) {
  /** A video that has not taken its stream's size in so many real milliseconds never will. */
  const METADATA_TIME = 1500;
  /** The length of a camera's frame in seconds. */
  const FRAME_TIME = 1 / 30;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { paint, sourceOf, sourceWithID, streamOf } = driver.streams;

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
  driver.preparations.push(watchFirstFrames, givePlayingTime);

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
    const source = tile && sourceWithID(tile.dataset.tile);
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
    if (source.tracks.every((/** @type {MediaStreamTrack} */ track) => track.readyState !== "live")) return false;
    if (video.readyState < video.HAVE_ENOUGH_DATA && mayBeWatched(video)) return true;
    if (announced.has(video) && announced.get(video) !== video.srcObject) return true;
    return video.videoWidth !== source.canvas.width || video.videoHeight !== source.canvas.height;
  };

  driver.videos = {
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
