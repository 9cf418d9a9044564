// Fills a struct from an object of options, by a table of generated/options.js.
import { finite, notOneOf, whole } from "./checks.js";
import { set32, set8, setF64 } from "./memory.js";

/** @import { Names } from "./names.js" */

/** @typedef {(at: number, value: any, name: string) => void} OptionSetter */
/** @typedef {Record<string, [offset: number, set: OptionSetter]>} OptionTable */

/** A boolean counts as 0 or 1. @param {unknown} value @param {string} name */
export function numberOf(value, name) {
  return typeof value === "boolean" ? Number(value) : finite(value, name);
}

/** @type {OptionSetter} */
export const flagOption = (at, value, name) => set8(at, Number(numberOf(value, name) !== 0));
/** @type {OptionSetter} */
export const numberOption = (at, value, name) => setF64(at, numberOf(value, name));
/** @type {OptionSetter} */
export const integerOption = (at, value, name) => set32(at, whole(value, name));
/** @type {OptionSetter} */
export const unsignedOption = (at, value, name) => set32(at, whole(value, name, 0, 2 ** 32 - 1));

/** @param {Names<any>} names @returns {OptionSetter} */
export function nameOption(names) {
  return (at, value) => set32(at, names.value(value));
}

/** Null leaves the default. @param {Names<any>} names @returns {OptionSetter} */
export function namesOption(names) {
  return (at, value, name) => {
    if (value !== null) set32(at, names.bits(value, name));
  };
}

/**
 * Sets the fields that `options` names, and leaves the rest.
 * @param {number} at @param {OptionTable} table @param {object} options
 * @param {string[]} [others] options that the caller sees to
 */
export function applyOptions(at, table, options, others = []) {
  for (const name of Object.keys(options)) {
    if (!Object.hasOwn(table, name) && !others.includes(name)) {
      throw notOneOf(name, [...Object.keys(table), ...others]);
    }
  }
  for (const name in table) {
    const value = /** @type {Record<string, unknown>} */ (options)[name];
    const [offset, set] = table[name];
    if (value !== undefined) set(at + offset, value, name);
  }
  return at;
}
