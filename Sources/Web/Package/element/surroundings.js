/** @typedef {"top" | "right" | "bottom" | "left"} Side */

/** Follows the window that the element is in, which changes when it moves to a picture-in-picture window. */
export class Surroundings {
  /**
   * @param {HTMLElement} host
   * @param {HTMLElement} safeProbe An element that fills the window, with the safe area as its padding.
   * @param {() => void} onResize
   * @param {() => void} onVisibility
   */
  constructor(host, safeProbe, onResize, onVisibility) {
    this.host = host;
    this.safeProbe = safeProbe;
    this.onResize = onResize;
    this.onVisibility = onVisibility;
    this.stopWatching = () => {};
  }

  get window() { return this.host.ownerDocument.defaultView || window; }
  get pixelRatio() { return this.window.devicePixelRatio; }
  get isHidden() { return this.host.ownerDocument.visibilityState === "hidden"; }

  watch() {
    this.stopWatching();
    const { document } = this.window;
    const sizes = new this.window.ResizeObserver(this.onResize);
    sizes.observe(this.host);
    sizes.observe(this.safeProbe);
    document.addEventListener("visibilitychange", this.onVisibility);

    // The query names one ratio, so each change needs a new one.
    const ratio = this.window.matchMedia(`(resolution: ${this.pixelRatio}dppx)`);
    ratio.onchange = () => {
      this.watch();
      this.onResize();
    };

    this.stopWatching = () => {
      sizes.disconnect();
      document.removeEventListener("visibilitychange", this.onVisibility);
      ratio.onchange = null;
    };
  }

  /** The element's size, and the part of the device's insets that reaches into it. */
  measure() {
    const style = getComputedStyle(this.safeProbe);
    const page = this.safeProbe.getBoundingClientRect();
    const box = this.host.getBoundingClientRect();
    /** @param {Side} side */
    const inset = (side) => {
      const ofDevice = parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
      return Math.max(0, ofDevice - Math.abs(box[side] - page[side]));
    };
    return {
      screen: { width: this.host.clientWidth, height: this.host.clientHeight },
      safeArea: { top: inset("top"), right: inset("right"), bottom: inset("bottom"), left: inset("left") },
    };
  }
}
