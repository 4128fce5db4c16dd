// When a connection is lost, some SDKs report that everyone has left, and then that everyone has joined. That would
// lose the seats and the pins. So the grid is copied before anything ends. If the call then empties and people return,
// the events since are played again on the copy, without the endings that have been taken back.

/** @typedef {import("../index.js").CallEvent} CallEvent */
/** @typedef {import("../index.js").CallGrid} CallGrid */
/** @typedef {{ grid: CallGrid, time: number, isEmptied: boolean, log: [any, number][] }} Memory */

/** Everyone must have left within so many seconds. */
const LEAVING_TIME = 2;
/** They may return within so many. */
const RETURNING_TIME = 60;

/**
 * Whether an event starts or ends a share or a further camera.
 * @param {any} event
 */
export const isAboutStream = ({ type, name }) => type === "share" || (type === "camera" && Boolean(name));

/** @param {any} event */
const isEnding = (event) => Boolean(event) && (event.type === "left" || (isAboutStream(event) && !event.on));

/**
 * What an event reports on. A later event on the same topic takes it back.
 * @param {any} event
 */
function topic({ type, id, name }) {
  if (type === "joined" || type === "left") return JSON.stringify([id]);
  return JSON.stringify([id, type, name && name !== "share" ? name : ""]);
}

/** Keeps a call's seats and pins through a reconnect. */
export class Reconnection {
  constructor() {
    /**
     * The others who are in the call.
     * @type {Set<string>}
     */
    this.present = new Set();
    /**
     * For each person, the events that would end their further streams.
     * @type {Map<string, Map<string, CallEvent>>}
     */
    this.endings = new Map();
    /** @type {Memory | null} */
    this.memory = null;
  }

  /**
   * Gives events to a grid. Returns the grid to go on with, which is another one if people have returned.
   * @param {CallGrid} grid
   * @param {CallEvent[]} events
   * @param {number} time
   */
  apply(grid, events, time) {
    if (this.memory && time - this.memory.time > (this.memory.isEmptied ? RETURNING_TIME : LEAVING_TIME)) this.forget();
    if (!this.memory && events.some(isEnding)) this.memory = { grid: grid.copy(), time, isEmptied: false, log: [] };

    grid.apply(events, time);
    let hasReturn = false;
    for (const event of events) {
      this.note(event, time, grid);
      if (this.isReturn(event)) hasReturn = true;
    }
    return hasReturn && this.memory ? this.playAgain(this.memory, grid) : grid;
  }

  /** @param {any} event @param {number} time @param {CallGrid} grid */
  note(event, time, grid) {
    const { type, id } = event;
    if ((type === "joined" || type === "left") && id !== grid.local) {
      if (grid.ownerOf(id) === id) {
        this.present.add(id);
      } else if (this.present.delete(id) && this.present.size === 0 && this.memory) {
        this.memory.isEmptied = true;
      }
    }
    if (isAboutStream(event)) {
      const endings = this.endings.get(id) || new Map();
      endings.set(topic(event), { ...event, on: false });
      this.endings.set(id, endings);
    }
    if (this.memory && type !== "level") this.memory.log.push([{ ...event }, time]);
  }

  /**
   * Whether an event may take an ending back.
   * @param {any} event
   */
  isReturn({ type, id }) {
    if (!this.memory || !this.memory.isEmptied) return false;
    const hasLeft = this.memory.log.some(([old]) => old.type === "left" && old.id === id);
    return hasLeft && ["joined", "share", "camera", "muted", "hand"].includes(type);
  }

  /** @param {Memory} memory @param {CallGrid} current */
  playAgain({ grid: before, log }, current) {
    const grid = before.copy();
    grid.resize(current.screen, current.safeArea);
    grid.design = current.design;

    // An event may have come late, so its time decides, and its place in the log only among those of one time.
    const inOrder = [...log].sort((one, other) => one[1] - other[1]);
    const last = new Map(inOrder.map(([event], index) => [topic(event), index]));
    /** @param {any} event @param {number} index */
    const isTakenBack = (event, index) => (last.get(topic(event)) || 0) > index;

    inOrder.forEach(([event, time], index) => {
      if (event.type === "left" && this.present.has(event.id)) {
        // They keep their seat, but no state that they have not reported again.
        grid.apply(this.resets(event.id).filter((reset) => !isTakenBack(reset, index)), time);
      } else if (!isAboutStream(event) || event.on || !isTakenBack(event, index)) {
        grid.apply(event, time);
      }
    });
    current.free();
    return grid;
  }

  /**
   * The events that make someone as they would be on joining.
   * @param {string} id
   * @returns {CallEvent[]}
   */
  resets(id) {
    return [
      { type: "camera", id, on: true }, { type: "muted", id, on: false }, { type: "hand", id, on: false },
      ...(this.endings.get(id) || new Map()).values(),
    ];
  }

  forget() {
    if (this.memory) this.memory.grid.free();
    this.memory = null;
    for (const id of this.endings.keys()) {
      if (!this.present.has(id)) this.endings.delete(id);
    }
  }
}
