// Loads the WebAssembly and carries values in and out of it; src/bridge.h is the other half.

const STATUSES = /** @type {const} */ ([
  "ok", "argument", "memory", "stale_id", "limit", "file", "format", "mismatch", "build",
]);

/** A call that the library refused. It changed nothing. */
export class SurefootError extends Error {
  /**
   * @param {string} message
   * @param {(typeof STATUSES)[number]} code
   * @param {number} line
   */
  constructor(message, code, line) {
    super(message);
    this.name = "SurefootError";
    this.code = code;
    /** The place in a text, from 1; 0 when there is none. */
    this.line = line;
  }
}

/** @type {Record<string, (...numbers: number[]) => number | undefined> | undefined} */
let natives;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {Promise<void> | undefined} */
let loading;

// The state of the call in progress. Nothing calls back into the library, so there is only one.
/** @type {any[]} the results, then each object and list that is open */
let open = [];
/** @type {Record<string, unknown>} */
let callOptions = {};
/** @type {SurefootError | undefined} */
let refusal;

const encoder = new TextEncoder();
const decoder = new TextDecoder();
/** @type {Map<number, string>} */
const keys = new Map();

/** @param {number} pointer */
function textAt(pointer) {
  const bytes = new Uint8Array(memory.buffer, pointer >>> 0);
  return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
}

/** @param {number} pointer to a string literal */
function keyAt(pointer) {
  let key = keys.get(pointer);
  if (key === undefined) keys.set(pointer, (key = textAt(pointer)));
  return key;
}

/** @param {number} key @param {unknown} value */
function give(key, value) {
  const parent = open[open.length - 1];
  if (key) parent[keyAt(key)] = value;
  else parent.push(value);
  return value;
}

/** @type {Record<string, (...values: any[]) => unknown>} */
const IMPORTS = {
  give_number: give,
  give_bool: (key, value) => give(key, value !== 0),
  give_text: (key, text) => give(key, text ? textAt(text) : null),
  give_hash: (key, hash) => give(key, BigInt.asUintN(64, hash).toString(16).padStart(16, "0")),
  give_bytes: (key, at, size) => give(key, new Uint8Array(memory.buffer, at >>> 0, size).slice()),
  open_object: (key) => open.push(give(key, {})),
  open_list: (key) => open.push(give(key, [])),
  close_value: () => open.pop(),
  option: (key, fallback) => Number(callOptions[keyAt(key)] ?? fallback),
  fail(message, status, line) {
    refusal ??= new SurefootError(textAt(message), STATUSES[status], line);
  },
};

// The C library's snprintf links in its code for streams, which imports WASI's file calls. Surefoot
// opens no file, so each of them answers "bad file descriptor".
const WASI_EBADF = 8;
const WASI = new Proxy({}, { get: () => () => WASI_EBADF });

/** @param {string | URL} source @returns {Promise<BufferSource>} */
async function download(source) {
  if (source instanceof URL && source.protocol === "file:" && globalThis.process?.versions?.node) {
    return /** @type {any} */ (await import(/* webpackIgnore: true */ "node:fs/promises"))
      .readFile(source);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`could not load ${source}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/** @param {string | URL | BufferSource} source */
async function instantiate(source) {
  const bytes = typeof source === "string" || source instanceof URL
    ? await download(source)
    : source;
  const imports = { js: IMPORTS, wasi_snapshot_preview1: WASI };
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
  natives = /** @type {any} */ (instance.exports);
}

/**
 * Loads the library. Await it once before anything else; later calls do nothing.
 * @param {string | URL | BufferSource} [source] surefoot.wasm, by default from this package
 * @returns {Promise<void>}
 */
export function init(source) {
  loading ??= instantiate(source ?? new URL("../surefoot.wasm", import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @typedef {number | boolean | string | ArrayBufferView} Argument */

/**
 * Calls a function of src/. Strings and arrays are copied in, and arrays are copied back.
 * @param {string} name
 * @param {Argument[]} values
 * @returns {any} what it gave, or else what it returned
 */
export function call(name, ...values) {
  if (!natives) throw new Error("Surefoot is not loaded yet: await init() first");
  const { malloc, free } = natives;
  /** @type {[pointer: number, bytes: Uint8Array][]} */
  const copies = [];

  /** @param {Argument} value */
  const pass = (value) => {
    if (typeof value === "number" || typeof value === "boolean") return Number(value);
    const bytes = typeof value === "string"
      ? encoder.encode(value + "\0")
      : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const pointer = Number(malloc(bytes.length + 1)) >>> 0;
    if (!pointer) throw new SurefootError("out of memory", "memory", 0);
    new Uint8Array(memory.buffer).set(bytes, pointer);
    copies.push([pointer, bytes]);
    return pointer;
  };

  try {
    const results = /** @type {unknown[]} */ ([]);
    open = [results];
    refusal = undefined;
    const returned = natives[name](...values.map(pass));
    if (refusal) throw refusal;
    for (const [at, bytes] of copies) bytes.set(new Uint8Array(memory.buffer, at, bytes.length));
    return results.length ? results[0] : returned;
  } finally {
    for (const [pointer] of copies) free(pointer);
  }
}

/**
 * Like `call`, with named numbers that the C side may read.
 * @param {Record<string, unknown>} options
 * @param {string} name
 * @param {Argument[]} values
 */
export function callWith(options, name, ...values) {
  callOptions = options;
  try {
    return call(name, ...values);
  } finally {
    callOptions = {};
  }
}

/** @type {FinalizationRegistry<() => void>} */
const abandoned = new FinalizationRegistry((destroy) => destroy());

/** A block of the WebAssembly's memory. It is freed by `dispose`, or else once it is garbage. */
export class Handle {
  #pointer;
  #destroy;
  #what;

  /** @param {string} what @param {number} pointer @param {string} destructor */
  constructor(what, pointer, destructor) {
    this.#what = what;
    this.#pointer = pointer;
    this.#destroy = Handle.#destroyer(destructor, pointer);
    abandoned.register(this, this.#destroy, this);
  }

  /**
   * Apart from the constructor, so that the closure cannot keep the handle alive.
   * @param {string} destructor @param {number} pointer
   */
  static #destroyer(destructor, pointer) {
    return () => void call(destructor, pointer);
  }

  get pointer() {
    if (!this.#pointer) throw new Error(`this ${this.#what} has been disposed of`);
    return this.#pointer;
  }

  dispose() {
    if (!this.#pointer) return;
    abandoned.unregister(this);
    this.#destroy();
    this.#pointer = 0;
  }
}

/** What each object of the API stands for in C, kept where only this package can reach it. */
/** @type {WeakMap<object, Handle | Uint8Array>} */
export const innards = new WeakMap();

/**
 * The argument that stands for an object of the API. It must be of the class that C expects.
 * @param {object} object
 * @param {Function} type
 */
export function native(object, type) {
  const inner = object instanceof type ? innards.get(object) : undefined;
  if (!inner) throw new TypeError(`expected a ${type.name}`);
  return inner instanceof Handle ? inner.pointer : inner;
}

/** @param {object} object one whose innards are a Handle */
export function release(object) {
  /** @type {Handle} */ (innards.get(object)).dispose();
}

/** @param {object} from @param {object} to objects whose innards are bytes */
export function copyInnards(from, to) {
  innards.set(to, /** @type {Uint8Array} */ (innards.get(from)).slice());
}

/** The version of the library. @returns {string} */
export function version() {
  return call("version");
}
