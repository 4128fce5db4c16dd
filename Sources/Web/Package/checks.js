// Each check returns the number that the module takes, or throws an error that names the argument.

/** @param {string} name @param {string} wanted @param {unknown} value @returns {never} */
export function refuse(name, wanted, value) {
  throw new TypeError(`gridcall: ${name} must be ${wanted}, not ${describe(value)}`);
}

/** @param {unknown} value */
function describe(value) {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

/** @param {unknown} value @returns {value is number} */
export const isLength = (value) => typeof value === "number" && value >= 0 && value < Infinity;

/** @typedef {(value: any, name: string) => number} Check */

/** @type {Check} */
export const length = (value, name) => (isLength(value) ? value : refuse(name, "a number from 0 up", value));

/** @type {Check} */
export const share = (value, name) => (isLength(value) && value <= 1 ? value : refuse(name, "from 0 to 1", value));

/** @type {Check} */
export const crop = (value, name) => (isLength(value) && value <= 0.9 ? value : refuse(name, "from 0 to 0.9", value));

/** @type {Check} */
export function rank(value, name) {
  const isRank = Number.isInteger(value) && Math.abs(value) <= 1e6;
  return isRank ? value : refuse(name, "a whole number from -1000000 to 1000000", value);
}

/** @type {Check} */
export function flag(value, name) {
  return typeof value === "boolean" ? Number(value) : refuse(name, "true or false", value);
}

/** @param {number} least @returns {Check} */
export const whole = (least) => (value, name) =>
  Number.isInteger(value) && value >= least ? value : refuse(name, `a whole number from ${least} up`, value);

/**
 * Gives a word's position.
 * @param {string[]} words
 * @param {string[]} allowed
 * @returns {Check}
 */
export const choice = (words, allowed = words) => (value, name) =>
  allowed.includes(value) ? words.indexOf(value) : refuse(name, `one of "${allowed.join('", "')}"`, value);

/** @param {unknown} value @param {string} name @returns {string} */
export function roleName(value, name) {
  const isName = typeof value === "string" && /^[^\p{Surrogate}]+$/u.test(value);
  return isName ? value : refuse(name, "a role's name, which is a non-empty string", value);
}

/** @param {any} value @param {string} name */
export function object(value, name) {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  return isObject ? value : refuse(name, "an object", value);
}

/** @param {any} value @param {string} name @returns {any[]} */
export const list = (value, name) => (Array.isArray(value) ? value : refuse(name, "an array", value));

/** @param {any} value @param {string} name @returns {import("./index.js").Size} */
export function size(value, name) {
  const { width, height } = object(value, name);
  if (!isLength(width)) length(width, `${name}.width`);
  if (!isLength(height)) length(height, `${name}.height`);
  return { width, height };
}

/** @param {any} value @param {string} name @returns {Required<import("./index.js").Insets>} */
export function insets(value, name) {
  const side = (/** @type {string} */ key) => (value[key] === undefined ? 0 : length(value[key], `${name}.${key}`));
  object(value, name);
  return { top: side("top"), right: side("right"), bottom: side("bottom"), left: side("left") };
}
