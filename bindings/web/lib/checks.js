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

/** @param {unknown} value */
export function tickOf(value) {
  return whole(value, "tick", 0, Number.MAX_SAFE_INTEGER);
}

/** @param {unknown} value @param {string} name @returns {string} */
export function textOf(value, name) {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  return value;
}

/** @param {unknown} value @returns {[Uint8Array, number]} */
export function bytesOf(value) {
  if (!(value instanceof Uint8Array)) throw new TypeError("expected a Uint8Array");
  return [value, value.length];
}

/** @param {Point} point @returns {[number, number]} */
export function pointOf(point) {
  return [finite(point?.x, "x"), finite(point?.y, "y")];
}

/** @param {Rect} rect */
export function rectOf(rect) {
  const corner = pointOf(rect);
  return Float64Array.of(...corner, finite(rect.width, "width"), finite(rect.height, "height"));
}

/** The index of a word. @param {unknown} word @param {readonly string[]} words */
export function choice(word, words) {
  const index = words.indexOf(/** @type {string} */ (word));
  if (index < 0) throw new RangeError(`"${word}" is not one of: ${words.join(", ")}`);
  return index;
}

/**
 * Options whose names are known and whose values are finite numbers or booleans.
 * @template {Record<string, unknown>} Options
 * @param {Options} options
 * @param {readonly string[]} names
 */
export function known(options, names) {
  for (const [name, value] of Object.entries(options)) {
    choice(name, names);
    if (value !== undefined && typeof value !== "boolean") finite(value, name);
  }
  return options;
}
