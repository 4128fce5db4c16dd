/** @typedef {import("../index.js").Rect} Rect */

/** Each is drawn with a round pen on a grid of 24. */
const ICONS = {
  muted: "M9 6a3 3 0 0 1 6 0v5M9 10v1a3 3 0 0 0 4.4 2.6M5.5 11a6.5 6.5 0 0 0 10.5 5M18.5 11v1M12 18v3M4 4l16 16",
  hand: "M8 13V6M11.3 11V4M14.7 11V5M18 8v7a6 6 0 0 1-11 3.3L4.5 13",
  pin: "M8 4h8M9.5 4v6L6.5 15h11l-3-5V4M12 15v6",
  whole: "M3 7h18v10H3zM7 12h10M9 10l-2 2 2 2M15 10l2 2-2 2",
  "full-screen": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  stop: "M10 7h4a2 2 0 0 1 2 2v2l5-3v8l-2-1M15 17H5a2 2 0 0 1-2-2V9a2 2 0 0 1 2-2M4 4l16 16",
  "put-away": "M6 6l12 12M18 6L6 18",
  frozen: "M9 6v12M15 6v12",
  previous: "M14.5 6l-6 6 6 6",
  next: "M9.5 6l6 6-6 6",
};

/**
 * Makes an element that a page can restyle as a part. Nothing is parsed as markup, so names stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} part
 * @param {Node[]} children
 */
export function make(tag, part, ...children) {
  const element = document.createElement(tag);
  if (part) element.setAttribute("part", part);
  element.append(...children);
  return element;
}

/** @param {string} name @param {Node[]} fallback What shows while the page has put nothing there. */
export function slot(name, ...fallback) {
  const element = make("slot", "", ...fallback);
  element.name = name;
  return element;
}

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  return svg;
}

/**
 * Sets attributes, and removes those that are false. What has not changed is left alone, which spares the browser work.
 * @param {Element} element
 * @param {Record<string, string | number | boolean>} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === false ? null : value === true ? "" : String(value);
    if (element.getAttribute(name) === text) continue;
    if (text === null) element.removeAttribute(name);
    else element.setAttribute(name, text);
  }
}

/**
 * The most of some elements that are in order among their parent's children already.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} elements
 */
function longestRunInOrder(parent, elements) {
  /** @typedef {{ element: HTMLElement, position: number, before: Run | undefined }} Run */
  const positions = new Map(Array.from(parent.children, (child, position) => [child, position]));
  /**
   * For each length, the run of that length which ends earliest.
   * @type {Run[]}
   */
  const runs = [];
  for (const element of elements) {
    const position = positions.get(element) || 0;
    let length = runs.length;
    while (length > 0 && runs[length - 1].position > position) length -= 1;
    runs[length] = { element, position, before: runs[length - 1] };
  }

  const longest = new Set();
  for (let run = runs.pop(); run; run = run.before) longest.add(run.element);
  return longest;
}

/**
 * Puts some of an element's children in order. It moves as few as it can, since each move is slow.
 * @param {any} parent
 * @param {HTMLElement[]} elements
 */
export function putInOrder(parent, elements) {
  const staying = longestRunInOrder(parent, elements);
  /** @type {HTMLElement | null} */
  let next = null;
  for (const element of [...elements].reverse()) {
    // Only moveBefore lets a tile go on gliding. A video that is put back within the same task goes on playing.
    if (!staying.has(element)) parent[parent.moveBefore ? "moveBefore" : "insertBefore"](element, next);
    next = element;
  }
}

/** After a tap, or a move of the mouse, what is usually hidden shows for so many milliseconds. */
const ACTIVE_TIME = 3000;
/** @type {WeakMap<Element, number>} */
const activeTimers = new WeakMap();

/**
 * Marks an element as active for a while, or ends that at once.
 * @param {Element} element
 * @param {boolean} isActive
 */
export function setActive(element, isActive) {
  set(element, { "data-active": isActive });
  clearTimeout(activeTimers.get(element));
  if (isActive) activeTimers.set(element, setTimeout(() => setActive(element, false), ACTIVE_TIME));
}

/**
 * How much the page's transforms enlarge an element.
 * @param {HTMLElement} element
 */
export const scaleOf = (element) => element.getBoundingClientRect().width / element.offsetWidth || 1;

/** @param {Node} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {HTMLElement} element @param {Rect} frame */
export function place({ style }, { x, y, width, height }) {
  Object.assign(style, { translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` });
}
