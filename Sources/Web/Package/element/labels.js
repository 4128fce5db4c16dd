import { refuse } from "../checks.js";

/** @typedef {Required<import("gridcall/element").Labels>} Labels */

/** @type {Labels} */
export const LABELS = {
  you: "You",
  screen: "screen",
  muted: "muted",
  cameraOff: "camera off",
  hand: "hand raised",
  stalled: "video frozen",
  stopped: "You stopped this video",
  presenting: "You are presenting",
  disconnected: "Connection lost. Waiting to reconnect.",
  reconnected: "Connected again",
  call: "People in the call",
  hint: "Arrow keys select. Enter pins. Shift with an arrow key moves. Page Up and Page Down turn the page.",
  previous: "Previous page",
  next: "Next page",
  sound: "Turn the sound on",
  pin: "Pin",
  whole: "Show the whole picture",
  fullScreen: "Full screen",
  stop: "Stop this video",
  putAway: "Put away",
  role: (name) => name,
  more: (count) => `${count} more`,
  page: (page, pages) => `Page ${page} of ${pages}`,
  moved: (name, seat) => `${name} moved to seat ${seat}`,
  turn: (position) => `number ${position} in line`,
  people: (count) => `${count} people`,
  joined: (who) => `${who} joined`,
  left: (who) => `${who} left`,
  raised: (who) => `${who} raised a hand`,
  shared: (who) => `${who} started presenting`,
};

/**
 * The app's words, and ours wherever it has none, as for a translation that is missing.
 * @param {any} given
 * @returns {Labels}
 */
export function withDefaults(given) {
  /** @type {any} */
  const labels = { ...LABELS };
  for (const [key, usual] of Object.entries(LABELS)) {
    const value = given ? given[key] : undefined;
    if (value === undefined || value === null) continue;
    const takesValues = typeof usual === "function";
    if (takesValues !== (typeof value === "function")) {
      refuse(`labels.${key}`, takesValues ? "a function" : "a string", value);
    }
    labels[key] = takesValues ? value : String(value);
  }
  return labels;
}
