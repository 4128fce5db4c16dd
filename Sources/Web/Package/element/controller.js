import { object } from "../checks.js";
import { load } from "../index.js";
import { Announcer } from "./announcer.js";
import { Call } from "./call.js";
import { Clock } from "./clock.js";
import { Keys } from "./keys.js";
import { LABELS, withDefaults } from "./labels.js";
import { Moves } from "./moves.js";
import { Pointer } from "./pointer.js";
import { Roster } from "./roster.js";
import { Sound } from "./sound.js";
import standard from "../standard.js";
import { Surroundings } from "./surroundings.js";
import { View } from "./view.js";

/** @typedef {import("../index.js").CallEvent} CallEvent */
/** @typedef {import("../index.js").Design} Design */
/** @typedef {Pick<import("../index.js").CallGrid, "tiles" | "speaker" | "page" | "pageCount" | "hands">} State */

/** @type {State} */
const NO_CALL = { tiles: [], speaker: null, page: 0, pageCount: 1, hands: [] };

/** A timer for a far deadline would overflow, so it is set again after so many milliseconds. */
const LONGEST_TIMER = 60000;

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** Joins a call to the view, the sound, the user's gestures and the clock. */
export class Controller {
  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.call = new Call();
    this.clock = new Clock();
    this.roster = new Roster();
    /** @type {import("../index.js").Gridcall["CallGrid"] | null} */
    this.CallGrid = null;
    /** @type {Design} */
    this.design = standard;
    /**
     * The corner that the user has dragged their own picture to.
     * @type {Design["floatCorner"] | null}
     */
    this.corner = null;
    /** @type {import("../index.js").Want[]} */
    this.wants = [];
    this.reported = NO_CALL;
    this.timer = 0;
    this.isUpdateDue = false;
    this.hasNewStreams = false;
    this.isClosed = false;

    /** @param {CallEvent | CallEvent[]} events */
    const apply = (events) => this.apply(events);
    this.view = new View(host, LABELS, apply, () => this.updateSoon());
    this.announcer = new Announcer(this.view, this.roster);
    this.sound = new Sound(this.view.soundButton, apply, (error) => this.reportError(error));
    this.surroundings = new Surroundings(host, this.view.safeProbe, () => this.fit(), () => this.updateSoon());

