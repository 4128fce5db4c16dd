// Bundlers look for this very expression, and copy the file that it names. It has a file to itself because the eslint
// of Debian 12 cannot read import.meta.
export const address = () => new URL("./gridcall.wasm", import.meta.url);
