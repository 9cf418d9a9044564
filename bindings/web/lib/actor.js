import { gather } from "./bridge/callbacks.js";
import { finite, tickOf, whole, within } from "./bridge/checks.js";
import { SurefootError } from "./bridge/error.js";
import { c, found, i32, scoped, set32, set8 } from "./bridge/memory.js";
import { Native, ownInner } from "./bridge/native.js";
import { putPoint, readLine, writePoint } from "./bridge/values.js";
import { SURE_MAX_SPEED } from "./generated/constants.js";
import {
  SureBody, SureCharacter, SureMover, SureRules, SureStepResult, SureZoneTouch,
} from "./generated/layouts.js";
import { GRAVITY_NAMES } from "./generated/names.js";
import { readBodyDef, readCharacterData, readZoneTouch } from "./generated/readers.js";
import { readTuning } from "./tuning.js";

/** @import { Point } from "./bridge/checks.js" */
/** @import { Line } from "./bridge/values.js" */
/** @import { Gravity } from "./generated/names.js" */
/** @import { Holder, Place } from "./holder.js" */

/**
 * Lets C read a hero's state.
 * @template {Place} Where @template Answer
 * @param {Holder<Where>} holder @param {(place: Where) => Answer} work
 */
export function look(holder, work) {
  return scoped(() => work(holder.open()));
}

/**
 * Lets C change it. It stays as it was if `work` throws.
 * @template {Place} Where @template Answer
 * @param {Holder<Where>} holder @param {(place: Where) => Answer} work
 */
export function change(holder, work) {
  holder.checkWritable();
  return scoped(() => {
    const place = holder.open();
    const answer = work(place);
    holder.keep(place);
    return answer;
  });
}

/**
 * The address of one of an array's 32-bit numbers.
 * @param {number} first @param {number} count @param {number} index
 */
export function numberAt(first, count, index) {
  return first + whole(index, "index", 0, count - 1) * Int32Array.BYTES_PER_ELEMENT;
}

/**
 * Every shape and cell of a zone that a move touched.
 * @param {number} move @param {number} world @param {number} tick
 */
export function zonesOfMove(move, world, tick) {
  return found(SureZoneTouch.SIZE, readZoneTouch,
    (...room) => c.sure_move_zones(move, world, tickOf(tick), ...room));
}

/** @param {Actor<any>} actor @returns {Holder} */
function holderOf(actor) {
  return ownInner(actor);
}

/** @param {number} hero @param {number} index */
function userAt(hero, index) {
  return numberAt(hero + SureCharacter.user, SureCharacter.USER_LENGTH, index);
}

/** @param {number} accepted */
function checkPush(accepted) {
  if (!accepted) throw new SurefootError("the velocity is past the greatest speed", "argument", 0);
}

/**
 * What can be done to a hero, whether it is a Character, in a Game or in the middle of a step. A
 * replay records only buttons: to have one confirm a change, make it in a move or a rule.
 * @template {Holder<any>} Inner
 * @extends {Native<Inner>}
 */
export class Actor extends Native {
  /** A copy of the tuning that it has. */
  get tuning() {
    return look(holderOf(this), ({ rules }) => readTuning(rules + SureRules.tuning));
  }

  /** Its body as it is now, standing or crouched, for queries such as `castBody`. */
  get body() {
    return look(holderOf(this),
      ({ hero, rules }) => readBodyDef(c.sure_character_body(hero, rules) + SureBody.def));
  }

  /** All of its state, such as its timers and the floor that it stands on. */
  details() {
    return look(holderOf(this), ({ hero }) => readCharacterData(hero));
  }

  /** Adds a velocity that running does not erase, such as knockback. @param {Point} velocity */
  impulse(velocity) {
    change(holderOf(this),
      ({ hero }) => checkPush(c.sure_character_impulse(hero, putPoint(velocity))));
  }

  /** Like `impulse`, but replaces the whole velocity, as a spring does. @param {Point} velocity */
  launch(velocity) {
    change(holderOf(this),
      ({ hero }) => checkPush(c.sure_character_launch(hero, putPoint(velocity))));
  }

  /** Sets the velocity, which running and gravity then go on from. @param {Point} velocity */
  setVelocity(velocity) {
    within(velocity.x, "x", -SURE_MAX_SPEED, SURE_MAX_SPEED);
    within(velocity.y, "y", -SURE_MAX_SPEED, SURE_MAX_SPEED);
    change(holderOf(this),
      ({ hero }) => writePoint(hero + SureCharacter.mover + SureMover.velocity, velocity));
  }

  /** @param {-1 | 1} facing */
  setFacing(facing) {
    if (facing !== -1 && facing !== 1) throw new RangeError("facing must be -1 or 1");
    change(holderOf(this), ({ hero }) => set8(hero + SureCharacter.facing, facing));
  }

  /** Returns false, and stays, when the body does not fit there. @param {Point} position */
  teleport(position) {
    return change(holderOf(this), ({ hero, rules, world, tick }) =>
      Boolean(c.sure_character_teleport(hero, rules, world, tickOf(tick), putPoint(position))));
  }

  /**
   * Turns its gravity, about the middle of the body. Returns false, and stays, without room.
   * @param {Gravity} gravity
   */
  turn(gravity) {
    const way = GRAVITY_NAMES.value(gravity);
    return change(holderOf(this), ({ hero, rules, world, tick }) =>
      Boolean(c.sure_character_turn(hero, rules, world, tickOf(tick), way)));
  }

  /**
   * Whether there is no floor within `drop` px below the point `ahead` px to its own right.
   * @param {number} ahead @param {number} drop
   */
  ledgeAhead(ahead, drop) {
    return look(holderOf(this), ({ hero, rules, world, tick }) => Boolean(
      c.sure_character_ledge_ahead(hero, rules, world, tickOf(tick), finite(ahead, "ahead"),
        finite(drop, "drop"))));
  }

  /**
   * One of four whole numbers for a move of your own. They start at 0, and are saved and hashed.
   * @param {number} index from 0
   */
  user(index) {
    return look(holderOf(this), ({ hero }) => i32(userAt(hero, index)));
  }

  /** @param {number} index @param {number} value */
  setUser(index, value) {
    change(holderOf(this), ({ hero }) => set32(userAt(hero, index), whole(value, "value")));
  }
}

/**
 * A hero that has finished a step.
 * @template {Holder<any>} Inner
 * @extends {Actor<Inner>}
 */
export class SteppedActor extends Actor {
  /** Every shape and cell of a zone that the last step touched, where its `zones` has only 8. */
  allZones() {
    return look(holderOf(this),
      ({ result, world, tick }) => zonesOfMove(result + SureStepResult.move, world, tick));
  }

  /** The body, and the last step's contacts with their normals. @returns {Line[]} */
  debugLines() {
    return look(holderOf(this), ({ hero, rules, result }) => gather("SureLineFn", readLine,
      (take) => c.sure_debug_draw_character(hero, rules, result + SureStepResult.move, take, 0)));
  }
}
