// Joins <call-grid> to a room of Janus. A feed's id is its tile's: "ana" for a camera, and "ana/share" for a share.
import { publish, subscribe } from "./feeds.js";
import { connect } from "./protocol.js";

/** @typedef {import("./feeds.js").About} About */
/** @typedef {{ about: About, subscription?: Awaited<ReturnType<typeof subscribe>> }} Feed */

const SHARE = "/share";
/** A phone has three pixels to a point, but video looks no sharper for more than two. */
const MOST_DENSITY = 2;

/** @param {MediaStream} stream */
const heightOf = (stream) => Math.max(0, ...stream.getVideoTracks().map((track) => track.getSettings().height || 0));

/**
 * @param {import("gridcall/element").CallGridElement} grid Its `local` must be an id that nobody else has.
 * @param {{ server: string, name: string, camera: MediaStream, role?: string | null }} options
 */
export async function joinCall(grid, { server, name, camera, role = null }) {
  const janus = await connect(server, () => grid.apply({ type: "connected", on: false }));
  /** @type {Map<string, Feed>} */
  const feeds = new Map();

  /** @param {string} id @param {About} about */
  function show(id, { name, muted, camera, role = null }) {
    if (id.endsWith(SHARE)) return grid.apply({ type: "share", id: id.slice(0, -SHARE.length), on: true });
    // Here each person says their own role. An app that must trust it has its server say so instead.
    grid.apply([
      { type: "joined", id, name, role }, { type: "muted", id, on: muted }, { type: "camera", id, on: camera },
    ]);
  }

  /** @param {string} id */
  function remove(id) {
    const feed = feeds.get(id);
    if (feed && feed.subscription) feed.subscription.end();
    feeds.delete(id);
    if (id.endsWith(SHARE)) grid.apply({ type: "share", id: id.slice(0, -SHARE.length), on: false });
    else grid.apply({ type: "left", id });
  }

  /** @param {{ id: string, display: string }} publisher */
  async function add({ id, display }) {
    if (feeds.has(id) || id === grid.local + SHARE) return;
    /** @type {Feed} */
    const feed = { about: JSON.parse(display) };
    feeds.set(id, feed);
    show(id, feed.about);
    const subscription = await subscribe(janus, id).catch(console.warn);
    if (!subscription) return;
    if (feeds.get(id) !== feed) return subscription.end();
    feed.subscription = subscription;
    grid.attach(id, subscription.stream);
    followWants();
  }

  function followWants() {
    for (const [id, { about, subscription }] of feeds) {
      const want = grid.wants.find((other) => other.id === id);
      const height = want ? want.height * Math.min(1, MOST_DENSITY / devicePixelRatio) : 0;
      if (subscription) subscription.receive(height, about.height);
    }
  }

  /** @param {{ publishers?: any[], leaving?: string, id?: string, display?: string }} event */
  function takeEvent({ publishers = [], leaving, id = "", display }) {
    publishers.forEach(add);
    if (leaving) remove(leaving);
    const feed = feeds.get(id);
    if (!feed || !display) return;
    feed.about = JSON.parse(display);
    show(id, feed.about);
  }

  /** @type {About} */
  const own = { name, role, muted: false, camera: true, height: heightOf(camera) };
  show(grid.local, own);
  grid.attach(grid.local, camera);
  grid.addEventListener("wants", followWants);
  const publication = await publish(janus, grid.local, camera, own, takeEvent);

  return {
    /** @param {{ muted?: boolean, camera?: boolean }} change */
    set(change) {
      Object.assign(own, change);
      for (const track of camera.getTracks()) track.enabled = track.kind === "audio" ? !own.muted : own.camera;
      show(grid.local, own);
      return publication.describe(own);
    },

    /**
     * Shares a screen, and resolves to the function that stops it.
     * @param {MediaStream} screen
     */
    async share(screen) {
      const id = grid.local + SHARE;
      const shared = await publish(janus, id, screen, { ...own, height: heightOf(screen) });
      show(id, own);
      grid.attach(id, screen);
      return () => {
        shared.end();
        remove(id);
      };
    },

    leave() {
      [...feeds.keys()].forEach(remove);
      publication.end();
      janus.close();
      grid.close();
    },
  };
}
