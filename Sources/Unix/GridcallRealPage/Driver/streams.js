// Gives each camera and share a real MediaStream of its shape, and knows which of them a video plays.
if (window === top) {
  /** @typedef {{ id: string, canvas: HTMLCanvasElement, color: string, pattern: string, tracks: any[] }} Source */

  /** The shorter side of a stream in pixels, as an SDK's middle layer has it. */
  const SHORTER_SIDE = 360;
  const LONGEST_SIDE = 2560;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @type {Map<string, Source>} */
  const sources = new Map();
  /** @type {Map<string, number>} */
  const ratios = new Map();
  /** @type {WeakMap<MediaStreamTrack, Source>} */
  const sourceOfTrack = new WeakMap();
  /** @type {MediaStreamTrack | undefined} */
  let silence;

  /** @param {Source} source */
  const paint = ({ canvas, color, pattern, tracks }) => {
    driver.patterns.paint(canvas.getContext("2d", { alpha: false }), pattern, color);
    for (const track of tracks) track.requestFrame();
  };

  /** @param {string} id @param {{ width: number, height: number }} shape */
  const setShape = (id, { width, height }) => {
    // The golden angle keeps the colours of the first few far apart.
    const color = `hsl(${(137.5 * sources.size) % 360} 70% 50%)`;
    const canvas = document.createElement("canvas");
    const source = sources.get(id) || { id, canvas, color, pattern: "stripes", tracks: [] };
    sources.set(id, source);
    const scale = Math.min(SHORTER_SIDE / Math.min(width, height), LONGEST_SIDE / Math.max(width, height));
    ratios.set(id, width / height);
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

  driver.preparations.push(giveDevices);

  setShape("you", { width: 16, height: 9 });

  driver.streams = {
    paint,
    sourceOf,
    streamOf,
    ids: () => [...sources.keys()],
    /** @param {string} id Its width over its height. */
    ratioOf: (id) => ratios.get(id),

    /** @param {string} id */
    sourceWithID: (id) => sources.get(id),

    /** @param {HTMLVideoElement} video The id of the tile whose stream it plays, if it plays one of ours. */
    idOf: (video) => (sourceOf(video) || {}).id,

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
  };
}
