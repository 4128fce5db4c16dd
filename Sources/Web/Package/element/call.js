// When a connection is lost, some SDKs report that everyone has left, and then that everyone has joined. That would
// lose the seats and the pins. So the grid is copied before anything ends. If the call then empties and people return,
// the events since are played again on the copy, without the endings that have been taken back.

/** @typedef {import("../index.js").CallEvent} CallEvent */
/** @typedef {import("../index.js").CallGrid} CallGrid */
/** @typedef {{ grid: CallGrid, time: number, isEmptied: boolean, log: [any, number][] }} Memory */

/** Within so many seconds everyone must have left, and within so many more they may return. */
const [LEAVING_TIME, RETURNING_TIME] = [2, 60];

/** @param {any} event */
const isStream = ({ type, name }) => type === "share" || (type === "camera" && Boolean(name));
/** @param {any} event What it says something about. A later event with the same subject takes its place. */
const subject = ({ type, id, name }) =>
  JSON.stringify(type === "joined" || type === "left" ? [id] : [id, type, (name !== "share" && name) || ""]);

/** A grid that survives a reconnect. */
export class CallState {
  /** @param {CallGrid} grid */
  constructor(grid) {
    this.grid = grid;
    /** @type {Set<string>} */
    this.present = new Set();
    /**
     * For each person, the events that would end their further streams.
     * @type {Map<string, Map<string, CallEvent>>}
     */
    this.endings = new Map();
    /** @type {Memory | null} */
    this.memory = null;
  }

  /** @param {CallEvent[]} events @param {number} time */
  apply(events, time) {
    const { memory } = this;
    if (memory && time - memory.time > (memory.isEmptied ? RETURNING_TIME : LEAVING_TIME)) this.forget();
    const hasEnding = events.some((/** @type {any} */ event) =>
      event && (event.type === "left" || (isStream(event) && !event.on)));
    if (hasEnding && !this.memory) this.memory = { grid: this.grid.copy(), time, isEmptied: false, log: [] };

    this.grid.apply(events, time);
    const returns = events.map((event) => this.note(event, time));
    if (returns.includes(true) && this.memory) this.playAgain(this.memory);
  }

  /**
   * Returns whether the event may take an ending back.
   * @param {any} event
   * @param {number} time
   */
  note(event, time) {
    const { type, id } = event;
    if (type === "joined" && id !== this.grid.local) this.present.add(id);
    if (isStream(event)) {
      this.endings.set(id, (this.endings.get(id) || new Map()).set(subject(event), { ...event, on: false }));
    }
    const { memory } = this;
    if (type === "left" && this.present.delete(id) && this.present.size === 0 && memory) memory.isEmptied = true;
    if (!memory || type === "level") return false;

    memory.log.push([{ ...event }, time]);
    const isReturn = type === "joined" || isStream(event) || ["camera", "muted", "hand"].includes(type);
    return memory.isEmptied && isReturn && memory.log.some(([old]) => old.type === "left" && old.id === id);
  }

  /** @param {Memory} memory */
  playAgain({ grid: before, log }) {
    const grid = before.copy();
    const last = new Map(log.map(([event], index) => [subject(event), index]));
    /** @param {any} event @param {number} index */
    const isRepeated = (event, index) => (last.get(subject(event)) || 0) > index;
    grid.resize(this.grid.screen, this.grid.safeArea);
    grid.design = this.grid.design;

    log.forEach(([event, time], index) => {
      if (event.type === "left" && this.present.has(event.id)) {
        // They keep their seat, but no state that they have not reported again.
        const { id } = event;
        const fresh = ["camera", "muted", "hand"].map((type) => ({ type, id, on: type === "camera" }));
        const resets = [...fresh, ...(this.endings.get(id) || new Map()).values()];
        grid.apply(resets.filter((reset) => !isRepeated(reset, index)), time);
      } else if (!isStream(event) || event.on || !isRepeated(event, index)) {
        grid.apply(event, time);
      }
    });
    this.grid.free();
    this.grid = grid;
  }

  forget() {
    if (this.memory) this.memory.grid.free();
    this.memory = null;
    for (const id of this.endings.keys()) if (!this.present.has(id)) this.endings.delete(id);
  }
}
