import type { Gridcall } from "./index.js";

export { standard } from "./index.js";

/** The package's `load`, for an app that serves gridcall.wasm itself and wants no copy of it in its bundle. */
export function load(source: string | URL | BufferSource | WebAssembly.Module): Promise<Gridcall>;
