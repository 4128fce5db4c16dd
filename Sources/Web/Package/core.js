/** The compiled module, and the memory through which it takes and gives numbers. */
export class Core {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {Record<string, (...values: number[]) => number>} */
    this.exports = /** @type {any} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.view = new Float64Array(this.memory.buffer);
  }

  /** All of the memory as numbers. Ask anew after each call, since a view is emptied when the memory grows. */
  get numbers() {
    if (this.view.length === 0) this.view = new Float64Array(this.memory.buffer);
    return this.view;
  }

  /**
   * Makes room for so many arguments, and returns the index of the first.
   * @param {number} count
   */
  reserve(count) {
    return this.exports.reserve(count) >>> 3;
  }

  /**
   * Hands numbers over for the next call.
   * @param {number[]} values
   */
  send(values) {
    const start = this.reserve(values.length);
    this.numbers.set(values, start);
  }
}

/** @param {Float64Array} numbers @param {number} at @returns {import("./index.js").Rect} */
export const rect = (numbers, at) => ({
  x: numbers[at], y: numbers[at + 1], width: numbers[at + 2], height: numbers[at + 3],
});
