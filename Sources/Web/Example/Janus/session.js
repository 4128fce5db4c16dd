// One stay in a room of Janus, for as long as its connections last. A feed's id is its tile's: "ana" for a camera, and
// "ana/share" for a share.
import { publish, subscribe } from "./feeds.js";
import { connect } from "./protocol.js";

/** @typedef {import("./feeds.js").About} About */
/** @typedef {import("./feeds.js").Description} Description */
/** @typedef {{ about: Description, subscription?: Awaited<ReturnType<typeof subscribe>> }} Feed */

export const SHARE = "/share";

/** @param {import("gridcall/element").CallGridElement} grid @param {string} id @param {About} about */
export function show(grid, id, { name, muted, camera, role = null }) {
  if (id.endsWith(SHARE)) return grid.apply({ type: "share", id: id.slice(0, -SHARE.length), on: true });
  // Here each person says their own role. An app that must trust it has its server say so instead.
  grid.apply([
    { type: "joined", id, name, role }, { type: "muted", id, on: muted }, { type: "camera", id, on: camera },
  ]);
}

/** @param {import("gridcall/element").CallGridElement} grid @param {string} id */
export function hide(grid, id) {
  if (id.endsWith(SHARE)) grid.apply({ type: "share", id: id.slice(0, -SHARE.length), on: false });
  else grid.apply({ type: "left", id });
}

/**
 * Shows the others in the grid, and receives what it wants of them.
 * @param {import("gridcall/element").CallGridElement} grid
 * @param {string} server
 * @param {() => void} onLost Hears that the socket or any media is lost. The session must then be ended.
 */
export async function openSession(grid, server, onLost) {
  let isOver = false;
  const lose = () => isOver || onLost();
  const janus = await connect(server, lose);
  /** @type {Map<string, Feed>} */
  const feeds = new Map();
  /** @type {Map<string, Awaited<ReturnType<typeof publish>>>} */
  const publications = new Map();

  /** @param {string} id */
  function remove(id) {
    const feed = feeds.get(id);
    if (!feed) return;
    if (feed.subscription) feed.subscription.end();
    feeds.delete(id);
    hide(grid, id);
  }

  /** @param {{ id: string, display: string }} publisher */
  async function add({ id, display }) {
    if (isOver || feeds.has(id) || id === grid.local + SHARE) return;
    /** @type {Feed} */
    const feed = { about: JSON.parse(display) };
    feeds.set(id, feed);
    show(grid, id, feed.about);
    const subscription = await subscribe(janus, id, lose).catch(console.warn);
    if (!subscription) return;
    if (feeds.get(id) !== feed) return subscription.end();
    feed.subscription = subscription;
    grid.attach(id, subscription.stream);
    followWants();
  }

  function followWants() {
    for (const [id, { about, subscription }] of feeds) {
      const want = grid.wants.find((other) => other.id === id);
      if (subscription) subscription.receive(want ? want.height : 0, about.heights);
    }
  }

  /** @param {{ publishers?: any[], leaving?: string, unpublished?: string, id?: string, display?: string }} event */
  function takeNews({ publishers = [], leaving = "", unpublished = "", id = "", display }) {
    publishers.forEach(add);
    [leaving, unpublished].forEach(remove);
    const feed = feeds.get(id);
    if (!feed || !display) return;
    feed.about = JSON.parse(display);
    show(grid, id, feed.about);
  }

  /** @param {string} id */
  function unpublish(id) {
    const publication = publications.get(id);
    if (publication) publication.end();
    publications.delete(id);
  }

  grid.addEventListener("wants", followWants);
  return {
    unpublish,

    /** @param {string} id @param {MediaStream} stream @param {About} about */
    async publish(id, stream, about) {
      // Janus tells each publication of the same things, so only the camera's listens.
      const take = (/** @type {any} */ event) => (event.hasHungUp ? lose() : id === grid.local && takeNews(event));
      publications.set(id, await publish(janus, id, stream, about, take));
      if (isOver) unpublish(id);
    },

    /** @param {About} about */
    async describe(about) {
      const publication = publications.get(grid.local);
      if (publication) await publication.describe(about);
    },

    end() {
      isOver = true;
      grid.removeEventListener("wants", followWants);
      [...feeds.keys()].forEach(remove);
      [...publications.keys()].forEach(unpublish);
      janus.close();
    },
  };
}
