import { SteppedActor, change, look, numberAt } from "./actor.js";
import { attempt, callback, withHandlers } from "./bridge/callbacks.js";
import { checkCallback, finite, known, whole } from "./bridge/checks.js";
import { c, i32, putText, reserve, set32, set8, setF64, u32 } from "./bridge/memory.js";
import { ownInner } from "./bridge/native.js";
import {
  putFeet, putId, putRect, readId, readPoint, readRect, returned, writePoint, writeRect,
} from "./bridge/values.js";
import { SureGame, SureLevelState, SurePose, SureThingState } from "./generated/layouts.js";
import { readPose, readThingState } from "./generated/readers.js";
import { readHero } from "./hero.js";
import { WorldView } from "./queries.js";

/** @import { Point, Rect } from "./bridge/checks.js" */
/** @import { Pose } from "./generated/readers.js" */
/** @import { AnyGameHolder, GamePlace } from "./holder.js" */

/**
 * @typedef {object} DrawThingsOptions
 * @property {number} [alpha] The clock's; 1.
 * @property {number} [tileSize] The px of a tile, which sets the size of their pixels; 16.
 * @property {(id: number) => boolean} [hasArt] Whether you draw a thing yourself.
 */

/** @param {GameState<any>} game @returns {AnyGameHolder} */
function holderOf(game) {
  return ownInner(game);
}

/** The moment that a picture shows. @param {GamePlace} place @param {number} alpha the clock's */
export function momentOf({ tick }, alpha) {
  return Math.max(0, tick - 1 + finite(alpha, "alpha"));
}

/**
 * Changes what the players of a level share, for each of them.
 * @template Answer @param {GameState<any>} game @param {(place: GamePlace) => Answer} work
 */
function changeShared(game, work) {
  return holderOf(game).players.map((player) => change(player, work))[0];
}

/** @param {number} game @param {number} index */
function ownAt(game, index) {
  return numberAt(game + SureGame.own, SureGame.OWN_LENGTH, index);
}

/**
 * A hero and what has become of its level: a Game, a player of a Crowd, or what a rule is given.
 * @template {AnyGameHolder} [Inner=AnyGameHolder]
 * @extends {SteppedActor<Inner>}
 */
export class GameState extends SteppedActor {
  /** A new object after each step, so an old one can be kept to interpolate from. */
  get hero() {
    const holder = holderOf(this);
    return (holder.hero ??= look(holder, readHero));
  }

  /** Steps so far. */
  get tick() {
    return look(holderOf(this), ({ tick }) => tick);
  }

  /** How many have been taken. */
  get pickups() {
    return look(holderOf(this), ({ game }) => u32(game + SureGame.level + SureLevelState.pickups));
  }

  /** Where the hero comes back: the spawn, or the last checkpoint. */
  get checkpoint() {
    return look(holderOf(this), ({ game }) => readPoint(game + SureGame.respawn));
  }

  set checkpoint(feet) {
    change(holderOf(this),
      ({ game }) => writePoint(game + SureGame.respawn, readPoint(putFeet(feet))));
  }

  /**
   * The world as the game has left it, for queries: a door that is open and a pickup that is taken
   * are not in it, and a crate is where it has got to.
   * @returns {WorldView}
   */
  get view() {
    const holder = holderOf(this);
    return new WorldView({ read: () => holder.open().world, now: () => this.tick });
  }

  /** Whether a flag is set. `all` is set once every pickup is taken. @param {string} name */
  flag(name) {
    return look(holderOf(this),
      ({ game, def }) => Boolean(c.sure_game_flag(game, def, putText(name, "name"))));
  }

  /** Returns false for `all`, and for a flag that no thing names. @param {string} name */
  setFlag(name, value = true) {
    return changeShared(this, ({ game, def }) =>
      Boolean(c.sure_game_set_flag(game, def, putText(name, "name"), Boolean(value))));
  }

  /**
   * One of 32 whole numbers for a rule of your own. They start at 0, and are saved and hashed.
   * @param {number} index from 0
   */
  own(index) {
    return look(holderOf(this), ({ game }) => i32(ownAt(game, index)));
  }

  /** @param {number} index @param {number} value */
  setOwn(index, value) {
    changeShared(this, ({ game }) => set32(ownAt(game, index), whole(value, "value")));
  }

  /** What has become of a thing. @param {number} id */
  thing(id) {
    return look(holderOf(this), ({ game, def }) => returned(SureThingState.SIZE, readThingState,
      (at) => c.sure_game_thing(at, game, def, putId(id))));
  }

  /**
   * How far a shape is now from where it was placed. Only a game knows that of a crate.
   * @param {number} id @returns {Point}
   */
  offset(id) {
    return this.view.offset(id);
  }

  /**
   * Takes the picture of a thing, or of any shape that moves, from where it was placed to where it
   * is. A crumble shakes and an enemy faces its way. Null when the thing is not there.
   * @param {number} id
   * @param {{destination: Rect, flipX?: boolean, rotation?: number}} placed
   * @param {number} [alpha] the clock's
   * @returns {Pose | null}
   */
  pose(id, { destination, flipX = false, rotation = 0 }, alpha = 1) {
    return look(holderOf(this), (place) => {
      const pose = reserve(SurePose.SIZE);
      writeRect(pose + SurePose.destination, destination);
      set8(pose + SurePose.flip_x, Number(Boolean(flipX)));
      setF64(pose + SurePose.rotation, finite(rotation, "rotation"));
      const moment = momentOf(place, alpha);
      const isThere = c.sure_thing_pose(place.game, place.def, putId(id), moment, pose);
      return isThere ? readPose(pose) : null;
    });
  }

  /**
   * The rectangles to fill, in order, that draw the things in an area as the program does.
   * @param {Rect} area @param {DrawThingsOptions} [options]
   * @returns {(Rect & {color: number})[]} colours are 0xRRGGBBAA
   */
  drawThings(area, options = {}) {
    const { alpha = 1, tileSize = 16, hasArt } = known(options, ["alpha", "tileSize", "hasArt"]);
    checkCallback(hasArt, "hasArt");
    /** @type {(Rect & {color: number})[]} */
    const fills = [];
    /** @type {import("./bridge/callbacks.js").Handlers} */
    const handlers = {
      SureHasArtFn: (thing) => Boolean(attempt(() => hasArt?.(readId(thing)))),
      SureFillFn: (rect, color) => fills.push({ ...readRect(rect), color: color >>> 0 }),
    };
    const holder = holderOf(this);
    look(holder, (place) => withHandlers(handlers, holder.used, () =>
      c.sure_things_draw(place.game, place.def, putRect(area), momentOf(place, alpha),
        finite(tileSize, "tileSize"), callback("SureHasArtFn"), callback("SureFillFn"), 0)));
    return fills;
  }
}
