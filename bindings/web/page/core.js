// The page's WebAssembly, which decides all that is played and shown; see wasm/page.h.
import { decodeBytes } from "./dom.js";

/**
 * A preset, and the text of each tunable before scaling.
 * @typedef {{preset: string, values: Record<string, string>}} Tuning
 */

/**
 * The part of what `surefoot export` wrote that JavaScript reads too. Bytes are in base64.
 * @typedef {object} Baked
 * @property {string} name
 * @property {number} scale
 * @property {Tuning} sent
 * @property {Tuning} [kept] not from `export`: the player's tuning from before a reload
 * @property {{name: string}} character
 * @property {Record<string, {rate: number, channels: number, samples: string}>} sounds by number
 * @property {Record<string, string>} files
 * @property {Record<string, string>} deflated
 */

/** @param {string} base64 */
async function inflate(base64) {
  const stream = new Blob([decodeBytes(base64)]).stream();
  const inflated = new Response(stream.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await inflated.arrayBuffer());
}

export class Core {
  /** @type {Record<string, any>} */
  #exports = {};

  /** What C takes for the disk. @type {Map<string, Uint8Array<ArrayBuffer>>} */
  files = new Map();

  /**
   * The functions that C calls, by name. Each part of the page adds its own.
   * @type {Record<string, (...values: number[]) => number | boolean | void>}
   */
  on = {
    sin: Math.sin,
    cos: Math.cos,
    parse: (text) => parseFloat(this.text(text)),
    has_file: (path) => this.files.has(this.text(path)),
    read_file: (path, sizeAt) => {
      const bytes = this.files.get(this.text(path));
      new DataView(this.#exports.memory.buffer).setUint32(sizeAt, bytes?.length ?? 0, true);
      return bytes ? this.#copyIn(bytes) : 0;
    },
    write_file: (path, at, size) => {
      this.files.set(this.text(path), this.bytes(at, size).slice());
    },
    baked_number: (path) => Number(this.#lookUp(path) ?? 0),
    baked_text: (path) => {
      const text = this.#lookUp(path);
      return typeof text === "string" ? this.#copyIn(new TextEncoder().encode(text)) : 0;
    },
  };

  /** @param {Baked} baked */
  constructor(baked) {
    this.baked = baked;
  }

  async open() {
    const { files, deflated } = this.baked;
    for (const name in files) this.files.set(name, decodeBytes(files[name]));
    this.files.set("level", await inflate(deflated.level));
    const module = await WebAssembly.compile(await inflate(deflated.wasm));
    const js = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) =>
      [name, (/** @type {number[]} */ ...values) => this.on[name](...values)]));
    // The C library imports a stderr too, for a complaint about long doubles that never comes.
    const imports = { js, wasi_snapshot_preview1: js };
    this.#exports = (await WebAssembly.instantiate(module, imports)).exports;
    this.must("open");
  }

  /** @param {number} path the address of a text such as "frames/3/x" */
  #lookUp(path) {
    return this.text(path).split("/")
      .reduce((value, key) => value?.[key], /** @type {any} */ (this.baked));
  }

  /** Returns the address of a copy that a zero byte follows. @param {Uint8Array} bytes */
  #copyIn(bytes) {
    const at = this.#exports.allocate(bytes.length + 1);
    if (!at) throw new Error("out of memory");
    this.bytes(at, bytes.length).set(bytes);
    return at;
  }

  /** A view of C's memory, which lasts until the next call. @param {number} at */
  bytes(at, /** @type {number | undefined} */ size = undefined) {
    return new Uint8Array(/** @type {ArrayBuffer} */ (this.#exports.memory.buffer), at >>> 0, size);
  }

  /** The string at an address; "" for NULL. @param {number} at */
  text(at) {
    const rest = this.bytes(at);
    return at ? new TextDecoder().decode(rest.subarray(0, rest.indexOf(0))) : "";
  }

  /** @param {string} name @param {(string | number | boolean)[]} values @returns {number} */
  call(name, ...values) {
    const passed = values.map((value) =>
      typeof value === "string" ? this.#copyIn(new TextEncoder().encode(value)) : value);
    const result = this.#exports[name](...passed);
    values.forEach((value, i) => typeof value === "string" && this.#exports.free(passed[i]));
    return result;
  }

  /**
   * Calls a function that can fail. Returns why it did, or "".
   * @param {string} name @param {(string | number)[]} values
   */
  attempt(name, ...values) {
    return this.text(this.call(name, ...values));
  }

  /** The same, but a failure throws. @param {string} name @param {(string | number)[]} values */
  must(name, ...values) {
    const refusal = this.attempt(name, ...values);
    if (refusal) throw new Error(refusal);
  }
}
