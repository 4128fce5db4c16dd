import { refuse, share } from "./checks.js";
import { Controller } from "./element/controller.js";
import { personID, tileID } from "./events.js";

/** @typedef {import("./index.js").CallEvent} CallEvent */

/** The properties that a page may set, even before the element is defined. */
const SETTABLE = ["local", "design", "labels", "sinkId"];

/** @type {WeakMap<object, Controller>} */
const controllers = new WeakMap();

/** @param {object} element */
const controller = (element) => /** @type {Controller} */ (controllers.get(element));

// A server that renders the page imports this too, and has no elements.
const isBrowser = "customElements" in globalThis;
/** @type {typeof HTMLElement} */
const Base = isBrowser ? HTMLElement : /** @type {any} */ (Object);

export class CallGridElement extends Base {
  static get observedAttributes() { return ["local"]; }

  constructor() {
    super();
    controllers.set(this, new Controller(this));
    for (const [key, value] of Object.entries(this).filter(([key]) => SETTABLE.includes(key))) {
      Reflect.deleteProperty(this, key);
      try {
        Reflect.set(this, key, value);
      } catch (error) {
        // An error from a constructor would leave the element without any behaviour, for good.
        queueMicrotask(() => controller(this).reportError(error));
      }
    }
  }

  connectedCallback() { controller(this).connect(); }
  disconnectedCallback() { controller(this).disconnect(); }

  /** @param {string} name @param {string | null} old @param {string | null} value */
  attributeChangedCallback(name, old, value) { this.local = value; }

  get local() { return controller(this).call.local; }
  set local(/** @type {string | null | undefined} */ id) { controller(this).setLocal(personID(id || "you", "local")); }

  get design() { return controller(this).design; }
  set design(design) { controller(this).setDesign(design); }

  get labels() { return controller(this).view.labels; }
  set labels(labels) { controller(this).setLabels(labels); }

  get sinkId() { return controller(this).sound.sinkId; }
  set sinkId(id) {
    if (id && typeof id !== "string") refuse("sinkId", "a string", id);
    controller(this).sound.setSink(id || "");
  }

  get tiles() { return controller(this).state().tiles; }
  get speaker() { return controller(this).state().speaker; }
  get page() { return controller(this).state().page; }
  get pageCount() { return controller(this).state().pageCount; }
  get hands() { return controller(this).state().hands; }
  get wants() { return controller(this).wants; }

  /** @param {CallEvent | readonly CallEvent[]} events @param {number=} time */
  apply(events, time) { controller(this).apply(events, time); }

  /** @param {string} id @param {MediaStream | null} stream */
  attach(id, stream) {
    // A stream from another window, such as a picture-in-picture one, is no instance of this window's MediaStream.
    const isStream = stream && typeof stream.getVideoTracks === "function";
    if (stream !== null && !isStream) refuse("stream", "a MediaStream or null", stream);
    controller(this).attach(tileID(id, "tileId"), stream);
  }

  /** @param {string} id @param {number} level */
  setVolume(id, level) { controller(this).setVolume(tileID(id, "tileId"), share(level, "level")); }

  close() { controller(this).close(); }
}

if (isBrowser && !customElements.get("call-grid")) customElements.define("call-grid", CallGridElement);
