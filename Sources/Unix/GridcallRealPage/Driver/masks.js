// Finds the masks that let nothing through. A browser treats one that it cannot load or find as wholly clear.
if (window === top) {
  const driver = /** @type {any} */ (window).gridcallDriver;
  const { addressesIn, referent, stopsIn } = driver;

  /** @param {Element} element @param {string} address One that its mask names. */
  const isClear = (element, address) => {
    // An image from another origin loads only if that origin allows it.
    if (!address.includes("#")) return driver.images.alphaAt(address, "anonymous") === 0;
    // A <mask> in another file cannot be loaded as an image, so it gets the benefit of the doubt.
    if (!address.startsWith("#")) return false;

    const mask = referent(element, address);
    return !mask || driver.tree.ancestors(mask).some((/** @type {Element} */ outer) =>
      driver.styleOf(outer).display === "none");
  };

  /** @param {Element} element Each of its two kinds of mask can hide it alone. */
  const masksOf = (element) => {
    const { maskImage, webkitMaskBoxImageSource } = driver.styleOf(element);
    return [maskImage, webkitMaskBoxImageSource].filter((mask) => mask !== "none");
  };

  /** @param {Element} element */
  driver.hasMask = (element) => masksOf(element).length > 0;

  /** @param {Element} element */
  driver.isMaskedAway = (element) => masksOf(element).some((mask) => {
    const clearParts = [
      ...addressesIn(mask).map((/** @type {string} */ address) => isClear(element, address)),
      ...stopsIn(mask).map((/** @type {number} */ alpha) => alpha === 0),
    ];
    return clearParts.length > 0 && clearParts.every(Boolean);
  });
}
