import { length } from "../checks.js";
import { delivery } from "../events.js";

/** @typedef {import("../index.js").CallEvent} CallEvent */
/** @typedef {import("../index.js").CallGrid} CallGrid */

/** Past so many remembered events, those about people who are not in the call are dropped. */
const MOST_REMEMBERED = 4096;

/**
 * What an event reports on. A later event on the same topic takes its place.
 * @param {any} event
 */
function topic(event) {
  // A join may leave out what an earlier one said, so each set of fields is a topic of its own.
  if (event.type === "joined") return JSON.stringify([event.id, Object.keys(event)]);
  if (event.type === "dominant") return event.type;
  return JSON.stringify([event.id, event.type, event.name]);
}

/** A call's grid, which takes events before the module has loaded, and can change its `local`. */
export class Call {
  constructor() {
    this.local = "you";
    /** @type {CallGrid | null} */
    this.grid = null;
    /**
     * The events that have come before the module.
     * @type {[CallEvent[], number][]}
     */
    this.waiting = [];
    /**
     * The latest event on each topic, from which a grid for another local person can be made.
     * @type {Map<string, [CallEvent, number]>}
     */
    this.latest = new Map();
    this.nextSweep = MOST_REMEMBERED;
  }

  /** Whether the local person is in the session. */
  get isConnected() {
    const [event] = this.latest.get(topic({ type: "connected" })) || [];
    return !event || event.type !== "connected" || event.on;
  }

  /**
   * Changes the local person's id. What was said of them and of their streams is now said of the new id.
   * @param {string} id
   */
  setLocal(id) {
    const { grid, local: old } = this;
    /** @param {any} event @returns {CallEvent} */
    const readdressed = (event) => {
      const isOwn = event.id === old || (grid && typeof event.id === "string" && grid.ownerOf(event.id) === old);
      return isOwn ? { ...event, id: id + event.id.slice(old.length) } : event;
    };

    const remembered = [...this.latest.values()];
    this.latest.clear();
    for (const [event, time] of remembered) this.keepIfLatest(readdressed(event), time);
    this.waiting = this.waiting.map(([events, time]) => [events.map(readdressed), time]);
    this.local = id;
  }

  /**
   * Goes on with a new grid, and tells it what has happened so far.
   * @param {CallGrid} grid
   */
  moveTo(grid) {
    const old = this.grid;
    this.grid = grid;
    if (old) {
      old.free();
      for (const [event, time] of this.latest.values()) grid.apply(event, time);
    }
    for (const [events, time] of this.waiting.splice(0)) this.apply(events, time);
  }

  /** @param {CallEvent[]} events @param {number} time */
  apply(events, time) {
    if (!this.grid) {
      length(time, "time");
      for (const event of events) delivery(event, "event");
      // Levels would be out of date, and would pile up in an element that is never shown.
      const lasting = events.filter(({ type }) => type !== "level").map((event) => ({ ...event }));
      if (lasting.length > 0) this.waiting.push([lasting, time]);
      return;
    }
    this.grid.apply(events, time);
    for (const event of events) this.remember(event, time);
  }

  /** @param {CallEvent} event @param {number} time */
  keepIfLatest(event, time) {
    const [, latestTime = 0] = this.latest.get(topic(event)) || [];
    if (time >= latestTime) this.latest.set(topic(event), [{ ...event }, time]);
  }

  /** @param {CallEvent} event @param {number} time */
  remember(event, time) {
    if (event.type === "level") return;
    this.keepIfLatest(event, time);

    const { grid } = this;
    if (!grid || this.latest.size < this.nextSweep) return;
    for (const [key, [old]] of this.latest) {
      if ("id" in old && old.id !== null && grid.ownerOf(old.id) === null) this.latest.delete(key);
    }
    this.nextSweep = 2 * this.latest.size + MOST_REMEMBERED;
  }
}
