// What a search and a follower both have: a game's world, rules and own code, kept between calls.
import { look } from "../actor.js";
import { callback, withHandlers } from "../bridge/callbacks.js";
import { checkCallback, whole } from "../bridge/checks.js";
import { allocate, c, check, copy, reserveZeros, scoped, set32 } from "../bridge/memory.js";
import { Handle, innerOf } from "../bridge/native.js";
import { applyOptions } from "../bridge/options.js";
import { Player } from "../game.js";
import { SureGameDef, SurePlayDef, SureRules, SureStepResult } from "../generated/layouts.js";
import { PLAY_OPTIONS } from "../generated/options.js";
import { lendGame, ownHandlers } from "../own_code.js";

/** @import { Handlers } from "../bridge/callbacks.js" */
/** @import { GameState } from "../game_state.js" */
/** @import { GamePlace } from "../holder.js" */

/**
 * `buttons` are those that may be pressed. The `user` ones are tried only with a move or a rule of
 * your own, and leaving out those that it does not read makes the search faster.
 *
 * `key` sums up what matters of `own` and `user`, as a whole number. States with the same sum may
 * be searched as one, so leave out scores, and round timers. Without it, every number counts.
 * @typedef {import("../generated/options.js").PlayOptions & {key?: (game: GameState) => number}}
 *   PlayOptions
 */

export const PLAY_OPTION_NAMES = [...Object.keys(PLAY_OPTIONS), "key"];

// The rules, and a def that points to them, outlast the call that they were copied in.
const DEF = SureRules.SIZE;

/** @param {number} kept @param {(pointer: number) => void} destroy */
function destructor(kept, destroy) {
  return (/** @type {number} */ pointer) => {
    destroy(pointer);
    c.free(kept);
  };
}

/**
 * Sets a SurePlayDef's own options.
 * @param {number} at @param {PlayOptions} options
 */
export function writePlay(at, { buttons, key }) {
  applyOptions(at, PLAY_OPTIONS, { buttons });
  if (key) set32(at + SurePlayDef.key, callback("SurePlayKeyFn"));
}

/** A SurePlayKeyFn. @param {number} game @param {number} def @param {PlayOptions["key"]} key */
function keyOf(game, def, key) {
  const sum = scoped(() => lendGame(game, def, reserveZeros(SureStepResult.SIZE),
    (lent) => whole(key?.(lent), "a key", Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)));
  return BigInt(sum ?? 0);
}

/** A search or a follower in C, with all that it needs between calls. */
export class Play {
  #kept;
  /** @type {Handlers} */
  #handlers;

  /**
   * @param {string} what @param {Player} game @param {PlayOptions} options
   * @param {(gameDef: number, place: GamePlace) => number} create
   * @param {(pointer: number) => void} destroy
   */
  constructor(what, game, { key }, create, destroy) {
    checkCallback(key, "key");
    const holder = innerOf(game, Player);
    this.world = holder.handle;
    this.#kept = allocate(DEF + SureGameDef.SIZE);
    this.#handlers = {
      ...ownHandlers([holder.options]),
      SurePlayKeyFn: (state) => keyOf(state, this.#kept + DEF, key),
    };
    let pointer = 0;
    const free = destructor(this.#kept, destroy);
    try {
      look(holder, (place) => withHandlers(this.#handlers, [this.world], () => {
        this.takeRules(place);
        copy(this.#kept + DEF, place.def, SureGameDef.SIZE);
        set32(this.#kept + DEF + SureGameDef.rules, this.#kept);
        pointer = check(create(this.#kept + DEF, place));
      }));
    } catch (failure) {
      free(pointer);
      throw failure;
    }
    this.handle = new Handle(what, pointer, free);
  }

  /** @param {GamePlace} place */
  takeRules({ rules }) {
    copy(this.#kept, rules, SureRules.SIZE);
  }

  /**
   * Runs a call that may step the game.
   * @template Answer @param {(pointer: number) => Answer} work
   */
  run(work) {
    const pointer = this.handle.write();
    this.world.read();
    const used = [this.handle, this.world];
    return withHandlers(this.#handlers, used, () => work(pointer));
  }
}
