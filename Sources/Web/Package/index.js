import { address } from "./address.js";
import { flag, isLength, length, list, size } from "./checks.js";
import { Core, rect } from "./core.js";
import { encode } from "./design.js";
import { gridClass } from "./grid.js";

/** The height of a caption that nobody has measured, as in the Swift library. */
const CAPTION_HEIGHT = 25;

/** @param {string | URL} place @returns {Promise<BufferSource>} */
async function download(place) {
  if (String(place).startsWith("file:")) {
    // Named by a variable, Node's module is none of a bundler's business.
    const files = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(new URL(place));
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`gridcall: cannot load ${place}: status ${response.status}`);
  return response.arrayBuffer();
}

/** @param {Core} core @returns {import("./index.js").Gridcall["layout"]} */
const layoutFunction = (core) => (design, streams, screen) => {
  const instructions = encode(design).numbers;
  const { width, height } = size(screen, "screen");
  const count = list(streams, "streams").length;

  let at = core.reserve(4 + instructions.length + 4 * count);
  let numbers = core.numbers;
  numbers[at++] = instructions.length / 5;
  for (let index = 0; index < instructions.length; index++) numbers[at++] = instructions[index];
  numbers[at++] = width;
  numbers[at++] = height;
  numbers[at++] = count;
  for (let index = 0; index < count; index++) {
    // A name is made only for a stream that is wrong, since making it would take longer than the layout.
    const stream = streams[index];
    if (!stream || !isLength(stream.width) || !isLength(stream.height)) size(stream, `streams[${index}]`);
    const { featured = false, captionHeight = CAPTION_HEIGHT } = stream;
    numbers[at++] = stream.width;
    numbers[at++] = stream.height;
    numbers[at++] = typeof featured === "boolean" ? +featured : flag(featured, `streams[${index}].featured`);
    numbers[at++] = isLength(captionHeight) ? captionHeight : length(captionHeight, `streams[${index}].captionHeight`);
  }

  at = core.exports.layout() >>> 3;
  numbers = core.numbers;
  const frames = new Array(count);
  for (let index = 0; index < count; index++) frames[index] = rect(numbers, at + 4 * index);
  return frames;
};

/** @type {typeof import("./index.js").load} */
export async function load(source = address()) {
  const given = typeof source === "string" || source instanceof URL ? await download(source) : source;
  const compiled = given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given);
  const core = new Core(await WebAssembly.instantiate(compiled));
  return { layout: layoutFunction(core), CallGrid: gridClass(core) };
}
