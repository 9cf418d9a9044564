import { look } from "./actor.js";
import { writeButtons } from "./bridge/buttons.js";
import { listOf, whole } from "./bridge/checks.js";
import { c, check, copy, error, hashText, putList, scoped } from "./bridge/memory.js";
import { Native, innerOf, wrap } from "./bridge/native.js";
import { playerOfId } from "./bridge/values.js";
import { Player, restoreGame, saveGame, startGame } from "./game.js";
import { SURE_MAX_CROWD_PLAYERS } from "./generated/constants.js";
import { SureButtons, SureGame, SureStepResult } from "./generated/layouts.js";
import { readStepResult } from "./generated/readers.js";
import { lineUp } from "./holder.js";
import { withOwnCode } from "./own_code.js";

/** @import { AnyButtons } from "./bridge/buttons.js" */
/** @import { Point } from "./bridge/checks.js" */
/** @import { GameOptions } from "./game.js" */
/** @import { GameHolder, GamePlace } from "./holder.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { World } from "./world.js" */

/** @typedef {GameOptions & {tuning: Tuning, spawn: Point}} PlayerOptions */

/** @param {GameHolder[]} holders @returns {{holders: GameHolder[], players: readonly Player[]}} */
function join(holders) {
  for (const holder of holders) holder.players = holders;
  return { holders, players: Object.freeze(holders.map((holder) => new Player(holder))) };
}

/** @param {Crowd} crowd */
export function holdersOf(crowd) {
  return innerOf(crowd, Crowd).holders;
}

/** @template Item @param {Item[]} items @param {number} players @param {string} name */
function oneEach(items, players, name) {
  if (listOf(items, name).length !== players) {
    throw new RangeError(`expected ${name} for ${players} players, not ${items.length}`);
  }
  return items;
}

/** @param {AnyButtons[]} buttons @param {number} players */
export function putAllButtons(buttons, players) {
  return putList(oneEach(buttons, players, "buttons"), SureButtons.SIZE, writeButtons);
}

/**
 * Changes every player, or none if `work` throws.
 * @template Answer @param {GameHolder[]} holders @param {(places: GamePlace[]) => Answer} work
 */
function changeAll(holders, work) {
  holders[0].checkWritable();
  return scoped(() => {
    const places = holders.map((holder) => holder.open());
    const answer = work(places);
    holders.forEach((holder, player) => holder.keep(places[player]));
    return answer;
  });
}

/**
 * Runs a call that changes the games of a crowd. Its working memory keeps nothing from one call to
 * the next, so each has its own, and a Crowd is a plain value.
 * @template Answer
 * @param {GameHolder[]} holders
 * @param {(crowd: number, games: number, defs: number, places: GamePlace[]) => Answer} work
 */
function together(holders, work) {
  return changeAll(holders, (places) => {
    const { games, defs } = lineUp(places);
    const crowd = check(c.sure_crowd_create(places.length, 0, error));
    try {
      const codes = holders.map(({ options }) => options);
      const answer = withOwnCode(codes, holders[0].used, () => work(crowd, games, defs, places));
      for (const [player, { game }] of places.entries()) {
        copy(game, games + player * SureGame.SIZE, SureGame.SIZE);
      }
      return answer;
    } finally {
      c.sure_crowd_destroy(crowd);
    }
  });
}

/**
 * Several players in one level, who block, stand on, carry and push each other and its crates. Two
 * meet when the `body.mask` of each has one of the other's `layers`.
 * @extends {Native<ReturnType<typeof join>>}
 */
export class Crowd extends Native {
  /**
   * @param {World} world
   * @param {PlayerOptions[]} players a move may run more than once in a tick; the last run counts
   */
  constructor(world, players) {
    whole(listOf(players, "players").length, "the number of players", 1, SURE_MAX_CROWD_PLAYERS);
    super(join(players.map(({ tuning, spawn, ...rest }) => startGame(world, tuning, spawn, rest))));
    together(holdersOf(this),
      (crowd, games, defs) => check(c.sure_crowd_init(crowd, games, defs, error)));
  }

  /** Each has its own hero. They share the tick, the things, the flags and `own`. */
  get players() {
    return innerOf(this, Crowd).players;
  }

  get world() {
    return this.players[0].world;
  }

  /** Steps so far. */
  get tick() {
    return this.players[0].tick;
  }

  /**
   * Runs the next tick, and returns each player's result.
   * @param {AnyButtons[]} buttons one each
   */
  step(buttons) {
    return together(holdersOf(this), (crowd, games, defs, places) => {
      const first = c.sure_crowd_step(crowd, games, defs, putAllButtons(buttons, places.length));
      return places.map(({ result }, player) => {
        copy(result, first + player * SureStepResult.SIZE, SureStepResult.SIZE);
        return readStepResult(result);
      });
    });
  }

  /** Starts a player afresh at its last checkpoint. @param {number} player from 0 */
  respawn(player) {
    whole(player, "player", 0, this.players.length - 1);
    together(holdersOf(this),
      (crowd, games, defs) => c.sure_crowd_respawn(crowd, games, defs, player));
  }

  /**
   * The number of the player that the id of a contact or a floor stands for, or -1.
   * @param {number} id
   */
  player(id) {
    return playerOfId(id);
  }

  /** 16 hex digits, the same on every machine. */
  hash() {
    return scoped(() => {
      const places = holdersOf(this).map((holder) => holder.open());
      return hashText(c.sure_crowd_hash(lineUp(places).games, places.length));
    });
  }

  /** The portable bytes of each player, as Game saves them. @returns {Uint8Array[]} */
  save() {
    return holdersOf(this).map((holder) => look(holder, saveGame));
  }

  /** @param {Uint8Array[]} saved from `save` */
  restore(saved) {
    changeAll(holdersOf(this), (places) => {
      oneEach(saved, places.length, "bytes");
      places.forEach((place, player) => restoreGame(place, saved[player]));
    });
  }

  /** A copy in the same world that steps on its own: all that rollback needs. @returns {Crowd} */
  clone() {
    return wrap(Crowd, join(holdersOf(this).map((holder) => holder.clone())));
  }
}
