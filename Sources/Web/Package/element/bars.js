import { icon, make, place, set, slot, write } from "./dom.js";

/** @typedef {import("../index.js").CallGrid["bars"][number]} Bar */
/** @typedef {import("./labels.js").Labels} Labels */

/** The slot whose content must stay within reach, even where the design has no bar for it. */
const CONTROLS = "controls";
/** A bar that is lower than this, in pixels, has no room for the pager. */
const LEAST_HEIGHT = 36;

/** The design's bars with the app's content in them, and the pager. */
export class Bars {
  constructor() {
    /** @type {Map<string, { element: HTMLElement, content: HTMLSlotElement }>} */
    this.bars = new Map();
    this.previous = make("button", "button previous", icon("previous"));
    this.shortPageNumber = make("span", "");
    this.next = make("button", "button next", icon("next"), this.shortPageNumber);
    this.pageNumber = make("span", "page");
    this.pager = make("div", "pager", this.previous, this.pageNumber, this.next);
    /** What has no room in a bar lies over the tiles. */
    this.overlay = make("div", "overlay");
    this.element = make("div", "", this.overlay);
    /** @type {Bar[]} */
    this.frames = [];
    this.drawn = "";
    this.isOnLastPage = false;
    set(this.pager, { hidden: true });
    this.element.addEventListener("slotchange", () => this.placePager());
    this.bar(CONTROLS);
  }

  /** @param {Labels} labels */
  setLabels(labels) {
    set(this.previous, { "aria-label": labels.previous });
    set(this.next, { "aria-label": labels.next });
  }

  /** @param {string} name */
  bar(name) {
    let bar = this.bars.get(name);
    if (!bar) {
      const content = slot(name);
      bar = { element: make("div", "bar", content), content };
      set(bar.element, { "data-bar": name, hidden: true });
      this.bars.set(name, bar);
      this.overlay.before(bar.element);
    }
    return bar;
  }

  /** @param {Bar[]} frames @param {number} page @param {number} pages @param {boolean} isMirrored */
  draw(frames, page, pages, isMirrored) {
    const drawn = JSON.stringify([frames, page, pages, isMirrored]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.frames = frames;

    for (const frame of frames) place(this.bar(frame.name).element, frame);
    for (const [name, { element }] of this.bars) set(element, { hidden: !frames.some((frame) => frame.name === name) });

    const controls = this.bar(CONTROLS);
    const home = controls.element.hidden ? this.overlay : controls.element;
    if (controls.content.parentNode !== home) home.prepend(controls.content);

    // The arrows point the way that the pages run, whatever the direction of the app's text.
    set(this.pager, { hidden: pages < 2, dir: isMirrored ? "rtl" : "ltr" });
    set(this.previous, { "aria-disabled": String(page === 0) });
    this.isOnLastPage = page === pages - 1;
    for (const number of [this.pageNumber, this.shortPageNumber]) write(number, `${page + 1}/${pages}`);
    this.placePager();
  }

  /** Whether the pager is a single button, which goes round the pages. */
  get isPagerShort() { return this.pager.hasAttribute("data-short"); }

  /**
   * The pager sits in the lowest bar across the screen. Beside many controls of the app's it becomes a single button,
   * and only where even that has no room does it lie over the tiles.
   */
  placePager() {
    const across = this.frames.filter(({ width, height }) => width > height && height >= LEAST_HEIGHT);
    const [lowest] = across.sort((one, other) => other.y - one.y);
    const bar = lowest && this.bar(lowest.name);
    const fitsInBar = (/** @type {boolean} */ isShort) => {
      set(this.pager, { "data-short": isShort });
      set(bar.element, { "data-tight": isShort });
      return this.pager.hidden || this.hasRoomForPager(bar.content, lowest.width);
    };
    const fits = Boolean(bar) && (fitsInBar(false) || fitsInBar(true));
    if (!fits) set(this.pager, { "data-short": false });
    set(this.next, { "aria-disabled": String(this.isOnLastPage && !this.isPagerShort) });

    const home = fits ? bar.element : this.overlay;
    if (this.pager.parentNode !== home) home.append(this.pager);

    // Above a bar at the bottom the pager is always seen. Over a lone picture it waits for the pointer.
    const isAboveBar = Boolean(lowest) && lowest.y > lowest.height;
    set(this.overlay, { "data-above-bar": isAboveBar });
    this.overlay.style.height = isAboveBar ? `${lowest.y}px` : "";
  }

  /** @param {HTMLSlotElement} content @param {number} width */
  hasRoomForPager(content, width) {
    if (content.assignedElements().length === 0) return true;
    if (!this.pager.parentNode) this.overlay.append(this.pager);
    content.style.flex = "none";
    const needed = content.offsetWidth + this.pager.offsetWidth;
    content.style.flex = "";
    return needed <= width;
  }
}
