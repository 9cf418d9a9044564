// Loads surefoot.wasm.
import { CALLBACKS } from "./bridge/callbacks.js";
import { LIBC } from "./bridge/libc.js";
import { download, once } from "./bridge/load.js";
import { attach, c, textAt } from "./bridge/memory.js";
import { SURE_VERSION } from "./generated/constants.js";

/** @import { Source } from "./bridge/load.js" */
/** @import { Exports } from "./bridge/memory.js" */

const loadCore = once(async (source) => {
  // As a relative URL this is the file at the top of the package. Vite's dev server moves the code
  // away from there, and then takes it as a name that package.json exports.
  source ??= new URL("surefoot/../../surefoot.wasm", import.meta.url);
  const imports = { js: { ...LIBC, ...CALLBACKS } };
  const { instance } = await WebAssembly.instantiate(await download(source), imports);
  const exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  // The scripts know the layout of every struct, so a file from a cache may not fit them.
  const found = new Uint8Array(exports.memory.buffer, exports.sure_version());
  const release = new TextDecoder().decode(found.subarray(0, found.indexOf(0)));
  if (release !== SURE_VERSION) {
    throw new Error(`surefoot.wasm is of version ${release}, and the package of ${SURE_VERSION}`);
  }
  attach(exports);
});

/**
 * Loads the library. Await it once before anything else; later calls do nothing.
 * @param {Source} [source] surefoot.wasm, by default from this package
 */
export function init(source) {
  return loadCore(source);
}

/** The version of the library. */
export function version() {
  return textAt(c.sure_version());
}
