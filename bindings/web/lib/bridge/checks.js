// Checks of arguments. WebAssembly would quietly turn a wrong type into 0, NaN or a wild pointer.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */

/** @param {unknown} value @param {string} name @returns {number} */
export function finite(value, name) {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  if (!Number.isFinite(value)) throw new RangeError(`${name} must be finite, not ${value}`);
  return value;
}

/** @param {unknown} value @param {string} name */
export function whole(value, name, least = -(2 ** 31), most = 2 ** 31 - 1) {
  const number = finite(value, name);
  if (!Number.isInteger(number) || number < least || number > most) {
    throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${number}`);
  }
  return number;
}

/** @param {unknown} value @param {string} name @param {number} least @param {number} most */
export function within(value, name, least, most) {
  const number = finite(value, name);
  if (number < least || number > most) {
    throw new RangeError(`${name} must be from ${least} to ${most}, not ${number}`);
  }
  return number;
}

/** A tick as the library takes it. @param {unknown} value */
export function tickOf(value) {
  return BigInt(whole(value, "tick", 0, Number.MAX_SAFE_INTEGER));
}

/** @param {unknown} value @param {string} name @returns {string} */
export function textOf(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** @param {unknown} value @returns {Uint8Array} */
export function bytesOf(value) {
  if (!(value instanceof Uint8Array)) throw new TypeError("expected a Uint8Array");
  return value;
}

/** @template Item @param {Item[]} value @param {string} name @returns {Item[]} */
export function listOf(value, name) {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array`);
  return value;
}

/** @param {unknown} value @param {string} name */
export function checkCallback(value, name) {
  if (value !== undefined && typeof value !== "function") {
    throw new TypeError(`${name} must be a function`);
  }
}

/** @param {unknown} word @param {Iterable<string>} words */
export function notOneOf(word, words) {
  return new RangeError(`"${String(word)}" is not one of: ${[...words].join(", ")}`);
}

/**
 * Options whose names are all known.
 * @template {object} Options
 * @param {Options} options
 * @param {readonly string[]} names
 */
export function known(options, names) {
  for (const name of Object.keys(options)) {
    if (!names.includes(name)) throw notOneOf(name, names);
  }
  return options;
}
