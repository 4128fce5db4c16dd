// How opaque an image is on average, from 0 to 1.
if (window === top) {
  /** An image is tried at so many points along each side. */
  const SAMPLES = 8;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @param {HTMLImageElement | HTMLCanvasElement} image */
  const alphaOf = (image) => {
    const probe = Object.assign(document.createElement("canvas"), { width: SAMPLES, height: SAMPLES });
    try {
      const pen = /** @type {CanvasRenderingContext2D} */ (probe.getContext("2d"));
      pen.drawImage(image, 0, 0, SAMPLES, SAMPLES);
      const { data } = pen.getImageData(0, 0, SAMPLES, SAMPLES);
      const alphas = data.filter((_, index) => index % 4 === 3);
      return alphas.reduce((sum, alpha) => sum + alpha, 0) / alphas.length / 255;
    } catch (error) {
      // It holds a picture from another origin, which may not be read.
      return 1;
    }
  };

  /**
   * What does not load paints nothing.
   * @param {string} address @param {string | null} crossOrigin
   * @returns {Promise<number>}
   */
  const load = (address, crossOrigin) => new Promise((done) => {
    const image = Object.assign(document.createElement("img"), { crossOrigin });
    image.onload = () => done(alphaOf(image));
    image.onerror = () => done(0);
    image.src = address;
  });

  /** @param {string | null} crossOrigin How the browser asks for this kind of image. */
  const makeTable = (crossOrigin) => {
    /** @type {Map<string, number>} */
    const known = new Map();
    /**
     * The addresses that were asked about before they had been loaded.
     * @type {Set<string>}
     */
    const unknown = new Set();

    return {
      /** @param {string} address It counts as opaque until `loadUnknown` has looked at it. */
      alphaAt(address) {
        if (known.has(address)) return known.get(address);
        unknown.add(address);
        return 1;
      },

      /** Returns whether there were any. */
      async loadUnknown() {
        const addresses = [...unknown];
        unknown.clear();
        await Promise.all(addresses.map(async (address) => known.set(address, await load(address, crossOrigin))));
        return addresses.length > 0;
      },
    };
  };

  const backgrounds = makeTable(null);
  // A mask from another origin loads only if that origin allows it.
  const masks = makeTable("anonymous");

  driver.images = {
    alphaOf,
    backgrounds,
    masks,

    /** Returns whether there were any, in which case the page must be measured again. */
    loadUnknown: async () => (await Promise.all([backgrounds.loadUnknown(), masks.loadUnknown()])).includes(true),
  };
}
