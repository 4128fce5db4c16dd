import { length, object, size } from "./checks.js";
import { rect } from "./core.js";
import { encode as encodeDesign } from "./design.js";
import { encode as encodeEvent, personID, tileID } from "./events.js";
import { People } from "./people.js";

/** @typedef {import("./index.js").Tile} Tile */
/** @typedef {import("./index.js").Size} Size */
/** @typedef {import("./index.js").CallGrid} Grid */
/** @typedef {{ handle: number, people: People, design: any, bars: string[], screen: Size }} Parts */

// In the order of the raw values of TileRole and SeatReason.
const ROLES = /** @type {const} */ (["grid", "stage", "strip", "float"]);
const REASONS = /** @type {const} */ ([
  "arrival", "self-view", "pinned", "newest-share", "speaker", "last-speaker", "first-in-line", "gave-way", "share",
  "hand", "refill",
]);

const now = () => performance.now() / 1000;

/**
 * A copy that cannot be changed, since changing it would not reach the grid.
 * @param {any} value
 * @returns {any}
 */
function frozen(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Object.freeze(value.map(frozen));
  if ("width" in value) return Object.freeze({ width: value.width, height: value.height });
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, frozen(inner)])));
}

/** @param {import("./core.js").Core} core @returns {import("./index.js").Gridcall["CallGrid"]} */
export function gridClass(core) {
  const wasm = core.exports;
  /** @type {WeakMap<object, Parts>} */
  const all = new WeakMap();
  /**
   * Frees a grid that was dropped without `free`.
   * @type {FinalizationRegistry<number>}
   */
  const sweeper = new FinalizationRegistry(wasm.destroy);

  /** @param {object} grid */
  function parts(grid) {
    const found = all.get(grid);
    if (!found) throw new Error("gridcall: this grid has been freed");
    return found;
  }

  /**
   * Reads a list that follows its count.
   * @template T
   * @param {number} at
   * @param {number} stride
   * @param {(numbers: Float64Array, at: number) => T} read
   */
  function listAt(at, stride, read) {
    const numbers = core.numbers;
    const items = [];
    for (let index = 0; index < numbers[at]; index++) items.push(read(numbers, at + 1 + index * stride));
    return items;
  }

  /** @param {object} grid @param {number} field */
  function state(grid, field) {
    const at = (wasm.state(parts(grid).handle) >>> 3) + field;
    return Number.isNaN(core.numbers[at]) ? null : core.numbers[at];
  }

  /** @implements {Grid} */
  class CallGrid {
    /** @param {import("./index.js").GridOptions} options */
    constructor(options) {
      const { local, design = {}, screen = { width: 0, height: 0 } } = object(options, "options");
      const people = new People(personID(local, "options.local"));
      encodeDesign(design);
      size(screen, "screen");

      const handle = wasm.create();
      all.set(this, { handle, people, design, bars: [], screen });
      sweeper.register(this, handle, this);
      this.screen = screen;
      this.design = design;
    }

    get local() { return parts(this).people.ids[0]; }

    get design() { return parts(this).design; }

    set design(design) {
      const [own, { numbers, bars }] = [parts(this), encodeDesign(design)];
      Object.assign(own, { design: frozen(design), bars });
      core.send([numbers.length / 5, ...numbers]);
      wasm.setDesign(own.handle);
    }

    get screen() { return parts(this).screen; }

    set screen(screen) {
      const own = parts(this);
      own.screen = Object.freeze(size(screen, "screen"));
      wasm.setScreen(own.handle, own.screen.width, own.screen.height);
    }

    /** @param {unknown} events */
    apply(events, time = now()) {
      // Everything is checked before anything is done, so a bad event leaves the grid as it was.
      length(time, "time");
      const checked = Array.isArray(events)
        ? Array.from(events, (event, index) => encodeEvent(event, `events[${index}]`))
        : [encodeEvent(events, "event")];
      const { handle, people } = parts(this);
      people.sweep(() => listAt(wasm.people(handle) >>> 3, 1, (numbers, at) => numbers[at]));

      let at = core.reserve(4 * checked.length);
      const numbers = core.numbers;
      for (const [kind, id, first, second] of checked) {
        numbers[at++] = kind;
        numbers[at++] = (id !== null && people.tile(id, true)) || 0;
        numbers[at++] = first;
        numbers[at++] = second;
      }
      wasm.apply(handle, checked.length, time);
    }

    advance(time = now()) { this.apply([], time); }

    get tiles() {
      const { handle, people } = parts(this);
      return listAt(wasm.tiles(handle) >>> 3, 13, /** @returns {Tile} */ (numbers, at) => ({
        id: people.id(numbers[at]), owner: people.ids[numbers[at] >> 1], kind: numbers[at] & 1 ? "share" : "camera",
        x: numbers[at + 5], y: numbers[at + 6], width: numbers[at + 7], height: numbers[at + 8],
        picture: rect(numbers, at + 9), crop: numbers[at + 4], role: ROLES[numbers[at + 1]], z: numbers[at + 2],
        reason: REASONS[numbers[at + 3]],
      }));
    }

    get more() {
      const at = (wasm.state(parts(this).handle) >>> 3) + 5;
      return core.numbers[at] > 0 ? { count: core.numbers[at], ...rect(core.numbers, at + 1) } : null;
    }

    get bars() {
      const { handle, bars } = parts(this);
      return listAt(wasm.bars(handle) >>> 3, 6, (numbers, at) => ({
        name: bars[numbers[at]], over: numbers[at + 5] === 1, ...rect(numbers, at + 1),
      }));
    }

    get page() { return state(this, 0) || 0; }

    get speaker() {
      const number = state(this, 1);
      return number === null ? null : parts(this).people.ids[number];
    }

    get nextDeadline() { return state(this, 2); }

    get contentSize() { return { width: state(this, 3) || 0, height: state(this, 4) || 0 }; }

    get pageCount() { return wasm.pageCount(parts(this).handle); }

    /** @param {string} id */
    pageOf(id) {
      const { handle, people } = parts(this);
      const tile = people.tile(tileID(id, "id"), false);
      const page = tile === undefined ? -1 : wasm.pageOf(handle, tile);
      return page < 0 ? null : page;
    }

    /** @param {string} id */
    isSpeaking(id) {
      const { handle, people } = parts(this);
      const tile = people.tile(personID(id, "id"), false);
      return tile !== undefined && (wasm.isSpeaking(handle, tile >> 1) & 1) === 1;
    }

    takeChanges() {
      const { handle, people } = parts(this);
      let start = wasm.takeChanges(handle) >>> 3;
      const [entered, left, moved] = [0, 1, 2].map(() => {
        const ids = listAt(start, 1, (numbers, at) => people.id(numbers[at]));
        start += 1 + ids.length;
        return ids;
      });
      return { entered, left, moved };
    }

    free() {
      const own = all.get(this);
      if (!own) return;
      all.delete(this);
      sweeper.unregister(this);
      wasm.destroy(own.handle);
    }
  }
  return CallGrid;
}