    const moves = new Moves(this.view, apply, (corner) => this.moveFloat(corner));
    this.keys = new Keys(this.view, moves);
    this.pointer = new Pointer(this.view, moves);
  }

  connect() {
    this.isClosed = false;
    this.view.adoptStyle();
    this.surroundings.watch();
    this.updateStreamsSoon();
    if (this.call.grid) return this.fit();

    loading = loading || load();
    loading.then(({ CallGrid }) => this.start(CallGrid), (error) => {
      loading = undefined;
      this.reportError(error);
    });
  }

  /** An element that is only being moved is connected again before the update, and so its sound goes on. */
  disconnect() {
    this.surroundings.stopWatching();
    this.updateStreamsSoon();
  }

  close() {
    this.isClosed = true;
    this.roster.detachAll();
    this.hasNewStreams = true;
    this.update();
  }

  /** @param {import("../index.js").Gridcall["CallGrid"]} CallGrid */
  start(CallGrid) {
    if (this.CallGrid) return;
    this.CallGrid = CallGrid;
    try {
      new CallGrid({ local: this.call.local, design: this.design }).free();
    } catch (error) {
      this.design = standard;
      this.reportError(error);
    }
    this.makeGrid();
  }

  makeGrid() {
    if (!this.CallGrid) return;
    const { screen, safeArea } = this.surroundings.measure();
    const grid = new this.CallGrid({ local: this.call.local, design: this.designToUse(this.design), screen, safeArea });
    this.call.moveTo(grid);
    this.roster.follow(this.call.grid || grid);
    this.hasNewStreams = true;
    this.view.withoutGliding(() => this.update());
  }

  /** @param {unknown} error */
  reportError(error) {
    const message = error instanceof Error ? error.message : String(error);
    this.host.dispatchEvent(new ErrorEvent("error", { error, message }));
    console.error(error);
  }

  /** @returns {State} */
  state() { return this.call.grid || NO_CALL; }

  /** @param {string} id */
  setLocal(id) {
    if (id === this.call.local) return;
    this.roster.handOver(this.call.local, id);
    this.call.setLocal(id);
    this.makeGrid();
  }

  /** @param {Design | null | undefined} given */
  setDesign(given) {
    const design = given === null || given === undefined ? standard : object(given, "design");
    if (this.call.grid) this.call.grid.design = this.designToUse(design);
    this.design = design;
    this.updateSoon();
  }

  /**
   * The app's design, with the device's pixel ratio and the user's own corner.
   * @param {Design} design
   * @returns {Design}
   */
  designToUse(design) {
    const scaled = { scale: this.surroundings.pixelRatio, ...design };
    if (!this.corner) return scaled;
    // The last `when` wins over all the others, and this one always holds.
    return { ...scaled, when: [...design.when || [], { if: "people >= 0", then: { floatCorner: this.corner } }] };
  }

  /** @param {Design["floatCorner"]} corner */
  moveFloat(corner) {
    this.corner = corner;
    this.setDesign(this.design);
  }

  /** @param {Partial<import("gridcall/element").Labels>} labels */
  setLabels(labels) {
    this.view.setLabels(withDefaults(labels));
    this.updateSoon();
  }

  /** Follows the element's size, the safe area and the pixel ratio. */
  fit() {
    const { grid } = this.call;
    if (!grid) return;
    grid.advance(this.clock.now());
    const design = this.designToUse(this.design);
    if (grid.design.scale !== design.scale) grid.design = design;
    const { screen, safeArea } = this.surroundings.measure();
    grid.resize(screen, safeArea);
    this.view.withoutGliding(() => this.update());
  }

  /** @param {CallEvent | readonly CallEvent[]} given @param {number=} time */
  apply(given, time) {
    const events = /** @type {CallEvent[]} */ (Array.isArray(given) ? [...given] : [given]);
    const at = this.clock.date(time);
    const wasConnected = this.call.isConnected;
    this.call.apply(events, at);
    this.clock.catchUpWith(at);

    if (this.call.isConnected !== wasConnected) this.announcer.noteConnection(this.call.isConnected);
    if (events.some(({ type }) => type === "connected")) this.hasNewStreams = true;
    const changes = events.filter((event) => this.roster.note(event, at));
    if (changes.length > 0 && this.call.grid) {
      const { came, went } = this.roster.follow(this.call.grid);
      this.announcer.noteArrivals(came, went, this.call.local);
      // An ending that carries a time may have overtaken the next join, so only one that is happening now is final.
      if (time === undefined) went.forEach(({ id }) => this.roster.forget(id));
      this.hasNewStreams = true;
      this.isClosed = false;
    }
    this.updateSoon();
  }

  /** @param {string} id @param {MediaStream | null} stream */
  attach(id, stream) {
    const entry = this.roster.entry(id);
    entry.stream = stream;
    if (stream) this.isClosed = false;
    if (this.call.grid) entry.owner = this.call.grid.ownerOf(id);
    this.updateStreamsSoon();
  }

  /** @param {string} id @param {number} level */
  setVolume(id, level) {
    this.roster.entry(id).volume = level;
    this.updateStreamsSoon();
  }

  updateStreamsSoon() {
    this.hasNewStreams = true;
    this.updateSoon();
  }

  /** Many events in one task are drawn once. */
  updateSoon() {
    if (this.isUpdateDue) return;
    this.isUpdateDue = true;
    queueMicrotask(() => this.update());
  }

  update() {
    this.isUpdateDue = false;
    const { grid } = this.call;
    if (!grid) return;
    const isRunning = this.host.isConnected && !this.isClosed;

    if (this.hasNewStreams) {
      this.hasNewStreams = false;
      const entries = isRunning ? this.roster.present() : [];
      this.view.setStreams(entries);
      this.sound.setStreams(entries.filter(({ owner }) => this.call.isConnected || owner === grid.local), grid.local);
    }
    const { tiles, speaker, page, pageCount, hands } = grid;
    if (this.host.isConnected) this.view.draw(grid, tiles, this.roster, this.call.isConnected, isRunning);
    this.announcer.noteHands(hands, grid.local);
    if (!isRunning) this.announcer.stop();

    clearTimeout(this.timer);
    if (isRunning) this.setTimer(grid);
    this.reportWants(isRunning ? this.view.wants(grid, this.surroundings.isHidden) : []);
    this.reportChange({ tiles, speaker, page, pageCount, hands });
  }

  /** @param {import("../index.js").CallGrid} grid */
  setTimer({ nextDeadline }) {
    if (nextDeadline === null) return;
    const delay = Math.max(1, Math.ceil(1000 * (nextDeadline - this.clock.now())));
    this.timer = setTimeout(() => this.apply([]), Math.min(delay, LONGEST_TIMER));
  }

  /** @param {import("../index.js").Want[]} wants */
  reportWants(wants) {
    if (wants === this.wants || JSON.stringify(wants) === JSON.stringify(this.wants)) return;
    this.wants = wants;
    this.host.dispatchEvent(new CustomEvent("wants", { detail: wants }));
  }

  /** @param {State} state */
  reportChange({ tiles, speaker, page, pageCount, hands }) {
    const old = this.reported;
    const isSamePage = page === old.page && pageCount === old.pageCount;
    if (isSamePage && tiles === old.tiles && speaker === old.speaker && hands === old.hands) return;
    this.reported = { tiles, speaker, page, pageCount, hands };
    this.host.dispatchEvent(new Event("change"));
  }
}
