// Joins <call-grid> to a session of OpenTok.js. It has been run against a stand-in, and never against a server.

/**
 * The parts of the SDK that are used.
 * @typedef {(name: any, listener: (event: any) => void) => unknown} Listen
 *
 * @typedef {object} Stream
 * @property {string} streamId
 * @property {{ connectionId: string, data?: string | null }} connection
 * @property {string} name
 * @property {string=} videoType
 * @property {boolean} hasVideo
 * @property {boolean} hasAudio
 *
 * @typedef {object} Subscriber
 * @property {Listen} on
 * @property {(isOn: boolean) => unknown} subscribeToVideo
 * @property {(size: { width: number, height: number }) => unknown} setPreferredResolution
 *
 * @typedef {{ on: Listen, subscribe: (stream: any, target: undefined, options: object) => Subscriber }} Session
 */

/** @param {Stream} stream */
const tileOf = ({ connection, videoType }) => connection.connectionId + (videoType === "screen" ? "/share" : "");

/**
 * Your server puts the role into the token's data, as in "role=teacher".
 * @param {Stream} stream
 */
const roleOf = ({ connection }) => new URLSearchParams(connection.data || "").get("role") || null;

/**
 * Gives a tile the media of a subscriber or of your publisher, which must be made with `insertDefaultUI: false`.
 * @param {{ on: Listen }} source
 * @param {string} id
 * @param {import("gridcall/element").CallGridElement} grid
 */
export function showMedia(source, id, grid) {
  source.on("videoElementCreated", (/** @type {{ element: HTMLVideoElement }} */ { element }) => {
    // The grid plays the sound. The SDK gives its element a new stream when the route changes, and plays that.
    element.muted = true;
    const attach = () => grid.attach(id, /** @type {MediaStream | null} */ (element.srcObject));
    element.addEventListener("play", attach);
    attach();
  });
}

/**
 * Shows the others' streams. Call it before the session connects.
 * @param {Session} session
 * @param {import("gridcall/element").CallGridElement} grid
 */
export function showSession(session, grid) {
  /** @type {Map<string, { stream: Stream, subscriber: Subscriber }>} */
  const subscriptions = new Map();

  /**
   * Someone is in the call while they have any stream. With only a screen, they have no tile of their own.
   * @param {string} id
   */
  function show(id) {
    const streams = [...subscriptions.values()].map(({ stream }) => stream);
    const camera = streams.find((stream) => tileOf(stream) === id);
    const screen = streams.find((stream) => tileOf(stream) === `${id}/share`);
    const either = camera || screen;
    if (!either) return grid.apply({ type: "left", id });
    grid.apply([
      { type: "joined", id, name: either.name, tile: Boolean(camera), role: roleOf(either) },
      { type: "camera", id, on: Boolean(camera && camera.hasVideo) },
      { type: "muted", id, on: !camera || !camera.hasAudio },
      { type: "share", id, on: Boolean(screen) },
    ]);
  }

  function followWants() {
    for (const { stream, subscriber } of subscriptions.values()) {
      const want = grid.wants.find(({ id }) => id === tileOf(stream));
      subscriber.subscribeToVideo(Boolean(want));
      if (want) subscriber.setPreferredResolution({ width: want.width, height: want.height });
    }
  }

  session.on("streamCreated", ({ stream }) => {
    // Someone who joins out of view changes no want, so each starts without video.
    const subscriber = session.subscribe(stream, undefined, { insertDefaultUI: false, subscribeToVideo: false });
    subscriptions.set(stream.streamId, { stream, subscriber });
    showMedia(subscriber, tileOf(stream), grid);
    show(stream.connection.connectionId);
    followWants();
  });
  session.on("streamPropertyChanged", ({ stream }) => {
    if (subscriptions.has(stream.streamId)) show(stream.connection.connectionId);
  });
  session.on("streamDestroyed", ({ stream }) => {
    if (!subscriptions.delete(stream.streamId)) return;
    const isReplaced = [...subscriptions.values()].some((other) => tileOf(other.stream) === tileOf(stream));
    if (!isReplaced) grid.attach(tileOf(stream), null);
    show(stream.connection.connectionId);
  });
  session.on("sessionReconnecting", () => grid.apply({ type: "connected", on: false }));
  session.on("sessionReconnected", () => grid.apply({ type: "connected", on: true }));
  session.on("sessionDisconnected", () => {
    for (const { stream } of subscriptions.values()) grid.apply({ type: "left", id: stream.connection.connectionId });
    subscriptions.clear();
    grid.close();
  });
  grid.addEventListener("wants", followWants);
}
