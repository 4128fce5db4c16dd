// Plays the call that ReplayPage.swift wrote into the page. Users' text only ever goes into textContent.

/**
 * @typedef {{ name: string, color: string, isShare: boolean }} Person
 * @typedef {{ size: number[], bars: string[], barFrames: number[][] }} Backdrop
 * @typedef {{ t: number, text: string }} Entry
 * @typedef {Entry & { screen: number, page?: string, tiles: number[] }} Change Tiles are pairs: a person and a place.
 * @typedef {object} Design
 * @property {string} name
 * @property {number[][]} places Each is the frame, the picture's frame, the height in the stack, a "+N" or -1,
 * and the subject's frame if there is one.
 * @property {Backdrop[]} screens
 * @property {Change[]} changes
 * @property {number[][]} states Each is a time, a person, and bits: speaking, muted, camera off, hand, lost.
 * @property {Entry[]} breaches
 */

const element = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{ duration: number, people: Person[], designs: Design[] }} */
const call = JSON.parse(element("call").textContent ?? "");

/** @type {(parent: Element, tag: string, className?: string, text?: string) => HTMLElement} */
function add(parent, tag, className = "", text = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** Positions a node within another frame, in shares of it, so that the drawing scales with the window.
 * @type {(node: HTMLElement, frame: number[], outer: number[]) => void} */
function place(node, [x, y, width, height], [left, top, across, down]) {
  const shares = [(x - left) / across, (y - top) / down, width / across, height / down];
  [node.style.left, node.style.top, node.style.width, node.style.height] = shares.map((share) => `${share * 100}%`);
}

/** @param {number} time */
function clock(time) {
  const seconds = (Math.floor((time % 60000) / 100) / 10).toFixed(1).padStart(4, "0");
  const minutes = Math.floor(time / 60000);
  if (minutes < 60) return `${minutes}:${seconds}`;
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}:${seconds}`;
}

/** The index of the last entry that is not after a time.
 * @type {(entries: Entry[], time: number) => number} */
function indexAt(entries, time) {
  let [low, high] = [0, entries.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (entries[middle].t <= time) low = middle;
    else high = middle;
  }
  return low;
}

/** One design's screen. */
class View {
  /** @param {Design} design */
  constructor(design) {
    this.design = design;
    this.figure = add(element("screens"), "figure");
    this.note = add(add(this.figure, "figcaption", "", design.name), "span");
    this.screen = add(add(this.figure, "div", "room"), "div", "screen");
    this.bars = add(this.screen, "div");
    /** @type {Map<number, { node: HTMLElement, picture: HTMLElement, person: HTMLElement, name: HTMLElement,
     *   count: number }>} */
    this.tiles = new Map();
    this.shown = -1;
    /** @type {number[]} */
    this.bits = [];
    this.statesRead = 0;
  }

  /** @param {number} time */
  show(time) {
    const { changes, states, breaches } = this.design;
    const index = indexAt(changes, time);
    if (index !== this.shown) this.layOut(changes[index]);
    this.shown = index;
    this.figure.classList.toggle("broken", breaches.some((breach) => breach.t <= time && time < breach.t + 2000));

    if (this.statesRead > 0 && states[this.statesRead - 1][0] > time) [this.bits, this.statesRead] = [[], 0];
    for (; this.statesRead < states.length && states[this.statesRead][0] <= time; this.statesRead++) {
      this.bits[states[this.statesRead][1]] = states[this.statesRead][2];
    }
    for (const [number, { node, name, count }] of this.tiles) {
      const [speaking, muted, off, hand, lost] = [1, 2, 4, 8, 16].map((bit) => (this.bits[number] & bit) > 0);
      for (const [state, isOn] of Object.entries({ speaking, off, lost })) node.classList.toggle(state, isOn);
      const words = [call.people[number].name, hand && "hand up", muted && "muted", lost && "reconnecting"];
      const label = count >= 0 ? `+${count}` : words.filter(Boolean).join(" · ");
      if (name.textContent !== label) name.textContent = label;
    }
  }

  /** @param {Change} change */
  layOut(change) {
    const { size, bars, barFrames } = this.design.screens[change.screen];
    const whole = [0, 0, ...size];
    this.screen.style.setProperty("--ratio", String(size[0] / size[1]));
    this.note.textContent = ` · ${size.map(Math.round).join("×")}${change.page ? ` · ${change.page}` : ""}`;
    this.bars.replaceChildren();
    bars.forEach((name, index) => {
      place(add(this.bars, "div", barFrames[index][4] ? "bar over" : "bar", name), barFrames[index], whole);
    });

    const stale = new Set(this.tiles.keys());
    for (let index = 0; index < change.tiles.length; index += 2) {
      const numbers = this.design.places[change.tiles[index + 1]];
      const tile = this.tiles.get(change.tiles[index]) ?? this.addTile(change.tiles[index], numbers[9] >= 0);
      stale.delete(change.tiles[index]);
      place(tile.node, numbers, whole);
      place(tile.picture, numbers.slice(4), numbers);
      const hasSubject = numbers.length > 10;
      tile.person.classList.toggle("subject", hasSubject);
      place(tile.person, numbers.slice(hasSubject ? 10 : 4), numbers.slice(4));
      tile.node.style.zIndex = String(numbers[8] + 1000000);
      tile.count = numbers[9];
    }
    for (const number of stale) {
      this.tiles.get(number)?.node.remove();
      this.tiles.delete(number);
    }
  }

  /**
   * @param {number} number
   * @param {boolean} isCount
   */
  addTile(number, isCount) {
    const person = call.people[number];
    const node = add(this.screen, "div", `tile${person.isShare ? " share" : ""}${isCount ? " more" : ""}`);
    node.style.setProperty("--color", person.color);
    const picture = add(node, "div", "picture");
    const figure = add(picture, "div", "person");
    for (const part of ["body", "head", "mouth"]) add(figure, "i", part);
    const tile = { node, picture, person: figure, name: add(node, "span", "name"), count: -1 };
    this.tiles.set(number, tile);
    return tile;
  }
}

const views = call.designs.map((design) => new View(design));
let time = 0;
let isPlaying = false;
/** The trace that is listed.
 * @type {(Entry & { node: HTMLElement })[]} */
let entries = [];
/** @type {HTMLElement | undefined} */
let current;

/** @type {(target: number, glides?: boolean) => void} */
function seek(target, glides = true) {
  time = Math.max(0, Math.min(call.duration, target));
  document.body.classList.toggle("still", !glides);
  for (const view of views) view.show(time);
  element("scrub").value = String(time);
  element("clock").textContent = `${clock(time)} / ${clock(call.duration)}`;

  const { node } = entries[indexAt(entries, time)];
  if (node === current) return;
  current?.classList.remove("now");
  current = node;
  node.classList.add("now");
  const list = element("trace");
  const top = node.offsetTop - list.scrollTop;
  if (top < 0 || top + node.offsetHeight > list.clientHeight) list.scrollTop = node.offsetTop - list.clientHeight / 3;
}

/** @param {number} index */
function listTrace(index) {
  const { changes, breaches } = call.designs[index];
  element("trace").replaceChildren();
  entries = [...changes, ...breaches].sort((first, second) => first.t - second.t).map((entry) => {
    const node = add(element("trace"), "li", "tiles" in entry ? "" : "bad");
    add(node, "time", "", clock(entry.t));
    add(node, "span", "", entry.text);
    node.onclick = () => seek(entry.t);
    return { t: entry.t, text: entry.text, node };
  });
  Array.from(element("tabs").children).forEach((tab, at) => tab.setAttribute("aria-pressed", String(at === index)));
  seek(time);
}

/** @param {boolean} wanted */
function play(wanted) {
  if (wanted && time >= call.duration) seek(0, false);
  isPlaying = wanted;
  element("play").textContent = wanted ? "Pause" : "Play";
  if (!wanted) return;

  let last = performance.now();
  requestAnimationFrame(function tick() {
    if (!isPlaying) return;
    const now = performance.now();
    seek(time + (now - last) * Number(element("speed").value));
    last = now;
    if (time >= call.duration) play(false);
    else requestAnimationFrame(tick);
  });
}

/** @param {boolean} forward */
function step(forward) {
  play(false);
  const times = entries.map((entry) => entry.t);
  seek(forward ? times.find((t) => t > time) ?? call.duration : times.reverse().find((t) => t < time) ?? 0);
}

/** Takes the number of columns that shows the screens largest. */
function arrange() {
  const { clientWidth, clientHeight } = element("screens");
  const [width, height] = call.designs[0].screens[0].size;
  const scales = views.map((_, index) => Math.min(
    clientWidth / (index + 1) / width, (clientHeight / Math.ceil(views.length / (index + 1)) - 40) / height));
  element("screens").style.gridTemplateColumns = `repeat(${scales.indexOf(Math.max(...scales)) + 1}, minmax(0, 1fr))`;
}

call.designs.forEach((design, index) => {
  if (views.length > 1) add(element("tabs"), "button", "", design.name).onclick = () => listTrace(index);
  for (const breach of design.breaches) {
    const mark = add(element("marks"), "button", "", "▼");
    mark.style.left = `${(100 * breach.t) / Math.max(1, call.duration)}%`;
    mark.title = `${clock(breach.t)} ${design.name}: ${breach.text}`;
    mark.onclick = () => {
      time = breach.t;
      listTrace(index);
    };
  }
});

/** @type {Record<string, () => void>} */
const keys = {
  " ": () => play(!isPlaying),
  ArrowLeft: () => seek(time - 5000),
  ArrowRight: () => seek(time + 5000),
  ",": () => step(false),
  ".": () => step(true),
  Home: () => seek(0),
  End: () => seek(call.duration),
};
document.onkeydown = (event) => {
  if (!(event.key in keys) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  keys[event.key]();
};
element("play").onclick = () => play(!isPlaying);
element("scrub").max = String(call.duration);
element("scrub").oninput = () => seek(Number(element("scrub").value), false);
window.onresize = arrange;
arrange();
listTrace(0);
