// Turns an event into the four numbers that GridExports.swift reads: its kind, a tile, and two values.
import { choice, flag, length, object, refuse, share, size, whole } from "./checks.js";

export const SHARE = "/share";

const EVENTS = [
  "joined", "left", "level", "dominant", "muted", "camera", "share", "hand", "shape", "pinned", "caption", "connected",
  "turned",
];
const kindOf = choice(...EVENTS);
const page = whole(0);

/** @param {unknown} id @param {string} name @returns {string} */
export const tileID = (id, name) => (typeof id === "string" && id ? id : refuse(name, "a non-empty string", id));

/** @param {unknown} id @param {string} name */
export function personID(id, name) {
  const text = tileID(id, name);
  return text.endsWith(SHARE) ? refuse(name, `a person's id, which does not end in ${SHARE}`, id) : text;
}

/** @param {any} event @param {string} name @returns {[number, string | null, number, number]} */
export function encode(event, name) {
  const kind = kindOf(object(event, name).type, `${name}.type`);
  const person = () => personID(event.id, `${name}.id`);
  switch (event.type) {
    case "joined":
    case "shape": {
      const id = event.type === "shape" ? tileID(event.id, `${name}.id`) : person();
      if (event.type === "joined" && event.shape === undefined) return [kind, id, NaN, NaN];
      const { width, height } = size(event.shape, `${name}.shape`);
      return [kind, id, width, height];
    }
    case "left": return [kind, person(), 0, 0];
    case "level": return [kind, person(), share(event.level, `${name}.level`), 0];
    case "dominant": return event.id === null ? [kind, null, 0, 0] : [kind, person(), 1, 0];
    case "pinned": return [kind, tileID(event.id, `${name}.id`), flag(event.on, `${name}.on`), 0];
    case "caption": return [kind, person(), length(event.height, `${name}.height`), 0];
    case "connected": return [kind, null, flag(event.on, `${name}.on`), 0];
    case "turned": return [kind, null, page(event.page, `${name}.page`), 0];
    default: return [kind, person(), flag(event.on, `${name}.on`), 0];
  }
}
