import { Handle, call, innards, native, release } from "./bridge.js";
import { packButtons, unpackButtons } from "./buttons.js";
import { bytesOf, textOf, tickOf } from "./checks.js";
import { Game } from "./game.js";
import { Tuning } from "./tuning.js";
import { World } from "./world.js";

/** @import { Buttons } from "./buttons.js" */
/** @import { Point } from "./checks.js" */

/**
 * @typedef {object} ReplayHeader
 * @property {string} level its name, for people
 * @property {string} options how the level was loaded
 * @property {Point} spawn
 * @property {number} tickRate
 * @property {Tuning} tuning
 */

/** An input script or a replay, in the format of the `surefoot` program. */
export class Replay {
  /** What `begin` has made, on its way to the constructor. */
  static #begun = 0;

  /**
   * Reads a script or a replay.
   * @param {string} text
   * @param {string} [name] for messages, such as the file's
   */
  constructor(text, name = "replay") {
    const bytes = bytesOf(new TextEncoder().encode(textOf(text, "text")));
    const pointer = Replay.#begun || call("replay_parse", ...bytes, textOf(name, "name"));
    Replay.#begun = 0;
    innards.set(this, new Handle("Replay", pointer, "replay_destroy"));
  }

  get #self() {
    return native(this, Replay);
  }

  /**
   * An empty replay of a game that is about to start.
   * @param {Game} game
   * @param {{level?: string, options?: string}} [notes] as in ReplayHeader
   */
  static begin(game, { level = "", options = "" } = {}) {
    Replay.#begun = call("replay_create", native(game, Game), native(game.world, World),
      textOf(level, "level"), textOf(options, "options"));
    return new Replay("");
  }

  /** Null for a script. @returns {ReplayHeader | null} */
  get header() {
    const header = call("replay_header", this.#self);
    if (!header) return null;
    const tuning = new Tuning();
    innards.set(tuning, header.tuning);
    return { ...header, tuning };
  }

  /** In ticks. @returns {number} */
  get length() {
    return call("replay_length", this.#self);
  }

  /** What is held during a step, counted from 1. @param {number} tick */
  buttons(tick) {
    return unpackButtons(call("replay_buttons", this.#self, tickOf(tick)));
  }

  /** The buttons of each tick in turn. */
  *[Symbol.iterator]() {
    for (let tick = 1; tick <= this.length; tick++) yield this.buttons(tick);
  }

  /** Records the step that `game` has just made. @param {Buttons} buttons @param {Game} game */
  record(buttons, game) {
    call("replay_record", this.#self, ...packButtons(buttons), native(game, Game));
  }

  /** Call it after each step: it throws a `mismatch` if the game has strayed. @param {Game} game */
  check(game) {
    call("replay_check", this.#self, native(game, Game));
  }

  /**
   * Runs the whole replay, and throws a `mismatch` unless it comes out as it was recorded.
   * @param {World} world
   * @param {import("./game.js").Sides} [options] as for Game
   */
  verify(world, options) {
    const { header } = this;
    if (!header) throw new Error("this is an input script, which has no outcome to verify");
    const game = new Game(world, header.tuning, header.spawn, options);
    call("replay_verify", this.#self, native(game, Game), native(world, World));
  }

  /** @returns {string} */
  toString() {
    return call("replay_write", this.#self);
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    release(this);
  }
}
