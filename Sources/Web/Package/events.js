// Checks an event, and returns what hands it to EventExports.swift.
import { choice, flag, length, object, rank, refuse, roleName, share, size, whole } from "./checks.js";
import { SHARE } from "./people.js";

/** @typedef {import("./core.js").Core} Core */
/** @typedef {(core: Core, handle: number, people: import("./people.js").People) => void} Delivery */
/** @typedef {(event: any, name: string) => Delivery} EventCheck */
/** @typedef {(core: Core, handle: number) => void} TileDelivery It is about the tile that was last chosen. */
/** @typedef {(event: any, name: string) => number[]} Form Gives a fact's value as Fact.swift reads it. */

const position = whole(0);

/** Shares that add up to 1 may come out a hair above it. */
const ROUNDING = 1e-6;

/** @param {unknown} id @param {string} name @returns {string} */
export function tileID(id, name) {
  if (typeof id !== "string" || id === "") refuse(name, "a non-empty string", id);
  return id;
}

/** @param {unknown} id @param {string} name */
export function personID(id, name) {
  const text = tileID(id, name);
  if (text.endsWith(SHARE)) refuse(name, `a person's id, which does not end in ${SHARE}`, id);
  return text;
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
 * An event about a person, which is said of their first camera.
 * @param {any} event
 * @param {string} name
 * @param {TileDelivery} deliver
 * @returns {Delivery}
 */
function aboutPerson(event, name, deliver) {
  const id = personID(event.id, `${name}.id`);
  return (core, handle, people) => {
    people.chooseStream(people.admit(id), false, "");
    deliver(core, handle);
  };
}

/**
 * An event about a tile, which has its own id, or its owner's and a name.
 * @param {any} event
 * @param {string} name
 * @param {TileDelivery} deliver
 * @returns {Delivery}
 */
function aboutTile(event, name, deliver) {
  const stream = streamName(event, name);
  const id = stream ? personID(event.id, `${name}.id`) : tileID(event.id, `${name}.id`);
  return (core, handle, people) => {
    const readings = stream ? [{ owner: id, isShare: true, name: stream }] : people.readings(id);
    for (const reading of readings) {
      people.chooseStream(people.admit(reading.owner), reading.isShare, reading.name);
      deliver(core, handle);
    }
  };
}

/** @type {Form} */
const onOrOff = (event, name) => [flag(event.on, `${name}.on`)];

/** @type {Form} */
function boxOrNull(event, name) {
  if (event.box === null) return [];
  const box = object(event.box, `${name}.box`);
  const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => share(box[key], `${name}.box.${key}`));
  if (width === 0) refuse(`${name}.box.width`, "more than 0", width);
  if (height === 0) refuse(`${name}.box.height`, "more than 0", height);
  if (x + width > 1 + ROUNDING) refuse(`${name}.box.width`, "at most 1 - x, to lie within the picture", width);
  if (y + height > 1 + ROUNDING) refuse(`${name}.box.height`, "at most 1 - y, to lie within the picture", height);
  return [x, y, width, height];
}

/** @param {typeof aboutTile} about @param {Form} form @returns {EventCheck} */
function fact(about, form) {
  return (event, name) => {
    const { type } = event;
    const numbers = form(event, name);
    return about(event, name, (core, handle) => {
      core.send(numbers);
      core.wasm.fact(handle, core.vocabulary.facts.indexOf(type));
    });
  };
}

/** @type {Form} */
function roleOrNull({ role }, name) {
  return role === null ? [] : [...new TextEncoder().encode(roleName(role, `${name}.role`))];
}

/** @type {EventCheck} */
function assigned(event, name) {
  const deliver = fact(aboutPerson, roleOrNull)({ ...event, type: "role" }, name);
  const { id } = event;
  return (core, handle, people) => {
    people.spell(id);
    deliver(core, handle, people);
  };
}

/** @type {EventCheck} */
function switched(event, name) {
  const id = personID(event.id, `${name}.id`);
  const stream = streamName(event, name);
  const isShare = event.type === "share";
  const isOn = flag(event.on, `${name}.on`);
  return ({ wasm }, handle, people) => {
    people.chooseStream(people.admit(id), isShare, stream);
    wasm.switched(handle, isOn);
  };
}

/** @type {Record<string, EventCheck>} */
const EVENTS = {
  joined(event, name) {
    const id = personID(event.id, `${name}.id`);
    const { width = NaN, height = NaN } = event.shape === undefined ? {} : size(event.shape, `${name}.shape`);
    const order = event.rank === undefined ? NaN : rank(event.rank, `${name}.rank`);
    const hasTile = event.tile === undefined ? -1 : flag(event.tile, `${name}.tile`);
    const role = event.role === undefined ? [] : roleOrNull(event, name);
    const endRole = event.role === null ? assigned(event, name) : null;
    return (core, handle, people) => {
      if (role.length > 0) people.spell(id);
      core.send(role);
      core.wasm.joined(handle, people.admit(id), width, height, hasTile, order);
      if (endRole) endRole(core, handle, people);
    };
  },
  left(event, name) {
    const id = personID(event.id, `${name}.id`);
    return ({ wasm }, handle, people) => wasm.left(handle, people.admit(id));
  },
  level(event, name) {
    const id = personID(event.id, `${name}.id`);
    const level = share(event.level, `${name}.level`);
    return ({ wasm }, handle, people) => wasm.level(handle, people.admit(id), level);
  },
  dominant(event, name) {
    const id = event.id === null ? null : personID(event.id, `${name}.id`);
    return ({ wasm }, handle, people) => wasm.dominant(handle, id === null ? -1 : people.admit(id));
  },
  camera: switched,
  share: switched,
  muted: fact(aboutPerson, onOrOff),
  hand: fact(aboutPerson, onOrOff),
  role: assigned,
  receive: fact(aboutTile, onOrOff),
  pinned: fact(aboutTile, onOrOff),
  whole: fact(aboutTile, onOrOff),
  subject: fact(aboutTile, boxOrNull),
  shape(event, name) {
    const { width, height } = size(event.shape, `${name}.shape`);
    return aboutTile(event, name, ({ wasm }, handle) => wasm.shape(handle, width, height));
  },
  moved(event, name) {
    const seat = position(event.seat, `${name}.seat`);
    return aboutTile(event, name, ({ wasm }, handle) => wasm.moved(handle, seat));
  },
  caption(event, name) {
    const id = personID(event.id, `${name}.id`);
    const height = length(event.height, `${name}.height`);
    return ({ wasm }, handle, people) => wasm.caption(handle, people.admit(id), height);
  },
  connected(event, name) {
    const isOn = flag(event.on, `${name}.on`);
    return ({ wasm }, handle) => wasm.connected(handle, isOn);
  },
  turned(event, name) {
    const page = position(event.page, `${name}.page`);
    return ({ wasm }, handle) => wasm.turned(handle, page);
  },
};
const checkType = choice(Object.keys(EVENTS));

/** @type {EventCheck} */
export function delivery(event, name) {
  checkType(object(event, name).type, `${name}.type`);
  return EVENTS[event.type](event, name);
}
