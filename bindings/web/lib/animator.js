import { Handle, call, innards, native, release } from "./bridge.js";
import { bytesOf, choice, finite, textOf, whole } from "./checks.js";

const CLIP_ORDERS = /** @type {const} */ (["forward", "reverse", "pingpong", "pingpong_reverse"]);

/**
 * @typedef {object} Clip a named run of frames
 * @property {string} name
 * @property {number} first
 * @property {number} count
 * @property {(typeof CLIP_ORDERS)[number]} [order]
 * @property {number} [repeat] passes before it rests; 0, the default, loops for ever
 */

/**
 * Says which frame of a sheet to draw.
 * @template {{duration: number}} Frame your own description of a frame; the duration is in seconds
 */
export class Animator {
  #frames;

  /** @param {Frame[]} frames @param {Clip[]} clips */
  constructor(frames, clips) {
    this.#frames = [...frames];
    const durations = Float64Array.from(frames, (frame) => finite(frame.duration, "duration"));
    const numbers = clips.flatMap(({ first, count, order = "forward", repeat = 0 }) => [
      whole(first, "first", 0, durations.length - 1),
      whole(count, "count", 1, durations.length - first),
      choice(order, CLIP_ORDERS),
      whole(repeat, "repeat", 0),
    ]);
    const names = clips.map(({ name }) => textOf(name, "name").replaceAll("\0", "") + "\0");
    const pointer = call("animator_create", durations, durations.length, Int32Array.from(numbers),
      numbers.length / 4, ...bytesOf(new TextEncoder().encode(names.join(""))));
    innards.set(this, new Handle("Animator", pointer, "free"));
  }

  get #self() {
    return native(this, Animator);
  }

  /**
   * Starts the clip that best fits a name, such as a hero's state, unless it is playing.
   * @param {string} name
   */
  play(name) {
    call("animator_play", this.#self, textOf(name, "name"));
  }

  /** @param {number} seconds */
  advance(seconds) {
    call("animator_advance", this.#self, finite(seconds, "seconds"));
  }

  /** @returns {Frame | undefined} */
  get frame() {
    return this.#frames[call("animator_frame", this.#self)];
  }

  /** Whether a clip that does not loop has played to its end. */
  get finished() {
    return Boolean(call("animator_finished", this.#self));
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    release(this);
  }
}
