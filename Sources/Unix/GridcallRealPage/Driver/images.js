// How opaque an image is on average, from 0 to 1.
if (window === top) {
  /** An image is tried at so many points along each side. */
  const SAMPLES = 8;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @type {Map<string, number>} */
  const known = new Map();
  /**
   * The images that were asked about before they had been loaded.
   * @type {Map<string, { address: string, crossOrigin: string | null }>}
   */
  const unknown = new Map();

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

  driver.images = {
    alphaOf,

    /**
     * An image counts as opaque until `loadUnknown` has looked at it.
     * @param {string} address
     * @param {string | null} crossOrigin How the browser asks for it, as in the attribute of that name.
     */
    alphaAt(address, crossOrigin) {
      const key = `${crossOrigin} ${address}`;
      if (known.has(key)) return known.get(key);
      unknown.set(key, { address, crossOrigin });
      return 1;
    },

    /** Returns whether there were any, in which case the page must be measured again. */
    async loadUnknown() {
      const requests = [...unknown];
      unknown.clear();
      await Promise.all(requests.map(async ([key, { address, crossOrigin }]) =>
        known.set(key, await load(address, crossOrigin))));
      return requests.length > 0;
    },
  };
}
