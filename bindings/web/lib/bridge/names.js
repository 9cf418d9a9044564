import { listOf, notOneOf } from "./checks.js";

/**
 * The words for the values of one of the library's enums, or for the places of its bits.
 * @template {string} Name
 */
export class Names {
  /** @type {Map<unknown, number>} */
  #values;
  /** @type {Name[]} */
  #names = [];

  /** @param {Record<string, number>} values */
  constructor(values) {
    this.#values = new Map(Object.entries(values));
    for (const [name, value] of Object.entries(values)) {
      this.#names[value] = /** @type {Name} */ (name);
    }
  }

  all() {
    return Object.values(this.#names);
  }

  /** @param {number} value */
  name(value) {
    return this.#names[value];
  }

  /** Throws for a word that is none of them. @param {Name} name */
  value(name) {
    const value = this.#values.get(name);
    if (value === undefined) throw notOneOf(name, this.all());
    return value;
  }

  /** The names of the bits that are set, from the lowest. @param {number} bits */
  list(bits) {
    /** @type {Name[]} */
    const names = [];
    for (let place = 0; bits !== 0; place++, bits >>>= 1) {
      if (bits & 1 && place in this.#names) names.push(this.#names[place]);
    }
    return names;
  }

  /** @param {Name} name */
  bit(name) {
    return 1 << this.value(name);
  }

  /** @param {Name[]} names @param {string} what for messages */
  bits(names, what) {
    return listOf(names, what).reduce((bits, name) => bits | this.bit(name), 0);
  }
}

/**
 * Names such as `user1` and `user2`, for a run of values.
 * @param {string} stem @param {number} first @param {number} count
 */
export function numbered(stem, first, count) {
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [stem + (i + 1), first + i]));
}
