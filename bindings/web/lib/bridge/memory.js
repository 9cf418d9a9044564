// The WebAssembly's functions and its memory. Arguments and results pass through scratch memory,
// which is a stack: `reserve` takes from it, and the end of the `scoped` call gives it back.
import { SureError } from "../generated/layouts.js";
import { STATUS_NAMES } from "../generated/names.js";
import { textOf } from "./checks.js";
import { SurefootError } from "./error.js";

/**
 * @typedef {import("../generated/functions.js").CoreFunctions & {
 *   memory: WebAssembly.Memory,
 *   __indirect_function_table: WebAssembly.Table,
 *   __stack_pointer: WebAssembly.Global,
 *   calloc(count: number, size: number): number,
 *   free(at: number): void,
 * }} Exports
 */

const SCRATCH_SIZE = 256 * 1024;
const ALIGNMENT = 8;
// The most memory that the WebAssembly may have, so that no address is negative.
const MEMORY_LIMIT = 2 ** 31;

/** The library's functions, as in C. @type {Exports} */
export let c = new Proxy(/** @type {Exports} */ ({}), {
  get() {
    throw new Error("Surefoot is not loaded yet: await init() first");
  },
});

/** The SureError for a call to fill. `check` throws it. */
export let error = 0;

let scratchTop = 0;
let scratchEnd = 0;
/** Blocks that the scratch memory had no room for. @type {number[]} */
const overflow = [];

/** How many calls of `scoped` are under way. */
let depth = 0;
/** The stacks of C, each with its value when empty. @type {Map<WebAssembly.Global, number>} */
const stacks = new Map();

let allBytes = new Uint8Array(0);
let allValues = new DataView(allBytes.buffer);

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** @param {Exports} exports of the instance that has just been made */
export function attach(exports) {
  c = exports;
  addStack(c.__stack_pointer);
  error = allocate(SureError.SIZE);
  scratchTop = allocate(SCRATCH_SIZE);
  scratchEnd = scratchTop + SCRATCH_SIZE;
}

/** @param {WebAssembly.Global} pointer of a stack that is empty now */
export function addStack(pointer) {
  stacks.set(pointer, pointer.value);
}

/** All of the memory. Any call may grow it, which empties the array, so do not keep that. */
export function heap() {
  if (allBytes.length === 0) {
    allBytes = new Uint8Array(c.memory.buffer);
    allValues = new DataView(c.memory.buffer);
  }
  return allBytes;
}

function values() {
  heap();
  return allValues;
}

/** @typedef {(at: number) => number} Getter */
/** @typedef {(at: number, value: number) => void} Setter */

/** @param {number} at */
export const bool = (at) => heap()[at] !== 0;
/** @type {Getter} */
export const u8 = (at) => heap()[at];
/** @type {Getter} */
export const i8 = (at) => values().getInt8(at);
/** @type {Getter} */
export const u16 = (at) => values().getUint16(at, true);
/** @type {Getter} */
export const i16 = (at) => values().getInt16(at, true);
/** @type {Getter} */
export const u32 = (at) => values().getUint32(at, true);
/** @type {Getter} */
export const i32 = (at) => values().getInt32(at, true);
/** @type {Getter} */
export const i64 = (at) => i32(at + 4) * 2 ** 32 + u32(at);
/** @type {Getter} */
export const f64 = (at) => values().getFloat64(at, true);

/** @type {Setter} */
export const set8 = (at, value) => values().setUint8(at, value);
/** @type {Setter} */
export const set16 = (at, value) => values().setUint16(at, value, true);
/** @type {Setter} */
export const set32 = (at, value) => values().setUint32(at, value, true);
/** @type {Setter} */
export const setF64 = (at, value) => values().setFloat64(at, value, true);

/** Zeroed memory that lasts until `c.free`. @param {number} size */
export function allocate(size) {
  const at = size < MEMORY_LIMIT ? c.calloc(1, size + 1) : 0;
  if (!at) throw new SurefootError("out of memory", "memory", 0);
  return at;
}

/**
 * Runs `work`, and then gives back the scratch memory that it took.
 * @template Result @param {() => Result} work
 */
export function scoped(work) {
  const top = scratchTop;
  const blocks = overflow.length;
  depth++;
  try {
    return work();
  } catch (exception) {
    // When JavaScript's own stack runs out within C, the frames of C are left on its stack.
    if (depth === 1) for (const [pointer, empty] of stacks) pointer.value = empty;
    throw exception;
  } finally {
    depth--;
    scratchTop = top;
    while (overflow.length > blocks) c.free(overflow.pop() ?? 0);
  }
}

