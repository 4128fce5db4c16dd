import { SHARE } from "./events.js";

/** Numbers the ids of a grid, since the module has no strings. A tile is twice its owner, plus 1 for a share. */
export class People {
  /** @param {string} local */
  constructor(local) {
    this.numbers = new Map([[local, 0]]);
    this.ids = [local];
    /** @type {number[]} */
    this.spare = [];
    this.nextSweep = 0;
  }

  /**
   * A tile's number, or undefined for a stranger's unless `admits`.
   * @param {string} id
   * @param {boolean} admits
   */
  tile(id, admits) {
    const isShare = id.endsWith(SHARE);
    const owner = isShare ? id.slice(0, -SHARE.length) : id;
    let number = this.numbers.get(owner);
    if (number === undefined) {
      if (!admits) return undefined;
      number = this.spare.pop() || this.ids.length;
      this.numbers.set(owner, number);
      this.ids[number] = owner;
    }
    return 2 * number + (isShare ? 1 : 0);
  }

  /** @param {number} tile */
  id(tile) {
    return this.ids[tile >> 1] + (tile & 1 ? SHARE : "");
  }

  /**
   * Now and then forgets those whom the grid has forgotten, so that memory stays flat.
   * @param {() => number[]} known
   */
  sweep(known) {
    if (this.numbers.size < this.nextSweep) return;
    const kept = new Set(known());
    for (const [id, number] of this.numbers) {
      if (kept.has(number)) continue;
      this.numbers.delete(id);
      this.spare.push(number);
    }
    this.nextSweep = 2 * this.numbers.size + 256;
  }
}
