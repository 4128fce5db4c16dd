/**
 * What the app has given for one person or stream.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string | null} owner Whose it is while the grid has it in the call, and otherwise null.
 * @property {string} name
 * @property {number} namedAt
 * @property {MediaStream | null} stream
 * @property {number} volume
 * @property {boolean} isShare
 */

/**
 * Whether an event starts or ends a share or a further camera.
 * @param {any} event
 */
const isAboutStream = ({ type, name }) => type === "share" || (type === "camera" && Boolean(name));

/** So many entries are kept for those who are not in the call, in case their join is still to come. */
const MOST_ABSENT = 256;

/** The names and the streams that the app has given. Only the grid says who of them is in the call. */
export class Roster {
  constructor() {
    /** @type {Map<string, Entry>} */
    this.entries = new Map();
  }

  /** @param {string} id */
  entry(id) {
    const fresh = { id, owner: null, name: "", namedAt: 0, stream: null, volume: 1, isShare: false };
    const entry = this.entries.get(id) || fresh;
    this.entries.set(id, entry);
    return entry;
  }

  /** @param {string} id */
  nameOf(id) {
    const entry = this.entries.get(id);
    return entry ? entry.name : "";
  }

  /** @returns {Entry[]} */
  present() { return [...this.entries.values()].filter(({ owner }) => owner !== null); }

  /**
   * Takes note of an event, and returns whether it may have changed who is in the call.
   * @param {any} event
   * @param {number} time
   */
  note(event, time) {
    if (event.type === "joined") {
      const entry = this.entry(event.id);
      if (typeof event.name === "string" && time >= entry.namedAt) {
        entry.name = event.name.trim();
        entry.namedAt = time;
      }
    }
    if (isAboutStream(event)) this.entry(`${event.id}/${event.name || "share"}`).isShare = event.type === "share";
    return event.type === "joined" || event.type === "left" || isAboutStream(event);
  }

  /**
   * Asks the grid who is in the call. Returns those who have come, and those who have gone as they last were.
   * @param {import("../index.js").CallGrid} grid
   */
  follow(grid) {
    const came = [];
    const went = [];
    for (const entry of this.entries.values()) {
      const owner = grid.ownerOf(entry.id);
      if (owner === null && entry.owner !== null) went.push({ ...entry });
      if (owner !== null && entry.owner === null) came.push(entry);
      entry.owner = owner;
    }
    const absent = [...this.entries.values()].filter(({ owner }) => owner === null);
    for (const { id } of absent.slice(0, -MOST_ABSENT)) this.entries.delete(id);
    return { came, went };
  }

  /**
   * Lets go of someone's name and stream. Their volume is the viewer's own choice, and holds if they come back.
   * @param {string} id
   */
  forget(id) {
    const { volume } = this.entry(id);
    this.entries.delete(id);
    if (volume !== 1) this.entry(id).volume = volume;
  }

  /**
   * Gives one person's name and streams to another id, wherever that has none of its own.
   * @param {string} from @param {string} to
   */
  handOver(from, to) {
    for (const old of [...this.entries.values()].filter(({ id, owner }) => id === from || owner === from)) {
      this.entries.delete(old.id);
      const entry = this.entry(to + old.id.slice(from.length));
      entry.stream = entry.stream || old.stream;
      entry.name = entry.name || old.name;
      entry.isShare = entry.isShare || old.isShare;
    }
  }

  detachAll() {
    for (const entry of this.entries.values()) entry.stream = null;
  }
}
