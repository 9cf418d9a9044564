// What outlasts a reload: the player's tuning and finished run. A browser may deny storage or have
// none left, and then they last as long as the page does.

/** @import { Baked } from "./core.js" */

/** FNV-1a, to tell one export from another. @param {string} text */
function stampOf(text) {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

export class Keeper {
  #prefix;
  #stamp;

  /** @param {Baked} baked */
  constructor({ name, scale, sent, files, deflated }) {
    // Pages in folders, or on one host, may all share a storage.
    this.#prefix = `surefoot ${location.pathname} ${name}`;
    this.#stamp = stampOf(JSON.stringify([scale, sent, files.character, deflated]));
  }

  /** Undefined unless this very export kept it. @param {string} name */
  get(name) {
    try {
      const kept = JSON.parse(localStorage.getItem(`${this.#prefix} ${name}`) ?? "{}");
      return kept.stamp === this.#stamp ? kept.value : undefined;
    } catch {
      return undefined;
    }
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    try {
      const kept = JSON.stringify({ stamp: this.#stamp, value });
      localStorage.setItem(`${this.#prefix} ${name}`, kept);
    } catch {
      // There is nothing that the player could do about it.
    }
  }
}
