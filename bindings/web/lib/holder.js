// Where a hero's state is between calls, and how C gets to see it.
//
// Characters and games are plain values, so their bytes live on JavaScript's heap and need no
// freeing. A call copies them to scratch memory, and copies them back only if nothing has thrown.
import {
  c, check, copy, error, heap, i64, putBytes, putList, reserve, set32, takeBytes,
} from "./bridge/memory.js";
import { checkUnused } from "./bridge/native.js";
import {
  SureCharacter, SureGame, SureGameDef, SureRules, SureStepResult, SureWorldView,
} from "./generated/layouts.js";
import { readHero } from "./hero.js";
import { putTuning } from "./tuning.js";
import { handleOf } from "./world.js";

/** @import { Used } from "./bridge/callbacks.js" */
/** @import { GameOptions } from "./game.js" */
/** @import { Hero } from "./hero.js" */
/** @import { OwnCode } from "./own_code.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { World, WorldHandle } from "./world.js" */

/**
 * The addresses of a hero's structs, until the scope ends. `world` is the one that the hero meets,
 * and `tick` the one that it is at.
 * @typedef {Readonly<Record<"hero" | "rules" | "result" | "world" | "tick", number>>} Place
 */

/** @typedef {Place & Readonly<Record<"game" | "def", number>>} GamePlace */

/**
 * `keep` takes in the changes that were made at a place.
 * @template {Place} [Where=Place]
 * @typedef {{open(): Where, checkWritable(): void, keep(place: Where): void}} Holder
 */

/**
 * `players` are all who share its level, itself included. `hero` keeps a copy until a change.
 * `used` is what must stay as it is while C runs the user's code for it.
 * @typedef {Holder<GamePlace>
 *   & {players: Holder<GamePlace>[], hero: Hero | undefined, used: Used[]}} AnyGameHolder
 */

const ALIGNMENT = 8;

/** @param {number} offset */
const aligned = (offset) => Math.ceil(offset / ALIGNMENT) * ALIGNMENT;

// The bytes are the rules, the last step's result, and a SureCharacter or else a SureGame and a
// def.
const RESULT = aligned(SureRules.SIZE);
const STATE = aligned(RESULT + SureStepResult.SIZE);
const DEF = aligned(STATE + SureGame.SIZE);

/** @param {Place} place @param {Tuning} tuning @param {WorldHandle} world */
export function prepareRules({ rules }, tuning, world) {
  const tickRate = c.sure_world_tick_rate(world.read());
  check(c.sure_rules_prepare(rules, putTuning(tuning), tickRate, error));
}

/** Forgets the last step, when the state is no longer the one that it made. @param {Place} place */
export function clearResult({ result }) {
  heap().fill(0, result, result + SureStepResult.SIZE);
}

/**
 * The arrays that a crowd's functions take. Each def's context is its player's number.
 * @param {GamePlace[]} places
 */
export function lineUp(places) {
  const games = putList(places, SureGame.SIZE, (at, { game }) => copy(at, game, SureGame.SIZE));
  const defs = putList(places, SureGameDef.SIZE, (at, { def }) => copy(at, def, SureGameDef.SIZE));
  for (const player of places.keys()) {
    set32(defs + player * SureGameDef.SIZE + SureGameDef.context, player);
  }
  return { games, defs };
}

/** A copy in scratch memory of the bytes that a holder keeps. */
class StoredPlace {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.rules = putBytes(bytes);
    this.result = this.rules + RESULT;
    this.hero = this.rules + STATE;
  }
}

class CharacterPlace extends StoredPlace {
  /** @param {CharacterHolder} holder */
  constructor(holder) {
    super(holder.bytes);
    this.holder = holder;
  }

  get world() {
    return this.holder.handle.read();
  }

  get tick() {
    return this.holder.owner.tick;
  }
}

class StoredGamePlace extends StoredPlace {
  /** @param {GameHolder} holder */
  constructor(holder) {
    super(holder.bytes);
    this.holder = holder;
    this.game = this.hero - SureGame.hero;
  }

  /** Its pointers are stale between calls, so this mends them. */
  get def() {
    const def = this.rules + DEF;
    set32(def + SureGameDef.rules, this.rules);
    set32(def + SureGameDef.world, this.holder.handle.read());
    return def;
  }

  get world() {
    const { players } = this.holder;
    const view = reserve(SureWorldView.SIZE);
    if (players.length === 1) return c.sure_game_view(this.game, this.def, view);
    const { games, defs } = lineUp(players.map((player) => player.open()));
    return c.sure_crowd_view(games, defs, players.length, view);
  }

  get tick() {
    return i64(this.game + SureGame.tick);
  }
}

/** The state of a Character. */
export class CharacterHolder {
  /** How many of its steps are running the user's code. */
  uses = 0;
  /** The Character itself, which has the tick, and whose other fields follow the state. */
  owner = { tick: 0 };

  /** @param {World} world @param {OwnCode} code @param {Uint8Array} bytes */
  constructor(world, code, bytes = new Uint8Array(STATE + SureCharacter.SIZE)) {
    this.world = world;
    this.handle = handleOf(world);
    this.code = code;
    this.bytes = bytes;
  }

  /** @returns {Place} */
  open() {
    return new CharacterPlace(this);
  }

  checkWritable() {
    checkUnused(this, "Character");
  }

  /** @param {Place} place */
  keep(place) {
    takeBytes(this.bytes, place.rules);
    Object.assign(this.owner, readHero(place));
  }
}

/** The state of a Game, or of one player of a Crowd. */
export class GameHolder {
  /** How many of its steps are running the user's code. */
  uses = 0;
  /** @type {GameHolder[]} */
  players = [this];
  /** @type {Hero | undefined} */
  hero;

  /** @param {World} world @param {GameOptions} options @param {Uint8Array} bytes */
  constructor(world, options, bytes = new Uint8Array(DEF + SureGameDef.SIZE)) {
    this.world = world;
    this.handle = handleOf(world);
    this.options = options;
    this.bytes = bytes;
  }

  /** @returns {Used[]} */
  get used() {
    return [this.handle, ...this.players];
  }

  /** @returns {GamePlace} */
  open() {
    return new StoredGamePlace(this);
  }

  checkWritable() {
    checkUnused(this, "Game");
  }

  /** @param {GamePlace} place */
  keep(place) {
    takeBytes(this.bytes, place.rules);
    this.hero = undefined;
  }

  clone() {
    return new GameHolder(this.world, this.options, this.bytes.slice());
  }
}

/**
 * State that C lends to a callback. It is changed where it is, and only until `end`.
 * @template {Place} Where
 */
export class LentHolder {
  /** @type {Where | undefined} */
  #place;
  players = [this];
  /** Nothing, since the call that lends it has seen to that. @type {Used[]} */
  used = [];
  /** @type {Hero | undefined} */
  hero;

  /** @param {Where} place */
  constructor(place) {
    this.#place = place;
  }

  open() {
    if (!this.#place) throw new Error("a step or a rule's game lasts only until your code returns");
    return this.#place;
  }

  checkWritable() {}

  keep() {
    this.hero = undefined;
  }

  end() {
    this.#place = undefined;
  }
}
