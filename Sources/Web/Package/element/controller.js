import { delivery } from "../events.js";
import { load } from "../index.js";
import { CallState } from "./call.js";
import { Gestures } from "./gestures.js";
import { LABELS } from "./labels.js";
import { Sound } from "./sound.js";
import standard from "./standard.js";
import { View } from "./view.js";

/** @typedef {import("../index.js").CallEvent} CallEvent */

const now = () => performance.now() / 1000;

/** @type {ReturnType<typeof load> | undefined} */
let loading;

/** Joins a call's state to the view, the sound, the user's gestures and the clock. */
export class Controller {
  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    /** @type {CallState | null} */
    this.call = null;
    /** @type {[CallEvent[], number][]} */
    this.waiting = [];
    /** @type {import("../index.js").Design} */
    this.design = standard;
    /** @type {import("../index.js").Want[]} */
    this.wants = [];
    this.timer = 0;
    this.isDrawDue = false;

    const apply = (/** @type {CallEvent | CallEvent[]} */ events) => this.apply(events);
    this.view = new View(host, LABELS, apply);
    this.gestures = new Gestures(this.view, apply);
    this.sound = new Sound(this.view.soundButton, apply);
    this.sizes = new ResizeObserver(() => this.fit());
    /** @type {MediaQueryList | null} */
    this.ratio = null;
  }

  get local() { return this.call ? this.call.grid.local : this.host.getAttribute("local") || "you"; }

  connect() {
    this.sizes.observe(this.host);
    this.sizes.observe(this.view.safeProbe);
    this.sound.start();
    this.view.play();
    if (this.call) return this.fit();

    loading = loading || load();
    loading.then(({ CallGrid }) => {
      if (this.call) return;
      this.call = new CallState(new CallGrid({ local: this.local, design: this.scaled(this.design) }));
      this.fit();
      for (const [events, time] of this.waiting.splice(0)) this.call.apply(events, time);
      this.drawSoon();
    }).catch((error) => {
      loading = undefined;
      this.host.dispatchEvent(new ErrorEvent("error", { error, message: error.message }));
      throw error;
    });
  }

  disconnect() {
    this.sizes.disconnect();
    this.sound.stop();
    clearTimeout(this.timer);
    if (this.ratio) this.ratio.onchange = null;
  }

  /** @param {import("../index.js").Design} design */
  scaled(design) { return { scale: devicePixelRatio, ...design }; }

  /** @param {import("../index.js").Design} design */
  setDesign(design) {
    if (this.call) this.call.grid.design = this.scaled(design);
    this.design = design;
    this.drawSoon();
  }

  /** Follows the element's size, the safe area and the pixel ratio. */
  fit() {
    if (!this.call) return;
    const { grid } = this.call;
    grid.advance();
    if (grid.design.scale !== this.scaled(this.design).scale) grid.design = this.scaled(this.design);
    const screen = { width: this.host.clientWidth, height: this.host.clientHeight };
    grid.resize(screen, this.view.safeArea());

    if (this.ratio) this.ratio.onchange = null;
    this.ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.ratio.onchange = () => this.fit();
    this.view.withoutGliding(() => this.draw());
  }

  /** @param {CallEvent | readonly CallEvent[]} given */
  apply(given, time = now()) {
    const events = /** @type {CallEvent[]} */ (Array.isArray(given) ? [...given] : [given]);
    if (!this.call) {
      for (const event of events) delivery(event, "event");
      // Levels would be out of date, and would pile up in an element that is never shown.
      this.waiting.push([events.filter(({ type }) => type !== "level" || this.host.isConnected), time]);
    } else {
      this.call.apply(events, time);
      this.drawSoon();
    }
    // Names and streams are taken at once, so that they keep their order with `attach`.
    for (const event of events) this.note(event);
  }

  /** @param {CallEvent} event */
  note(event) {
    if (event.type === "joined" && typeof event.name === "string") this.view.names.set(event.id, event.name);
    if (event.type === "joined") this.view.reportShape(event.id);
    if (event.type === "share" || (event.type === "camera" && event.name)) {
      const id = `${event.id}/${event.name || "share"}`;
      if (event.on) this.view.reportShape(id);
      else this.end(id);
    }
    if (event.type !== "left" || event.id === this.local) return;
    this.view.names.delete(event.id);
    for (const id of this.view.tiles.keys()) if (id === event.id || id.startsWith(`${event.id}/`)) this.end(id);
  }

  /** @param {string} id */
  end(id) {
    this.attach(id, null);
    this.view.remove(id);
  }

  /** @param {string} id @param {MediaStream | null} stream */
  attach(id, stream) {
    this.view.attach(id, stream);
    const isLocal = id === this.local || id.startsWith(`${this.local}/`);
    this.sound.attach(id, stream, { isPlayed: !isLocal, isVoice: !id.endsWith("/share") });
    this.drawSoon();
  }

  /** Many events in one task are drawn once. */
  drawSoon() {
    if (this.isDrawDue) return;
    this.isDrawDue = true;
    queueMicrotask(() => this.draw());
  }

  draw() {
    this.isDrawDue = false;
    if (!this.call || !this.host.isConnected) return;
    const { grid } = this.call;
    this.view.draw(grid);

    clearTimeout(this.timer);
    const deadlines = [grid.nextDeadline, grid.wantsDeadline].flatMap((time) => (time === null ? [] : [time]));
    const delay = Math.max(1, Math.ceil(1000 * (Math.min(...deadlines) - now())));
    if (deadlines.length > 0) this.timer = setTimeout(() => this.apply([]), Math.min(delay, 60000));

    if (JSON.stringify(grid.wants) === JSON.stringify(this.wants)) return;
    this.wants = grid.wants;
    this.host.dispatchEvent(new CustomEvent("wants", { detail: this.wants }));
  }
}
