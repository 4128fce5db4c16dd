// Checks an event, and returns what hands it to the export of the same name in EventExports.swift.
import { choice, flag, length, object, rank, refuse, share, size, whole } from "./checks.js";
import { SHARE } from "./people.js";

/** @typedef {import("./people.js").People} People */
/** @typedef {(wasm: import("./core.js").Core["wasm"], handle: number, people: People) => void} Delivery */

const position = whole(0);

/** @param {unknown} id @param {string} name @returns {string} */
export const tileID = (id, name) => (typeof id === "string" && id ? id : refuse(name, "a non-empty string", id));

/** @param {unknown} id @param {string} name */
export function personID(id, name) {
  const text = tileID(id, name);
  return text.endsWith(SHARE) ? refuse(name, `a person's id, which does not end in ${SHARE}`, id) : text;
}

/**
 * The name of the further stream that an event is about, or "".
 * @param {any} event
 * @param {string} name
 */
function streamName(event, name) {
  if (event.name === undefined || event.name === null) return "";
  const isPlain = typeof event.name === "string" && /^[^/\p{Surrogate}]+$/u.test(event.name);
  if (!isPlain) refuse(`${name}.name`, "a non-empty string without a slash", event.name);
  if (event.name === "share" && event.type === "camera") refuse(`${name}.name`, "another name", event.name);
  return event.name;
}

/**
 * An event about a person that carries one number.
 * @param {string} field
 * @param {import("./checks.js").Check} check
 * @returns {(event: any, name: string) => Delivery}
 */
const aboutPerson = (field, check) => (event, name) => {
  const [type, id, value] = [event.type, personID(event.id, `${name}.id`), check(event[field], `${name}.${field}`)];
  return (wasm, handle, people) => wasm[type](handle, people.admit(id), value);
};

/**
 * An event about a tile, which has its own id, or its owner's and a name.
 * @param {any} event
 * @param {string} name
 * @param {number[]} values
 * @returns {Delivery}
 */
function aboutTile(event, name, ...values) {
  const [type, stream] = [event.type, streamName(event, name)];
  const id = (stream ? personID : tileID)(event.id, `${name}.id`);
  return (wasm, handle, people) => {
    for (const reading of stream ? [{ owner: id, isShare: true, name: stream }] : people.readings(id)) {
      people.chooseStream(people.admit(reading.owner), reading.isShare, reading.name);
      wasm[type](handle, ...values);
    }
  };
}

/** @param {any} event @param {string} name @returns {Delivery} */
function switched(event, name) {
  const [id, stream] = [personID(event.id, `${name}.id`), streamName(event, name)];
  const [isShare, isOn] = [event.type === "share", flag(event.on, `${name}.on`)];
  return (wasm, handle, people) => {
    people.chooseStream(people.admit(id), isShare, stream);
    wasm.switched(handle, isOn);
  };
}

/** @type {Record<string, (event: any, name: string) => Delivery>} */
const EVENTS = {
  joined(event, name) {
    const id = personID(event.id, `${name}.id`);
    const { width = NaN, height = NaN } = event.shape === undefined ? {} : size(event.shape, `${name}.shape`);
    const order = event.rank === undefined ? NaN : rank(event.rank, `${name}.rank`);
    const hasTile = event.tile === undefined ? -1 : flag(event.tile, `${name}.tile`);
    return (wasm, handle, people) => wasm.joined(handle, people.admit(id), width, height, hasTile, order);
  },
  left(event, name) {
    const id = personID(event.id, `${name}.id`);
    return (wasm, handle, people) => wasm.left(handle, people.admit(id));
  },
  level: aboutPerson("level", share),
  dominant(event, name) {
    const id = event.id === null ? null : personID(event.id, `${name}.id`);
    return (wasm, handle, people) => wasm.dominant(handle, id === null ? -1 : people.admit(id));
  },
  muted: aboutPerson("on", flag),
  camera: switched,
  share: switched,
  hand: aboutPerson("on", flag),
  shape(event, name) {
    const { width, height } = size(event.shape, `${name}.shape`);
    return aboutTile(event, name, width, height);
  },
  pinned: (event, name) => aboutTile(event, name, flag(event.on, `${name}.on`)),
  whole: (event, name) => aboutTile(event, name, flag(event.on, `${name}.on`)),
  moved: (event, name) => aboutTile(event, name, position(event.seat, `${name}.seat`)),
  caption: aboutPerson("height", length),
  connected(event, name) {
    const isOn = flag(event.on, `${name}.on`);
    return (wasm, handle) => wasm.connected(handle, isOn);
  },
  turned(event, name) {
    const number = position(event.page, `${name}.page`);
    return (wasm, handle) => wasm.turned(handle, number);
  },
};
const checkType = choice(Object.keys(EVENTS));

/** @param {any} event @param {string} name */
export function delivery(event, name) {
  checkType(object(event, name).type, `${name}.type`);
  return EVENTS[event.type](event, name);
}
