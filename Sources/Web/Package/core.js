/**
 * The index of the number at an address. WebAssembly hands addresses over as signed, which `>>> 0` undoes.
 * @param {number} address
 */
const indexAt = (address) => (address >>> 0) / Float64Array.BYTES_PER_ELEMENT;

/** Reads the numbers that a call has left in the mailbox, in the order in which Mailbox.swift wrote them. */
export class MailReader {
  /** @param {Float64Array} numbers @param {number} at */
  constructor(numbers, at) {
    this.numbers = numbers;
    this.at = at;
  }

  number() {
    this.at += 1;
    return this.numbers[this.at - 1];
  }

  truth() { return this.number() === 1; }

  /** @returns {import("./index.js").Rect} */
  rect() {
    const { numbers, at } = this;
    this.at += 4;
    return { x: numbers[at], y: numbers[at + 1], width: numbers[at + 2], height: numbers[at + 3] };
  }

  /**
   * @template T
   * @param {() => T} read
   */
  list(read) {
    const items = [];
    const count = this.number();
    while (items.length < count) items.push(read());
    return items;
  }

  text() {
    const count = this.number();
    if (count === 0) return "";
    const bytes = Uint8Array.from(this.numbers.subarray(this.at, this.at + count));
    this.at += count;
    return new TextDecoder().decode(bytes);
  }

  texts() { return this.list(() => this.text()); }
}

/** The compiled module, and the mailbox through which it takes and gives more than a few numbers. */
export class Core {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    /** @type {Record<string, (...values: number[]) => number>} */
    this.wasm = /** @type {any} */ (instance.exports);
    this.memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.view = new Float64Array(this.memory.buffer);

    const mail = this.read(this.wasm.vocabulary());
    /** The names of what the module knows by position. */
    this.vocabulary = {
      roles: mail.texts(),
      reasons: mail.texts(),
      edges: mail.texts(),
      quantities: mail.texts(),
      signs: mail.texts(),
      facts: mail.texts(),
      reservedNames: mail.texts(),
      settings: mail.list(() => ({
        key: mail.text(), check: mail.text(), takesNull: mail.truth(), words: mail.texts(),
      })),
    };
  }

  /** All of the memory as numbers. Ask anew after each call, since a view is emptied when the memory grows. */
  get numbers() {
    if (this.view.length === 0) this.view = new Float64Array(this.memory.buffer);
    return this.view;
  }

  /**
   * Makes room for so many numbers in the mailbox, and returns the index of the first.
   * @param {number} count
   */
  reserve(count) {
    return indexAt(this.wasm.reserve(count));
  }

  /**
   * Hands numbers over for the next call.
   * @param {ArrayLike<number>} values
   */
  send(values) {
    const start = this.reserve(values.length);
    this.numbers.set(values, start);
  }

  /** @param {string} text */
  sendText(text) { this.send(new TextEncoder().encode(text)); }

  /** @param {number} address What a call has returned. */
  read(address) { return new MailReader(this.numbers, indexAt(address)); }
}
