import { readButtons } from "../bridge/buttons.js";
import { check, error, reserve } from "../bridge/memory.js";
import { innerOf } from "../bridge/native.js";
import { applyOptions } from "../bridge/options.js";
import { putRect, returned } from "../bridge/values.js";
import { Player } from "../game.js";
import { SureButtons, SureFollowerDef } from "../generated/layouts.js";
import { FOLLOWER_STATUS_NAMES } from "../generated/names.js";
import { FOLLOWER_OPTIONS } from "../generated/options.js";
import { reach } from "./load.js";
import { PLAY_OPTION_NAMES, Play, writePlay } from "./play.js";

/** @import { Rect } from "../bridge/checks.js" */
/** @import { PlayOptions } from "./play.js" */

/**
 * They start at 5,000 steps a tick and 200,000 a plan, in 64 MB.
 * @typedef {import("../generated/options.js").FollowerOptions & PlayOptions} FollowerOptions
 */

/** @param {number} follower */
function destroy(follower) {
  reach.sure_follower_destroy(follower);
}

/**
 * Chooses buttons for a hero that the computer controls, by a search that is spread over frames.
 * You step the game with them, as for a player. The world may change between any two calls.
 */
export class Follower {
  #play;

  /**
   * @param {Player} game it plans in this one's world, with its move and rule
   * @param {FollowerOptions} [options]
   */
  constructor(game, options = {}) {
    this.#play = new Play("Follower", game, options, (gameDef) => {
      const def = reserve(SureFollowerDef.SIZE);
      reach.sure_follower_def_default(def, gameDef);
      applyOptions(def, FOLLOWER_OPTIONS, options, PLAY_OPTION_NAMES);
      writePlay(def + SureFollowerDef.play, options);
      return reach.sure_follower_create(def, error);
    }, destroy);
  }

  /**
   * Asks for a route that ends on a floor or a ladder in an area, which may move on every tick.
   * @param {Rect} area
   */
  go(area) {
    this.#play.run((follower) => check(reach.sure_follower_go(follower, putRect(area), error)));
  }

  /**
   * Plans a little, and returns what to hold in the game's next step. Call it once a tick.
   * @param {Player} game
   */
  buttons(game) {
    const holder = innerOf(game, Player);
    if (holder.handle !== this.#play.world) throw new RangeError("the game is in another world");
    return this.#play.run((follower) => {
      const place = holder.open();
      this.#play.takeRules(place);
      return returned(SureButtons.SIZE, readButtons,
        (at) => reach.sure_follower_buttons(at, follower, place.game, 0));
    });
  }

  /** What it was doing in the last call to `buttons`. `idle` is there, or with nowhere to go. */
  get status() {
    return FOLLOWER_STATUS_NAMES.name(reach.sure_follower_status(this.#play.handle.read()));
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    this.#play.handle.dispose();
  }
}
