export const SHARE = "/share";

/** Numbers the people of one grid, so that no id is copied into the module at each event, and names its tiles. */
export class People {
  /** @param {import("./core.js").Core} core @param {number} handle @param {string} local */
  constructor(core, handle, local) {
    this.core = core;
    this.handle = handle;
    this.numbers = new Map([[local, 0]]);
    this.ids = [local];
    /** @type {number[]} */
    this.spare = [];
    this.nextSweep = 0;
  }

  /**
   * Someone's number, which a stranger is given.
   * @param {string} id
   */
  admit(id) {
    let number = this.numbers.get(id);
    if (number === undefined) {
      number = this.spare.pop() || this.ids.length;
      this.numbers.set(id, number);
      this.ids[number] = id;
    }
    return number;
  }

  /**
   * Tells the module someone's id, which it needs only to put the holders of a role in order.
   * @param {string} id
   */
  spell(id) {
    this.core.sendText(id);
    this.core.wasm.spell(this.handle, this.admit(id));
  }

  /**
   * Tells the module which stream the next call is about.
   * @param {number} owner
   * @param {boolean} isShare
   * @param {string} name That of a further stream, or "".
   */
  chooseStream(owner, isShare, name) {
    const hasName = name !== "" && name !== "share";
    if (hasName) this.core.sendText(name);
    this.core.wasm.chooseTile(this.handle, owner, Number(isShare), Number(hasName));
  }

  /**
   * The streams that a tile's id may mean. A person's own id may hold a slash, so until `ana/desk` is in the call it is
   * not known whether that is a person or a stream of Ana's. News of it must then be kept for both.
   * @param {string} id
   */
  readings(id) {
    if (id.endsWith(SHARE)) return [{ owner: id.slice(0, -SHARE.length), isShare: true, name: "" }];

    const person = { owner: id, isShare: false, name: "" };
    const parts = /^(.+?)\/+([^/]+)$/s.exec(id);
    if (!parts || this.hasStream(id, "")) return [person];

    const stream = { owner: parts[1], isShare: false, name: parts[2] };
    return this.hasStream(stream.owner, stream.name) ? [stream] : [person, stream];
  }

  /**
   * Chooses a stream, and returns whether it is in the call.
   * @param {string} owner
   * @param {string} name
   */
  hasStream(owner, name, isShare = false) {
    const number = this.numbers.get(owner);
    if (number === undefined) return false;
    this.chooseStream(number, isShare, name);
    return this.core.wasm.hasTile(this.handle) === 1;
  }

  /**
   * Whether someone is in the call, with a tile or without.
   * @param {string} id
   */
  hasPerson(id) {
    const number = this.numbers.get(id);
    return number !== undefined && this.core.wasm.hasPerson(this.handle, number) === 1;
  }

  /**
   * Reads a tile as GridExports.swift puts it.
   * @param {import("./core.js").MailReader} mail
   */
  readTile(mail) {
    const owner = this.ids[mail.number()];
    const isShare = mail.truth();
    const name = mail.text();
    return { id: this.tileID(owner, isShare, name), owner, isShare, name };
  }

  /**
   * A tile's id. A person's own may hold a slash, and a further stream that would have the same gets another slash.
   * @param {string} owner
   * @param {boolean} isShare
   * @param {string} name
   */
  tileID(owner, isShare, name) {
    if (!name) return isShare ? owner + SHARE : owner;
    let slashes = "/";
    while (this.hasStream(owner + slashes + name, "")) slashes += "/";
    return owner + slashes + name;
  }

  /** Now and then forgets those whom the grid has forgotten, so that memory stays bounded. */
  sweep() {
    if (this.numbers.size < this.nextSweep) return;
    const mail = this.core.read(this.core.wasm.people(this.handle));
    const kept = new Set(mail.list(() => mail.number()));
    for (const [id, number] of this.numbers) {
      if (kept.has(number)) continue;
      this.numbers.delete(id);
      this.spare.push(number);
    }
    this.nextSweep = 2 * this.numbers.size + 256;
  }
}
