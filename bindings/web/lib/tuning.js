import { finite } from "./bridge/checks.js";
import {
  c, check, create, edit, error, inspect, putBytes, putText, reserve, takeBytes, textAt,
} from "./bridge/memory.js";
import { Native, innerOf, wrap } from "./bridge/native.js";
import { SURE_TUNING_TEXT_SIZE } from "./generated/constants.js";
import { SureTuning } from "./generated/layouts.js";
import { readTunable } from "./generated/readers.js";

/** @import { Preset, TunableKey } from "./generated/names.js" */

/** Case does not matter, and `-` is as good as `_`. @typedef {TunableKey | (string & {})} Key */
/** @typedef {number | boolean | string} TuningValue */
/** @typedef {{[Name in TunableKey]?: TuningValue} | Record<string, TuningValue>} TuningValues */

/** Every tunable, in the table's order. */
export function tunables() {
  const rows = Array.from({ length: c.sure_tunable_count() }, (_, i) => c.sure_tunable_at(i));
  return rows.map(readTunable);
}

/** The names of the presets. */
export function presets() {
  const names = [];
  for (let name; (name = c.sure_preset_name(names.length)); ) names.push(textAt(name));
  return names;
}

/** @param {Tuning} tuning */
export function putTuning(tuning) {
  return putBytes(innerOf(tuning, Tuning));
}

/** @param {number} at */
export function readTuning(at) {
  return wrap(Tuning, takeBytes(new Uint8Array(SureTuning.SIZE), at));
}

/**
 * Asks about a key, which must be a tunable's.
 * @template Answer
 * @param {Tuning} tuning @param {Key} key @param {(tuning: number, key: number) => Answer} ask
 */
function lookUp(tuning, key, ask) {
  return inspect(innerOf(tuning, Tuning), (at) => {
    const name = putText(key, "key");
    check(c.sure_tunable_find(name, error));
    return ask(at, name);
  });
}

/** The numbers that make a hero feel as it does. @extends {Native<Uint8Array>} */
export class Tuning extends Native {
  /** @param {Preset | (string & {})} [preset] @param {TuningValues} [values] changes to it */
  constructor(preset = "snappy", values = {}) {
    super(create(SureTuning.SIZE,
      (at) => check(c.sure_tuning_preset(at, putText(preset, "preset"), error))));
    for (const [key, value] of Object.entries(values)) this.set(key, value);
  }

  /** A switch is 0 or 1, and a choice is its index. @param {Key} key */
  get(key) {
    return lookUp(this, key, (at, name) => c.sure_tuning_get(at, name));
  }

  /** The value as a character file would have it. @param {Key} key */
  text(key) {
    return lookUp(this, key,
      (at, name) => textAt(c.sure_tuning_get_text(at, name, reserve(SURE_TUNING_TEXT_SIZE))));
  }

  /** False while the move that it belongs to is off. @param {Key} key */
  inEffect(key) {
    return lookUp(this, key, (at, name) => Boolean(c.sure_tuning_in_effect(at, name)));
  }

  /** @param {Key} key @param {TuningValue} value */
  set(key, value) {
    if (!["string", "number", "boolean"].includes(typeof value)) {
      throw new TypeError(`${key} must be a number, a boolean or a word`);
    }
    edit(innerOf(this, Tuning), (at) => {
      const name = putText(key, "key");
      if (typeof value !== "string") check(c.sure_tuning_set(at, name, Number(value), error));
      else check(c.sure_tuning_set_text(at, name, putText(value, key), error));
    });
    return this;
  }

  /** Multiplies every length, speed and acceleration. Times stay. @param {number} factor */
  scale(factor) {
    edit(innerOf(this, Tuning),
      (at) => check(c.sure_tuning_scale(at, finite(factor, "factor"), error)));
    return this;
  }

  /** @returns {Tuning} */
  clone() {
    return wrap(Tuning, innerOf(this, Tuning).slice());
  }

  /** Every value as text, as the constructor takes them. @returns {Record<string, string>} */
  toJSON() {
    return Object.fromEntries(tunables().map(({ key }) => [key, this.text(key)]));
  }
}
