import { address } from "./address.js";
import { load as loadFrom } from "./bare.js";

export { standard } from "./bare.js";

function ownModule() {
  try {
    return address();
  } catch (error) {
    throw new Error(
      "gridcall: this bundle does not know where gridcall.wasm is. Copy it from the package, and pass its address or "
      + "its bytes to load()");
  }
}

/** @type {typeof import("./index.js").load} */
export async function load(source = ownModule()) { return loadFrom(source); }
