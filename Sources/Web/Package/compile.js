// Fetches and compiles the module. Each failure names its cause, and what to do about it.
import { refuse } from "./checks.js";

/** Every WebAssembly file begins so. */
const MAGIC = [0, 0x61, 0x73, 0x6d];
const SERVE = "Serve the package's gridcall.wasm, and pass its address to load()";

/** @param {string} message */
const failure = (message) => new Error(`gridcall: ${message}`);

/** @param {unknown} error */
const words = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string | URL} place @returns {Promise<BufferSource>} */
async function download(place) {
  const isNode = "process" in globalThis && !("window" in globalThis);
  let response;
  try {
    if (isNode && String(place).startsWith("file:")) {
      // Named by a variable, Node's module is none of a bundler's business.
      const files = "node:fs/promises";
      return await (await import(/* webpackIgnore: true */ /* @vite-ignore */ files)).readFile(new URL(place));
    }
    response = await fetch(place);
    if (response.ok) return await response.arrayBuffer();
  } catch (error) {
    const remedy = isNode ? "Pass load() the file's URL or its bytes"
      : "The page must come from a server, and its content security policy's connect-src must allow the address";
    throw failure(`cannot load ${place}: ${words(error)}. ${remedy}`);
  }
  throw failure(`cannot load ${place}: status ${response.status}. ${SERVE}`);
}

/** @param {unknown} source @returns {Promise<WebAssembly.Module>} */
export async function compile(source) {
  if (typeof WebAssembly === "undefined") {
    throw failure("this browser has WebAssembly turned off, as in Safari's Lockdown Mode. Turn it on for this site");
  }
  if (source instanceof WebAssembly.Module) return source;
  const isPlace = typeof source === "string" || source instanceof URL;
  const given = /** @type {any} */ (isPlace ? await download(source) : source);
  if (!given || given.byteLength === undefined) refuse("source", "an address, bytes or a WebAssembly.Module", source);

  const start = new Uint8Array(given.buffer || given, given.byteOffset || 0, Math.min(4, given.byteLength));
  if (!MAGIC.every((byte, index) => start[index] === byte)) {
    const kind = start[0] === "<".charCodeAt(0) ? "a web page, as servers send for a missing file" : "no WebAssembly";
    throw failure(`${isPlace ? source : "what load() was given"} is ${kind}. ${SERVE}`);
  }

  try {
    return await WebAssembly.compile(given);
  } catch (error) {
    if (/security policy|CSP|unsafe-eval/i.test(words(error))) {
      throw failure("the page's content security policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src");
    }
    throw failure(
      "gridcall.wasm does not compile. Either the file is damaged, or this browser is older than Chrome 84, Firefox 79 "
      + `or Safari 15 (${words(error)})`);
  }
}
