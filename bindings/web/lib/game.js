import { change, look } from "./actor.js";
import { putButtons } from "./bridge/buttons.js";
import { bytesOf } from "./bridge/checks.js";
import { c, check, copy, error, hashText, putBytes, written } from "./bridge/memory.js";
import { ownInner, wrap } from "./bridge/native.js";
import { applyOptions } from "./bridge/options.js";
import { putPoint, readPoint } from "./bridge/values.js";
import { GameState } from "./game_state.js";
import { SureGame, SureGameDef } from "./generated/layouts.js";
import { GAME_OPTIONS } from "./generated/options.js";
import { readStepResult } from "./generated/readers.js";
import { GameHolder, clearResult, prepareRules } from "./holder.js";
import { checkOwnCode, connectOwnCode, withOwnCode } from "./own_code.js";

/** @import { AnyButtons } from "./bridge/buttons.js" */
/** @import { Point } from "./bridge/checks.js" */
/** @import { GamePlace } from "./holder.js" */
/** @import { OwnCode } from "./own_code.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { World } from "./world.js" */

/**
 * Past the side that its gravity points to, the hero has fallen out of the level. The sides default
 * to the bounds of the world, or of its Level.
 * @typedef {import("./generated/options.js").GameOptions & OwnCode} GameOptions
 */

/**
 * A game at tick 0.
 * @param {World} world @param {Tuning} tuning @param {Point} spawn @param {GameOptions} options
 */
export function startGame(world, tuning, spawn, options) {
  checkOwnCode(options);
  const holder = new GameHolder(world, { ...options });
  const { handle } = holder;
  change(holder, (place) => {
    const { game, def, rules } = place;
    prepareRules(place, tuning, handle);
    if (handle.level) c.sure_level_game_def(def, handle.level, rules, putPoint(spawn));
    else c.sure_game_def_default(def, rules, handle.read(), putPoint(spawn));
    applyOptions(def, GAME_OPTIONS, options, ["move", "stages", "rule"]);
    connectOwnCode(def, options);
    c.sure_game_init(game, def);
  });
  return holder;
}

/** @param {GamePlace} place */
export function saveGame({ game }) {
  return written((...room) => c.sure_game_save(game, ...room));
}

/** @param {GamePlace} place @param {Uint8Array} bytes */
export function restoreGame(place, bytes) {
  check(c.sure_game_restore(place.game, putBytes(bytesOf(bytes)), bytes.length, error));
  clearResult(place);
}

/**
 * A Game, or one player of a Crowd.
 * @extends {GameState<GameHolder>}
 */
export class Player extends GameState {
  get world() {
    return ownInner(this).world;
  }

  /**
   * Takes another tuning from the next step on. A replay cannot record that.
   * @param {Tuning} tuning
   */
  tune(tuning) {
    const holder = ownInner(this);
    change(holder, (place) => prepareRules(place, tuning, holder.handle));
  }
}

/** @param {object} prototype @param {string} name of one of its getters */
function enumerable(prototype, name) {
  return { ...Object.getOwnPropertyDescriptor(prototype, name), enumerable: true };
}

// These are a Game's own properties, so that a spread, JSON and Object.keys have them.
const FIELDS = {
  world: enumerable(Player.prototype, "world"),
  hero: enumerable(GameState.prototype, "hero"),
  tick: enumerable(GameState.prototype, "tick"),
};

/** @param {GameHolder} holder */
function gameOf(holder) {
  return Object.defineProperties(wrap(Game, holder), FIELDS);
}

/** A hero in a level, with its things, hazards, checkpoints, goals and respawning. */
export class Game extends Player {
  /**
   * @param {World} world
   * @param {Tuning} tuning it is copied; see `tune`
   * @param {Point} spawn
   * @param {GameOptions} [options]
   */
  constructor(world, tuning, spawn, options = {}) {
    super(startGame(world, tuning, spawn, options));
    Object.defineProperties(this, FIELDS);
  }

  /** Runs the next tick. @param {AnyButtons} [buttons] */
  step(buttons = {}) {
    const holder = ownInner(this);
    return change(holder, ({ game, def, result }) => {
      withOwnCode([holder.options], holder.used,
        () => c.sure_game_step(game, def, putButtons(buttons), result));
      return readStepResult(result);
    });
  }

  /** Starts the hero afresh at the last checkpoint, as a hazard does. */
  respawn() {
    const holder = ownInner(this);
    change(holder, ({ game, def }) =>
      withOwnCode([holder.options], holder.used, () => c.sure_game_respawn(game, def)));
  }

  /** 16 hex digits, the same on every machine. */
  hash() {
    return look(ownInner(this), ({ game }) => hashText(c.sure_game_hash(game)));
  }

  /**
   * Its state as portable bytes, which later releases read too. The tuning is not in them.
   * @returns {Uint8Array}
   */
  save() {
    return look(ownInner(this), saveGame);
  }

  /** @param {Uint8Array} bytes from `save`, in the same level */
  restore(bytes) {
    change(ownInner(this), (place) => restoreGame(place, bytes));
  }

  /** A copy in the same world that steps on its own: all that rollback needs. @returns {Game} */
  clone() {
    return gameOf(ownInner(this).clone());
  }

  /**
   * A copy in a world that is an edit of this one. Flags go by their names, and things by their
   * kind and place.
   * @param {World} world @returns {Game}
   */
  carryOver(world) {
    const from = ownInner(this);
    return look(from, (old) => {
      const spawn = readPoint(old.def + SureGameDef.spawn);
      const to = startGame(world, this.tuning, spawn, from.options);
      change(to, ({ game }) => {
        copy(game, old.game, SureGame.SIZE);
        c.sure_game_carry_over(game, from.handle.read(), to.handle.read());
      });
      return gameOf(to);
    });
  }
}
