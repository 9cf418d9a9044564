import { call, copyInnards, innards, native } from "./bridge.js";
import { finite, textOf } from "./checks.js";

/**
 * A row of the table of tunables.
 * @typedef {object} Tunable
 * @property {string} key such as `jump.speed`
 * @property {string} section `jump`
 * @property {string} name `speed`
 * @property {"number" | "integer" | "switch" | "choice"} type
 * @property {string} unit such as `px/s`; empty for none
 * @property {string} help
 * @property {number} sliderMin
 * @property {number} sliderMax
 * @property {number} min the hard limits
 * @property {number} max
 * @property {string[]} words its choices, or words such as `instant` that it takes besides numbers
 */

/** @typedef {Record<string, number | boolean | string>} TuningValues by key */

/** Every tunable, in the table's order. @returns {Tunable[]} */
export function tunables() {
  return call("tunables");
}

/** The names of the presets. @returns {string[]} */
export function presets() {
  return call("presets");
}

/** The numbers that make a hero feel as it does. */
export class Tuning {
  /** @param {string} [preset] @param {TuningValues} [values] changes to it */
  constructor(preset = "snappy", values = {}) {
    innards.set(this, call("tuning_create", textOf(preset, "preset")));
    for (const [key, value] of Object.entries(values)) this.set(key, value);
  }

  /** @param {string} key */
  #read(key) {
    return call("tuning_get", native(this, Tuning), textOf(key, "key"));
  }

  /** A switch is 0 or 1, and a choice is its index. @param {string} key @returns {number} */
  get(key) {
    return this.#read(key).value;
  }

  /** The value as a character file would have it. @param {string} key @returns {string} */
  text(key) {
    return this.#read(key).text;
  }

  /** False while the move that it belongs to is off. @param {string} key @returns {boolean} */
  inEffect(key) {
    return this.#read(key).inEffect;
  }

  /** @param {string} key @param {number | boolean | string} value */
  set(key, value) {
    const isText = typeof value === "string";
    if (!isText && typeof value !== "number" && typeof value !== "boolean") {
      throw new TypeError(`${key} must be a number, a boolean or a word`);
    }
    const setter = isText ? "tuning_set_text" : "tuning_set";
    call(setter, native(this, Tuning), textOf(key, "key"), value);
    return this;
  }

  /** Multiplies every length, speed and acceleration. Times stay. @param {number} factor */
  scale(factor) {
    call("tuning_scale", native(this, Tuning), finite(factor, "factor"));
    return this;
  }

  clone() {
    const copy = new Tuning();
    copyInnards(this, copy);
    return copy;
  }

  /** Every value as text, as the constructor takes them. @returns {Record<string, string>} */
  toJSON() {
    return Object.fromEntries(tunables().map(({ key }) => [key, this.text(key)]));
  }
}
