// How much an element's own paint hides of what is beneath it, from 0 to 1.
if (window === top) {
  /** @typedef {{ x: number, y: number }} Point */

  /** What lets less than half of a picture through hides it. */
  const OPAQUE = 0.5;
  const PICTURES = ["img", "image", "canvas", "video", "embed", "object"];
  /** A shape in an <svg> with a side under so many pixels is an icon. */
  const LEAST_SHAPE = 32;
  /** A shape is tried at so many points along each side. */
  const SHAPE_SAMPLES = 5;
  /** As a browser computes it: in double quotes, with a backslash before any quote or backslash in the address. */
  const IMAGE = /url\("((?:[^"\\]|\\.)*)"\)/g;

  const driver = /** @type {any} */ (window).gridcallDriver;
  const { ancestors, edgesOf, holdsMostly, isAt } = driver.tree;

  /** @param {string} color As a browser computes it: "rgb(1, 2, 3)", "rgba(1, 2, 3, 0.5)" or "oklch(1 0 0 / 0.5)". */
  const alphaOf = (color) => {
    const [, alpha = 1] = /(?:^rgba\(.*,|\/)\s*([\d.e-]+)\)$/.exec(color) || [];
    return Number(alpha);
  };

  /** @param {string} value A computed background-image or mask-image. @returns {string[]} */
  const addressesIn = (value) => [...value.matchAll(IMAGE)].map(([, address]) => address.replace(/\\(.)/g, "$1"));

  /** @param {string} value Likewise. @returns {number[]} How opaque each colour of its gradients is. */
  const stopsIn = (value) =>
    (value.replace(IMAGE, "").match(/(rgba?|color|ok\w+|lab|lch)\([^)]*\)/g) || []).map(alphaOf);

  /** @param {any} style */
  const backgroundOf = ({ backgroundColor, backgroundImage, backdropFilter }) => {
    if (driver.blanks(backdropFilter)) return 1;
    const images = addressesIn(backgroundImage).map((address) => driver.images.alphaAt(address, null));
    // A gradient counts by its clearest colour, so that a shadow under a label hides nobody.
    const stops = stopsIn(backgroundImage);
    return Math.max(alphaOf(backgroundColor), ...images, stops.length > 0 ? Math.min(...stops) : 0);
  };

  /** @param {any} element @param {string} address Such as "#sky", or url("#sky"). */
  const referent = (element, address) => element.getRootNode().getElementById((/#([^")]+)/.exec(address) || [])[1]);

  /** @param {Element} shape A gradient counts by its clearest colour here too. */
  const fillOf = (shape) => {
    const { fill, fillOpacity } = driver.styleOf(shape);
    if (fill === "none") return 0;
    if (!fill.startsWith("url(")) return alphaOf(fill) * Number(fillOpacity);

    const gradient = referent(shape, fill);
    const alphas = Array.from(gradient ? gradient.querySelectorAll("stop") : [], (stop) => {
      const { stopColor, stopOpacity } = driver.styleOf(stop);
      return alphaOf(stopColor) * Number(stopOpacity);
    });
    return alphas.length > 0 ? Math.min(...alphas) * Number(fillOpacity) : 0;
  };

  /** @param {any} shape One in an <svg>. It counts if it fills most of its box. */
  const shapeOf = (shape) => {
    const { x, y, width, height } = shape.getBBox();
    const box = { left: x, top: y, right: x + width, bottom: y + height };
    const isFilled = holdsMostly(box, SHAPE_SAMPLES, (/** @type {Point} */ point) => shape.isPointInFill(point));
    return isFilled ? fillOf(shape) : 0;
  };

  /** @param {any} use Its shapes are often in a hidden sheet, where they have no size. So the browser is asked. */
  const copyOf = (use) => {
    const source = referent(use, use.href.baseVal);
    const shapes = source ? [source, ...source.querySelectorAll("*")].filter((shape) => shape.isPointInFill) : [];
    const fill = Math.max(0, ...shapes.map(fillOf));
    const isFilled = fill > 0
      && holdsMostly(edgesOf(use), SHAPE_SAMPLES, (/** @type {Point} */ { x, y }) => isAt(use, x, y));
    return isFilled ? fill : 0;
  };

  /** @param {any} element An image or a canvas may be mostly clear, and a video without a frame wholly so. */
  const pictureOf = (element) => {
    if (element.localName === "video") return Number(element.readyState >= 2 || Boolean(element.poster));
    return ["canvas", "img"].includes(element.localName) ? driver.images.alphaOf(element) : 1;
  };

  /** @param {any} frame The background of its <html> or <body> fills it. One of another origin may hold anything. */
  const frameOf = ({ contentDocument }) => {
    if (!contentDocument) return 1;
    const floors = [contentDocument.documentElement, contentDocument.body].filter(Boolean);
    return Math.max(0, ...floors.map((floor) => backgroundOf(driver.styleOf(floor))));
  };

  /** @param {any} element */
  const paintOf = (element) => {
    if (element.isPointInFill || element.localName === "use") {
      const { left, top, right, bottom } = edgesOf(element);
      if (Math.min(right - left, bottom - top) < LEAST_SHAPE) return 0;
      return element.localName === "use" ? copyOf(element) : shapeOf(element);
    }
    const background = backgroundOf(driver.styleOf(element));
    if (element.localName === "iframe") return Math.max(background, frameOf(element));
    return PICTURES.includes(element.localName) ? Math.max(background, pictureOf(element)) : background;
  };

  /** @param {any} style Whether all that is opaque is one image somewhere in the background, such as a logo. */
  const hasLoneImage = ({ backgroundImage, backgroundRepeat, backgroundSize, backgroundColor, backdropFilter }) => {
    if (!backgroundImage.includes("url(") || backgroundRepeat !== "no-repeat") return false;
    const rest = backgroundOf({ backgroundColor, backdropFilter, backgroundImage: "none" });
    return rest < OPAQUE && !/cover|100%/.test(backgroundSize);
  };

  /**
   * Whether styles cannot tell which parts of a box are opaque. A linear mask only fades an edge, so it can.
   * @param {Element} element
   * @param {any} style The element's, or that of a pseudo-element of it.
   */
  const isPatchy = (element, style) => {
    const isMasked = /url\(|radial|conic/.test(style.maskImage) || /exclude|xor|subtract/.test(style.maskComposite);
    const styles = [style, ...ancestors(element).map(driver.styleOf)];
    return isMasked || hasLoneImage(style) || styles.some(({ mixBlendMode }) => mixBlendMode !== "normal");
  };

  Object.assign(driver, { OPAQUE, addressesIn, alphaOf, backgroundOf, isPatchy, paintOf, referent, stopsIn });
}
