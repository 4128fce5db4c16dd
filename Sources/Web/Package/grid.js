import { insets, length, object, size } from "./checks.js";
import { inForce } from "./design.js";
import { delivery, personID, tileID } from "./events.js";
import { People } from "./people.js";

/** @typedef {import("./index.js").Tile} Tile */
/** @typedef {import("./index.js").Size} Size */
/** @typedef {import("./index.js").CallGrid} Grid */
/** @typedef {{ handle: number, people: People, design: any, screen: Size, safeArea: any }} Parts */
/** @typedef {{ tiles: Tile[], wants: import("./index.js").Want[], hands: string[] }} LastRead */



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

/**
 * Whether a value that was handed out still has all that a new one has.
 * @param {any} old
 * @param {any} value
 * @returns {boolean}
 */
function isSame(old, value) {
  if (typeof value !== "object" || !value || !old) return old === value;
  if (old.length !== value.length) return false;
  if (Array.isArray(value)) return value.every((item, index) => isSame(old[index], item));
  return Object.keys(value).every((key) => isSame(old[key], value[key]));
}

/**
 * @param {import("./core.js").Core} core
 * @param {(design: unknown) => void} describeDesign
 * @returns {import("./index.js").Gridcall["CallGrid"]}
 */
export function gridClass(core, describeDesign) {
  const { wasm, vocabulary: { roles, reasons } } = core;
  /** @type {WeakMap<object, Parts & LastRead>} */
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

  /** @implements {Grid} */
  class CallGrid {
    /** @param {import("./index.js").GridOptions} options */
    constructor(options) {
      const { local, design = {}, screen = { width: 0, height: 0 }, safeArea = {} } = object(options, "options");
      personID(local, "options.local");
      describeDesign(design);
      size(screen, "screen");
      insets(safeArea, "safeArea");

      const handle = wasm.create();
      const people = new People(core, handle, local);
      all.set(this, { handle, people, design, screen, safeArea, tiles: [], wants: [], hands: [] });
      sweeper.register(this, handle, this);
      this.resize(screen, safeArea);
      this.design = design;
    }

    get local() { return parts(this).people.ids[0]; }

    get design() { return parts(this).design; }

    set design(design) {
      const own = parts(this);
      describeDesign(design);
      own.design = frozen(design);
      wasm.setDesign(own.handle);
    }

    get designInForce() {
      const mail = core.read(wasm.whensHolding(parts(this).handle));
      return frozen(inForce(this.design, mail.list(() => mail.truth())));
    }

    get screen() { return parts(this).screen; }

    set screen(screen) { this.resize(screen, this.safeArea); }

    get safeArea() { return parts(this).safeArea; }

    set safeArea(safeArea) { this.resize(this.screen, safeArea); }

    /** @param {unknown} screen @param {unknown} safeArea */
    resize(screen, safeArea = this.safeArea) {
      const own = parts(this);
      const whole = size(screen, "screen");
      const sides = insets(safeArea, "safeArea");
      own.screen = Object.freeze(whole);
      own.safeArea = Object.freeze(sides);
      wasm.resize(own.handle, whole.width, whole.height, sides.top, sides.right, sides.bottom, sides.left);
    }

    /** @param {unknown} events */
    apply(events, time = now()) {
      // Everything is checked before anything is done, so a bad event leaves the grid as it was.
      length(time, "time");
      const deliveries = Array.isArray(events)
        ? Array.from(events, (event, index) => delivery(event, `events[${index}]`))
        : [delivery(events, "event")];

      const { handle, people } = parts(this);
      people.sweep();
      for (const deliver of deliveries) deliver(core, handle, people);
      wasm.apply(handle, time);
    }

    advance(time = now()) { this.apply([], time); }

    get tiles() {
      const own = parts(this);
      const { handle, people } = own;
      const mail = core.read(wasm.tiles(handle));
      const tiles = mail.list(/** @returns {Tile} */ () => {
        const { id, owner, isShare, name } = people.readTile(mail);
        return {
          id,
          owner,
          kind: isShare ? "share" : "camera",
          name: name || null,
          ...mail.rect(),
          picture: mail.rect(),
          crop: mail.number(),
          role: roles[mail.number()],
          z: mail.number(),
          reason: reasons[mail.number()],
          camera: mail.truth(),
          muted: mail.truth(),
          hand: mail.truth(),
          pinned: mail.truth(),
          whole: mail.truth(),
          ownerRole: mail.text() || null,
          putAway: mail.truth(),
          receive: mail.truth(),
        };
      });
      if (!isSame(own.tiles, tiles)) own.tiles = tiles;
      return own.tiles;
    }

    get wants() {
      const own = parts(this);
      const { handle, people } = own;
      const mail = core.read(wasm.wants(handle));
      const wants = mail.list(() => ({ id: people.readTile(mail).id, width: mail.number(), height: mail.number() }));
      if (!isSame(own.wants, wants)) own.wants = wants;
      return own.wants;
    }

    get wantsDeadline() {
      const time = wasm.wantsDeadline(parts(this).handle);
      return Number.isNaN(time) ? null : time;
    }

    get more() {
      const mail = core.read(wasm.more(parts(this).handle));
      const count = mail.number();
      return count > 0 ? { count, ...mail.rect() } : null;
    }

    get bars() {
      const mail = core.read(wasm.bars(parts(this).handle));
      return mail.list(() => ({ name: mail.text(), over: mail.truth(), ...mail.rect() }));
    }

    get contentSize() {
      const { width, height } = core.read(wasm.contentSize(parts(this).handle)).rect();
      return { width, height };
    }

    get page() { return wasm.page(parts(this).handle); }

    get firstSeat() { return wasm.firstSeat(parts(this).handle); }

    get pageCount() { return wasm.pageCount(parts(this).handle); }

    /** @param {string} id */
    pageOf(id) {
      const { handle, people } = parts(this);
      const [{ owner, isShare, name }] = people.readings(tileID(id, "id"));
      const number = people.numbers.get(owner);
      if (number === undefined) return null;

      people.chooseStream(number, isShare, name);
      const page = wasm.pageOf(handle);
      return page < 0 ? null : page;
    }

    /** @param {string} id */
    ownerOf(id) {
      const { people } = parts(this);
      const isInCall = (/** @type {ReturnType<People["readings"]>[number]} */ { owner, isShare, name }) =>
        (isShare || name ? people.hasStream(owner, name, isShare) : people.hasPerson(owner));
      const reading = people.readings(tileID(id, "id")).find(isInCall);
      return reading ? reading.owner : null;
    }

    get speaker() {
      const { handle, people } = parts(this);
      const number = wasm.speaker(handle);
      return number < 0 ? null : people.ids[number];
    }

    get hands() {
      const own = parts(this);
      const mail = core.read(wasm.hands(own.handle));
      const hands = mail.list(() => own.people.ids[mail.number()]);
      if (!isSame(own.hands, hands)) own.hands = hands;
      return own.hands;
    }

    /** @param {string} id */
    isSpeaking(id) {
      const { handle, people } = parts(this);
      const number = people.numbers.get(personID(id, "id"));
      return number !== undefined && wasm.isSpeaking(handle, number) === 1;
    }

    get nextDeadline() {
      const time = wasm.nextDeadline(parts(this).handle);
      return Number.isNaN(time) ? null : time;
    }

    takeChanges() {
      const { handle, people } = parts(this);
      const mail = core.read(wasm.takeChanges(handle));
      const ids = () => mail.list(() => people.readTile(mail).id);
      return { entered: ids(), left: ids(), moved: ids() };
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
