// Joins <call-grid> to a room of Janus, and joins it again whenever the connection is lost.
import { SHARE, hide, openSession, show } from "./session.js";

/** The milliseconds before each further try. The last is kept to. */
const RETRY_TIMES = [500, 1000, 2000, 5000];

/**
 * @param {import("gridcall/element").CallGridElement} grid Its `local` must be an id that nobody else has.
 * @param {{ server: string, name: string, camera: MediaStream, role?: string | null }} options
 */
export async function joinCall(grid, { server, name, camera, role = null }) {
  /** @type {import("./feeds.js").About} */
  const own = { name, role, muted: false, camera: true };
  const shareID = grid.local + SHARE;
  /** @type {MediaStream | null} */
  let screen = null;
  /** @type {Awaited<ReturnType<typeof openSession>> | null} */
  let session = null;
  let hasLeft = false;

  async function enter() {
    /** @type {Awaited<ReturnType<typeof openSession>>} */
    const opened = await openSession(grid, server, () => session === opened && reconnect());
    try {
      await opened.publish(grid.local, camera, own);
      if (screen) await opened.publish(shareID, screen, own);
      // The user may have muted meanwhile.
      await opened.describe(own);
    } catch (error) {
      opened.end();
      throw error;
    }
    if (hasLeft) return opened.end();
    if (!screen) opened.unpublish(shareID);
    session = opened;
    grid.apply({ type: "connected", on: true });
  }

  // The grid hears of the lost connection before the others go, and so gives them their seats back.
  async function reconnect() {
    grid.apply({ type: "connected", on: false });
    if (session) session.end();
    session = null;
    for (let tries = 0; !session && !hasLeft; tries++) {
      await new Promise((done) => setTimeout(done, RETRY_TIMES[Math.min(tries, RETRY_TIMES.length - 1)]));
      if (!hasLeft) await enter().catch(console.warn);
    }
  }

  show(grid, grid.local, own);
  grid.attach(grid.local, camera);
  await enter();

  return {
    /** @param {{ muted?: boolean, camera?: boolean }} change The others hear of it now, or else on reconnecting. */
    async set(change) {
      Object.assign(own, change);
      for (const track of camera.getTracks()) track.enabled = track.kind === "audio" ? !own.muted : own.camera;
      show(grid, grid.local, own);
      if (session) await session.describe(own).catch(console.warn);
    },

    /**
     * Shares a screen, and resolves to the function that stops it.
     * @param {MediaStream} stream
     */
    async share(stream) {
      if (!session) throw new Error("a share cannot start while the connection is lost");
      await session.publish(shareID, stream, own);
      screen = stream;
      show(grid, shareID, own);
      grid.attach(shareID, stream);
      return () => {
        screen = null;
        if (session) session.unpublish(shareID);
        hide(grid, shareID);
      };
    },

    leave() {
      hasLeft = true;
      if (session) session.end();
      grid.close();
    },
  };
}
