// Loads reach.wasm, a shared library that works in the memory of the core and calls its functions.
// So a search reads the user's own world, and C calls the user's moves as it does in any step.
import { download, once } from "../bridge/load.js";
import { addStack, allocate, c } from "../bridge/memory.js";
import { init } from "../init.js";

/** @import { Source } from "../bridge/load.js" */
/** @import { ReachFunctions } from "../generated/functions.js" */

const STACK_SIZE = 1024 * 1024;
const ALIGNMENT = 16;

/** The search's functions, as in C. @type {ReachFunctions} */
export let reach = new Proxy(/** @type {ReachFunctions} */ ({}), {
  get() {
    throw new Error("surefoot/reach is not loaded yet: await initReach() first");
  },
});

/**
 * The bytes of memory and the slots of the function table that a shared library needs. They are at
 * the start of its `dylink.0` section, which is a run of LEB128 numbers.
 * @param {WebAssembly.Module} module
 */
function needsOf(module) {
  const numbers = [0];
  let scale = 1;
  for (const byte of new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0])) {
    numbers[numbers.length - 1] += (byte & 0x7f) * scale;
    scale = byte & 0x80 ? scale * 0x80 : 1;
    if (scale === 1) numbers.push(0);
  }
  const [/* kind */, /* length */, memorySize, /* alignment */, tableSize] = numbers;
  return { memorySize, tableSize };
}

/** @param {number} size */
function allocateAligned(size) {
  return Math.ceil(allocate(size + ALIGNMENT) / ALIGNMENT) * ALIGNMENT;
}

const load = once(async (source) => {
  // The form of the URL is explained in ../init.js.
  source ??= new URL("surefoot/../../../reach.wasm", import.meta.url);
  const [module] = await Promise.all([download(source).then(WebAssembly.compile), init()]);
  const { memorySize, tableSize } = needsOf(module);
  const stackTop = allocateAligned(STACK_SIZE) + STACK_SIZE;
  const env = {
    ...c,
    __memory_base: allocateAligned(memorySize),
    __table_base: c.__indirect_function_table.grow(tableSize),
    __stack_pointer: new WebAssembly.Global({ value: "i32", mutable: true }, stackTop),
  };
  const { exports } = await WebAssembly.instantiate(module, /** @type {any} */ ({ env }));
  for (const start of ["__wasm_apply_data_relocs", "__wasm_call_ctors"]) {
    /** @type {Function | undefined} */ (exports[start])?.();
  }
  addStack(env.__stack_pointer);
  reach = /** @type {any} */ (exports);
});

/**
 * Loads the search, and the library too if `init` has not. Later calls do nothing.
 * @param {Source} [source] reach.wasm, by default from this package
 */
export function initReach(source) {
  return load(source);
}