/** Scratch memory, which may hold anything. @param {number} size */
export function reserve(size) {
  const at = scratchTop;
  if (size >= scratchEnd - at) {
    overflow.push(allocate(size));
    return overflow[overflow.length - 1];
  }
  scratchTop += (size + ALIGNMENT - 1) & -ALIGNMENT;
  return at;
}

/** @param {number} size */
export function reserveZeros(size) {
  const at = reserve(size);
  heap().fill(0, at, at + size);
  return at;
}

/** @param {number} to @param {number} from @param {number} size */
export function copy(to, from, size) {
  heap().copyWithin(to, from, from + size);
}

/** Copies bytes to scratch memory. @param {Uint8Array} bytes */
export function putBytes(bytes) {
  const at = reserve(bytes.length);
  heap().set(bytes, at);
  return at;
}

/** Fills `bytes` from memory. @param {Uint8Array} bytes @param {number} at */
export function takeBytes(bytes, at) {
  bytes.set(heap().subarray(at, at + bytes.length));
  return bytes;
}

/** @param {unknown} text @param {string} name for messages */
export function putText(text, name) {
  return putBytes(encoder.encode(textOf(text, name) + "\0"));
}

/**
 * Copies an array to scratch memory.
 * @template Item
 * @param {ArrayLike<Item>} items @param {number} size
 * @param {(at: number, item: Item) => void} write
 */
export function putList(items, size, write) {
  const first = reserveZeros(items.length * size);
  for (let i = 0; i < items.length; i++) write(first + i * size, items[i]);
  return first;
}

/**
 * @template Item
 * @param {number} first @param {number} count @param {number} size
 * @param {(at: number) => Item} read
 */
export function readList(first, count, size, read) {
  const items = [];
  for (let i = 0; i < count; i++) items.push(read(first + i * size));
  return items;
}

/** The bytes of a C string, without the terminator. @param {number} at */
export function stringAt(at) {
  return heap().subarray(at, heap().indexOf(0, at));
}

/** @param {number} at the address of a C string */
export function textAt(at) {
  return decoder.decode(stringAt(at));
}

/** @param {number} at the address of a pointer to a C string */
export function readText(at) {
  return textAt(u32(at));
}

/** 16 hex digits. @param {bigint} hash */
export function hashText(hash) {
  return BigInt.asUintN(64, hash).toString(16).padStart(16, "0");
}

/** @param {number} at */
export function readHash(at) {
  return hashText(values().getBigUint64(at, true));
}

/** Throws `error` if a call returned false or NULL. @param {number} returned */
export function check(returned) {
  if (returned) return returned;
  throw new SurefootError(textAt(error + SureError.message),
    STATUS_NAMES.name(i32(error + SureError.status)), i32(error + SureError.line),
    i32(error + SureError.column));
}

/**
 * The bytes of a new struct, for JavaScript to keep.
 * @param {number} size @param {(at: number) => unknown} fill
 */
export function create(size, fill) {
  return scoped(() => {
    const at = reserveZeros(size);
    fill(at);
    return takeBytes(new Uint8Array(size), at);
  });
}

/**
 * Lets C read a struct that JavaScript keeps.
 * @template Result @param {Uint8Array} bytes @param {(at: number) => Result} work
 */
export function inspect(bytes, work) {
  return scoped(() => work(putBytes(bytes)));
}

/**
 * Lets C change one. It stays as it was if `work` throws.
 * @template Result @param {Uint8Array} bytes @param {(at: number) => Result} work
 */
export function edit(bytes, work) {
  return inspect(bytes, (at) => {
    const result = work(at);
    takeBytes(bytes, at);
    return result;
  });
}

/**
 * The bytes from a function that returns their size, and writes them when it has room.
 * @param {(at: number, capacity: number) => number} write
 */
export function written(write) {
  const size = write(0, 0);
  return create(size, (at) => write(at, size));
}

/**
 * The items from a function that counts them, and lists as many as it has room for.
 * @template Item
 * @param {number} size @param {(at: number) => Item} read
 * @param {(first: number, capacity: number) => number} find
 */
export function found(size, read, find) {
  const count = find(0, 0);
  const first = reserve(count * size);
  if (count > 0) find(first, count);
  return readList(first, count, size, read);
}
