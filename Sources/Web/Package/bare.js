import { flag, isLength, length, list, size } from "./checks.js";
import { compile } from "./compile.js";
import { Core } from "./core.js";
import { designDescriber } from "./design.js";
import { gridClass } from "./grid.js";

export { default as standard } from "./standard.js";

/** The height of a caption that nobody has measured, as in the Swift library. */
const CAPTION_HEIGHT = 25;

/** How many numbers LayoutExport.swift reads for each stream. */
const NUMBERS_OF_A_STREAM = 5;

/**
 * Throws an error that names what is wrong with a stream.
 * @param {any} stream
 * @param {string} name
 */
function refuseStream(stream, name) {
  size(stream, name);
  const { featured = false, whole = false, captionHeight = CAPTION_HEIGHT } = stream;
  flag(featured, `${name}.featured`);
  flag(whole, `${name}.whole`);
  length(captionHeight, `${name}.captionHeight`);
}

/**
 * Checks the streams, and puts them in the mailbox.
 * @param {Core} core
 * @param {any[]} streams
 */
function sendStreams(core, streams) {
  const start = core.reserve(NUMBERS_OF_A_STREAM * streams.length);
  const numbers = core.numbers;
  for (let index = 0; index < streams.length; index++) {
    const { width, height, featured = false, whole = false, captionHeight = CAPTION_HEIGHT } = streams[index] || {};
    const hasLengths = isLength(width) && isLength(height) && isLength(captionHeight);
    const hasFlags = typeof featured === "boolean" && typeof whole === "boolean";
    // Only a stream that is wrong gets a name, since making the names would take longer than the layout.
    if (!hasLengths || !hasFlags) refuseStream(streams[index], `streams[${index}]`);

    const at = start + NUMBERS_OF_A_STREAM * index;
    numbers[at] = width;
    numbers[at + 1] = height;
    numbers[at + 2] = featured ? 1 : 0;
    numbers[at + 3] = whole ? 1 : 0;
    numbers[at + 4] = captionHeight;
  }
}

/**
 * @param {Core} core
 * @param {(design: unknown) => void} describeDesign
 * @returns {import("./index.js").Gridcall["layout"]}
 */
const layoutFunction = (core, describeDesign) => (design, streams, screen) => {
  describeDesign(design);
  const { width, height } = size(screen, "screen");
  sendStreams(core, list(streams, "streams"));
  const mail = core.read(core.wasm.layout(width, height));
  const frames = [];
  while (frames.length < streams.length) frames.push(mail.rect());
  return frames;
};

/** @type {typeof import("./bare.js").load} */
export async function load(source) {
  const core = new Core(await WebAssembly.instantiate(await compile(source)));
  const describeDesign = designDescriber(core);
  return { layout: layoutFunction(core, describeDesign), CallGrid: gridClass(core, describeDesign) };
}
