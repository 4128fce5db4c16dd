// Turns a design into the instructions that DesignCode.swift reads: five numbers each, a key and its value.
import { choice, flag, length, list, object, orNull, refuse, share, size, whole } from "./checks.js";

const claim = choice("speaker", "share", "hand", "pin");
const edge = choice("top", "bottom", "left", "right");

/** @type {import("./checks.js").Check} */
const claims = (value, name) =>
  list(value, name).reduce((bits, word, index) => bits | (1 << claim(word, `${name}[${index}]`)), 0);

/** @type {[string, import("./checks.js").Check][]} */
const KEYS = [
  ["layout", choice("multiparty", "gallery", "spotlight", "waterfall", "photo-wall")],
  ["self", choice("tile", "float", "hide")],
  ["fit", choice("auto", "fill", "fit")],
  ["pageSize", orNull(whole(1))],
  ["minTile", orNull((value, name) => size(value, name).width)],
  ["gap", length],
  ["flow", choice("rows", "auto")],
  ["columns", orNull(whole(1))],
  ["padding", orNull(length)],
  ["inset", length],
  ["placement", choice("in-turn", "shortest")],
  ["seats", choice("in-order", "steady")],
  ["stack", flag],
  ["bring", claims],
  ["selfStage", flag],
  ["cameraOff", choice("tile", "last", "hide")],
  ["overflow", choice("pages", "count")],
  ["lastPage", choice("grow", "match")],
  ["floatCorner", choice("bottom-right", "bottom-left", "top-right", "top-left", "auto")],
  ["floatSize", orNull(share)],
  ["direction", choice("ltr", "rtl")],
  ["scale", orNull(length)],
  ["speaker", choice("latest", "floor")],
  ["speakerDelay", orNull(length)],
  ["speakerHold", orNull(length)],
  ["speakerBarge", length],
  ["speakerThreshold", share],
  ["speakerGap", length],
];
const [BAR, CONDITION, THEN] = [KEYS.length, KEYS.length + 1, KEYS.length + 2];
const SETTINGS = new Map(KEYS.map(([key, check], code) => [key, { code, check, name: `design.${key}` }]));

const QUANTITIES = ["people", "shares", "pins", "width", "height"];
/** Each sign is at the sum of the outcomes that pass it: 1 for less, 2 for equal and 4 for greater. */
const SIGNS = ["", "<", "=", "<=", ">", "", ">="];
/** The module knows a bar by one byte. */
const MOST_BARS = 256;

/** @typedef {{ numbers: number[], bars: string[] }} Code The instructions, and the bars' names by their numbers. */

/** @param {unknown} design @returns {Code} */
export function encode(design) {
  const code = { numbers: [], bars: [] };
  addSettings(object(design, "design"), "", code);
  return code;
}

/** @param {any} settings @param {string} within The path of a when, or "". @param {Code} code */
function addSettings(settings, within, code) {
  for (const key in settings) {
    const [value, setting] = [settings[key], SETTINGS.get(key)];
    if (value === undefined) continue;
    if (setting) {
      const number = setting.check(value, within ? `${within}.${key}` : setting.name);
      code.numbers.push(setting.code, number, key === "minTile" && value ? value.height : 0, 0, 0);
    } else if (key === "bars") {
      const name = `${within || "design"}.bars`;
      list(value, name).forEach((bar, index) => addBar(bar, `${name}[${index}]`, code));
    } else if (key === "when" && !within) {
      list(value, "design.when").forEach((when, index) => addWhen(when, `design.when[${index}]`, code));
    } else {
      const keys = [...SETTINGS.keys(), "bars", ...(within ? [] : ["when"])];
      throw new TypeError(`gridcall: ${within || "design"}.${key} is no setting; choose from ${keys.join(", ")}`);
    }
  }
}

/** @param {any} bar @param {string} name @param {Code} code */
function addBar(bar, name, code) {
  if (typeof object(bar, name).name !== "string") refuse(`${name}.name`, "a string", bar.name);
  if (!code.bars.includes(bar.name) && code.bars.push(bar.name) > MOST_BARS) {
    throw new RangeError(`gridcall: ${name} is one too many; a design may have ${MOST_BARS} bars`);
  }
  const number = code.bars.indexOf(bar.name);
  if (bar.off === true) {
    code.numbers.push(BAR, number, NaN, 0, 0);
  } else {
    const over = bar.over === undefined ? 0 : flag(bar.over, `${name}.over`);
    code.numbers.push(BAR, number, edge(bar.edge, `${name}.edge`), length(bar.size, `${name}.size`), over);
  }
}

/** @param {any} when @param {string} name @param {Code} code */
function addWhen(when, name, { numbers, bars }) {
  const text = object(when, name).if;
  for (const part of typeof text === "string" ? text.split(" and ") : [""]) {
    const match = /^\s*(\w+)\s*([<>]=?|=)\s*(\d+(?:\.\d+)?)\s*$/.exec(part);
    if (!match || !QUANTITIES.includes(match[1])) {
      refuse(`${name}.if`, `like "people <= 2 and width > 600", about ${QUANTITIES.join(", ")}`, text);
    }
    numbers.push(CONDITION, QUANTITIES.indexOf(match[1]), SIGNS.indexOf(match[2]), Number(match[3]), 0);
  }
  const start = numbers.push(THEN, 0, 0, 0, 0);
  addSettings(object(when.then, `${name}.then`), `${name}.then`, { numbers, bars });
  numbers[start - 4] = (numbers.length - start) / 5;
}
