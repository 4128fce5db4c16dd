// How opaque an image is on average, from 0 to 1.
if (window === top) {
  /** An image is tried at so many points along each side. */
  const SAMPLES = 8;

  const driver = /** @type {any} */ (window).gridcallDriver;

  /** @type {Map<string, number>} */
  const known = new Map();
  /**
   * The addresses that were asked about before they had been loaded.
   * @type {Set<string>}
   */
  const unknown = new Set();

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

  /** @param {string} address @returns {Promise<number>} What does not load paints nothing. */
  const load = (address) => new Promise((done) => {
    const image = document.createElement("img");
    image.onload = () => done(alphaOf(image));
    image.onerror = () => done(0);
    image.src = address;
  });

  driver.images = {
    alphaOf,

    /** @param {string} address A background's or a mask's. It counts as opaque until `loadUnknown` has looked at it. */
    alphaAt(address) {
      if (known.has(address)) return known.get(address);
      unknown.add(address);
      return 1;
    },

    /** Returns whether there were any, in which case the page must be measured again. */
    async loadUnknown() {
      const addresses = [...unknown];
      unknown.clear();
      await Promise.all(addresses.map(async (address) => known.set(address, await load(address))));
      return addresses.length > 0;
    },
  };
}
