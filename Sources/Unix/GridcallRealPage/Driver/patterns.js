// The patterns that the streams are painted with, so that screenshots tell what is seen of each. They are all grey, so
// that a filter of colours does not spoil them.
if (window === top) {
  /** @typedef {"dark" | "light" | "across" | "down" | "stripes" | "color"} Pattern */

  /** These leave room for a page that brightens its videos, or gives them more contrast. */
  const [DARK, LIGHT] = [40, 200];
  /** So many stripes cross a picture's shorter side. Nobody can be made out through a blur that wipes them out. */
  const STRIPES = 14;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @param {number} level */
  const grey = (level) => `rgb(${level} ${level} ${level})`;

  driver.patterns = {
    CONTRAST: LIGHT - DARK,
    STRIPES,
    dark: grey(DARK),
    light: grey(LIGHT),
    /** A point of a picture, in shares of it, at which all patterns differ that follow one another. */
    tellingPoint: { x: 0.3, y: 0.7 },

    /** @param {CanvasRenderingContext2D} pen @param {Pattern} pattern @param {string} color */
    paint(pen, pattern, color) {
      const { width, height } = pen.canvas;
      pen.fillStyle = pattern === "color" ? color : grey(pattern === "light" ? LIGHT : DARK);
      if (pattern === "across" || pattern === "down") {
        const ramp = pen.createLinearGradient(0, 0, pattern === "across" ? width : 0, pattern === "down" ? height : 0);
        ramp.addColorStop(0, grey(DARK));
        ramp.addColorStop(1, grey(LIGHT));
        pen.fillStyle = ramp;
      }
      pen.fillRect(0, 0, width, height);
      if (pattern !== "stripes") return;

      // They slant, so that they still cross the screen's rows when a page turns its video by a quarter.
      const period = Math.min(width, height) / STRIPES;
      pen.fillStyle = grey(LIGHT);
      pen.setTransform(1, 0, -1, 1, 0, 0);
      for (let x = 0; x < width + height; x += period) pen.fillRect(x, 0, period / 2, height);
      pen.resetTransform();
    },
  };
}
