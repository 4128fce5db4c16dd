import { write } from "./dom.js";

/** @typedef {import("./roster.js").Entry} Entry */
/** @typedef {"joined" | "left" | "raised" | "shared"} Kind */

/** News is gathered for so many milliseconds, so that a crowd's arrival is one sentence. */
const GATHERING_TIME = 800;
/** Up to so many people are named. More are counted. */
const MOST_NAMED = 2;

/** Tells a screen reader who joins, leaves, raises a hand or starts to share. */
export class Announcer {
  /** @param {import("./view.js").View} view @param {import("./roster.js").Roster} roster */
  constructor(view, roster) {
    this.view = view;
    this.roster = roster;
    /** @type {Map<Kind, string[]>} */
    this.news = new Map();
    /** @type {string[]} */
    this.hands = [];
    this.timer = 0;
    this.isConnected = true;
  }

  /**
   * Nobody is on the screen while you are out of the session, so there is no news of them.
   * @param {boolean} isConnected
   */
  noteConnection(isConnected) {
    this.isConnected = isConnected;
    this.stop();
    write(this.view.status, isConnected ? this.view.labels.reconnected : "");
  }

  /** @param {Entry[]} came @param {Entry[]} went @param {string} local */
  noteArrivals(came, went, local) {
    for (const { id, owner } of came) {
      if (id === owner && owner !== local) this.add("joined", owner);
    }
    for (const { owner, isShare } of came) {
      if (isShare && owner !== null && owner !== local) this.add("shared", owner);
    }
    for (const { id, owner } of went) {
      if (id === owner) this.add("left", owner);
    }
  }

  /** @param {string[]} hands @param {string} local */
  noteHands(hands, local) {
    if (hands === this.hands) return;
    for (const id of hands) {
      if (id !== local && !this.hands.includes(id)) this.add("raised", id);
    }
    this.hands = hands;
  }

  /** @param {Kind} kind @param {string} id */
  add(kind, id) {
    if (!this.isConnected) return;
    const names = this.news.get(kind) || [];
    names.push(this.roster.nameOf(id) || id);
    this.news.set(kind, names);
    if (this.timer === 0) this.timer = setTimeout(() => this.announce(), GATHERING_TIME);
  }

  announce() {
    const { labels, news: region } = this.view;
    const sentences = [...this.news].flatMap(([kind, names]) => {
      const subjects = names.length > MOST_NAMED ? [labels.people(names.length)] : names;
      return subjects.map((who) => labels[kind](who));
    });
    // A screen reader says nothing if the words stay the same, so a repeat differs by a space at its end.
    const text = sentences.join(". ");
    write(region, text === region.textContent ? `${text}\u00a0` : text);
    this.stop();
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.news.clear();
  }
}
