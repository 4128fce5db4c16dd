// Checks a design, and describes it to DesignExports.swift. What the settings are is the module's to say.
import { choice, crop, flag, length, list, object, rank, refuse, roleName, share, size, whole } from "./checks.js";

/** @typedef {import("./core.js").Core} Core */
/** @typedef {(value: any, name: string) => void} Setter */

/**
 * @param {Core} core
 * @param {Core["vocabulary"]["settings"][number]} setting
 * @param {number} number Its position among the settings.
 * @returns {Setter}
 */
function setter(core, { check, takesNull, words }, number) {
  const { wasm } = core;
  // Only the Swift library takes a layout of the app's own.
  const position = choice(words, words.filter((word) => word !== "custom"));
  /** @type {Record<string, Setter>} */
  const setters = {
    word: (value, name) => wasm.setWord(number, position(value, name)),
    words(value, name) {
      core.send(list(value, name).map((word, index) => position(word, `${name}[${index}]`)));
      wasm.setWords(number);
    },
    flag: (value, name) => wasm.setFlag(number, flag(value, name)),
    count: (value, name) => wasm.setNumber(number, whole(1)(value, name)),
    countFromZero: (value, name) => wasm.setNumber(number, whole(0)(value, name)),
    length: (value, name) => wasm.setNumber(number, length(value, name)),
    share: (value, name) => wasm.setNumber(number, share(value, name)),
    crop: (value, name) => wasm.setNumber(number, crop(value, name)),
    size(value, name) {
      const { width, height } = size(value, name);
      wasm.setSize(number, width, height);
    },
  };
  const set = setters[check];
  return takesNull ? (value, name) => (value === null ? wasm.setNull(number) : set(value, name)) : set;
}

/** @param {Core} core @returns {(design: unknown) => void} */
export function designDescriber(core) {
  const { wasm, vocabulary: { edges, quantities, signs, reservedNames } } = core;
  const edge = choice(edges);
  const settings = new Map(core.vocabulary.settings.map((setting, number) => {
    const key = setting.key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    return [key, { set: setter(core, setting, number), name: `design.${key}` }];
  }));

  /** @param {any} values @param {string} within The path of a when, or "". */
  function addSettings(values, within) {
    for (const key in values) {
      const value = values[key];
      const setting = settings.get(key);
      if (value === undefined) continue;
      if (setting) {
        setting.set(value, within ? `${within}.${key}` : setting.name);
      } else if (key === "bars") {
        const name = `${within || "design"}.bars`;
        list(value, name).forEach((bar, index) => addBar(bar, `${name}[${index}]`));
      } else if (key === "roles") {
        const name = `${within || "design"}.roles`;
        list(value, name).forEach((role, index) => addRole(role, `${name}[${index}]`));
      } else if (key === "when" && !within) {
        list(value, "design.when").forEach((when, index) => addWhen(when, `design.when[${index}]`));
      } else {
        const keys = [...settings.keys(), "bars", "roles", ...(within ? [] : ["when"])];
        throw new TypeError(`gridcall: ${within || "design"}.${key} is no setting; choose from ${keys.join(", ")}`);
      }
    }
  }

  /** @param {any} bar @param {string} name */
  function addBar(bar, name) {
    if (typeof object(bar, name).name !== "string") refuse(`${name}.name`, "a string", bar.name);
    core.sendText(bar.name);
    if (bar.off === true) {
      wasm.removeBar();
    } else {
      const over = bar.over === undefined ? 0 : flag(bar.over, `${name}.over`);
      wasm.setBar(edge(bar.edge, `${name}.edge`), length(bar.size, `${name}.size`), over);
    }
  }

  /** @param {any} role @param {string} name */
  function addRole(role, name) {
    const text = roleName(object(role, name).name, `${name}.name`);
    if (reservedNames.includes(text.toLowerCase())) refuse(`${name}.name`, `none of ${reservedNames.join(", ")}`, text);
    const stranger = Object.keys(role).find((key) => !["name", "stage", "whole", "rank"].includes(key));
    if (stranger) throw new TypeError(`gridcall: ${name}.${stranger} is no option; choose from stage, whole, rank`);

    const given = (/** @type {string} */ key) => (role[key] === undefined ? -1 : flag(role[key], `${name}.${key}`));
    core.sendText(text);
    wasm.setRole(given("stage"), given("whole"), role.rank === undefined ? NaN : rank(role.rank, `${name}.rank`));
  }

  /** @param {any} when @param {string} name */
  function addWhen(when, name) {
    const text = object(when, name).if;
    for (const part of typeof text === "string" ? text.split(" and ") : [""]) {
      const match = /^\s*(\w+|\/[^\s<>=]+)\s*([<>]=?|=)\s*(\d+(?:\.\d+)?)\s*$/.exec(part);
      if (!match || !(quantities.includes(match[1]) || match[1].startsWith("/"))) {
        refuse(`${name}.if`, `like "people <= 2 and width > 600", about ${quantities.join(", ")} or /ROLE`, text);
      }
      core.sendText(match[1].slice(1));
      wasm.addCondition(quantities.indexOf(match[1]), signs.indexOf(match[2]), Number(match[3]));
    }
    addSettings(object(when.then, `${name}.then`), `${name}.then`);
    wasm.endWhen();
  }

  return (design) => {
    wasm.beginDesign();
    addSettings(object(design, "design"), "");
  };
}

/**
 * The later object wins, but not with a value that is undefined.
 * @param {object[]} objects
 */
const merged = (objects) =>
  Object.fromEntries(objects.flatMap(Object.entries).filter(([, value]) => value !== undefined));

/**
 * A design with the settings of the `when`s that hold, and without the `when`s.
 * @param {import("./index.js").Design} design
 * @param {boolean[]} holding
 * @returns {import("./index.js").Settings}
 */
export function inForce({ when = [], ...base }, holding) {
  const layers = [base, ...when.filter((_, index) => holding[index]).map(({ then }) => then)];
  const bars = new Map();
  for (const bar of layers.flatMap((layer) => layer.bars || [])) {
    if ("off" in bar && bar.off) bars.delete(bar.name);
    else bars.set(bar.name, bar);
  }
  const roles = new Map();
  for (const role of layers.flatMap((layer) => layer.roles || [])) {
    roles.set(role.name, merged([roles.get(role.name) || {}, role]));
  }
  return { ...merged(layers), bars: [...bars.values()], ...(roles.size > 0 ? { roles: [...roles.values()] } : {}) };
}
