import { Actor, look } from "./actor.js";
import { within } from "./bridge/checks.js";
import {
  bool, c, f64, found, i32, i64, scoped, set32, set8, setF64, u32,
} from "./bridge/memory.js";
import { ownInner } from "./bridge/native.js";
import { putPoint } from "./bridge/values.js";
import { SURE_MAX_SPEED } from "./generated/constants.js";
import { SureOverlap, SureStep, SureStepResult } from "./generated/layouts.js";
import { BUTTON_NAMES, STATE_NAMES, STEP_EVENT_NAMES } from "./generated/names.js";
import { readOverlap } from "./generated/readers.js";
import { readHero } from "./hero.js";
import { WorldView } from "./queries.js";

/** @import { Point } from "./bridge/checks.js" */
/** @import { Button, State, StepEvent } from "./generated/names.js" */
/** @import { LentHolder } from "./holder.js" */

// For SureStep.state.
const ANY_STATE = -1;

// Far more than any game wants, and far too little to overflow a velocity.
const MAX_GRAVITY_SCALE = 1e6;

/** The addresses of a SureStep and of what it points to. */
export class StepPlace {
  hasMoved = false;

  /** @param {number} step */
  constructor(step) {
    this.step = step;
    this.hero = u32(step + SureStep.hero);
    this.rules = u32(step + SureStep.rules);
    this.result = u32(step + SureStep.result);
    this.world = u32(step + SureStep.world);
  }

  get tick() {
    return i64(this.step + SureStep.tick) - (this.hasMoved ? 0 : 1);
  }
}

/** Adds an event to a SureStepResult. @param {number} result @param {StepEvent} event */
export function addEvent(result, event) {
  const events = result + SureStepResult.events;
  set32(events, u32(events) | STEP_EVENT_NAMES.bit(event));
}

/** The address of its SureStep. @param {Step} step */
function at(step) {
  return ownInner(step).open().step;
}

/**
 * A step under way, as a move of your own gets it. It lasts until the move returns. The hero and
 * the world are turned so that down is +y, whatever the gravity, and so is every vector here.
 * @extends {Actor<LentHolder<StepPlace>>}
 */
export class Step extends Actor {
  /** The hero at this moment. To change it, use methods such as `setVelocity`. */
  get hero() {
    return Object.freeze(look(ownInner(this), readHero));
  }

  /** The world that the hero is in, for queries. @returns {WorldView} */
  get world() {
    const holder = ownInner(this);
    return new WorldView({ read: () => holder.open().world, now: () => holder.open().tick });
  }

  /** This step's number, from 1. */
  get tick() {
    return i64(at(this) + SureStep.tick);
  }

  /** The direction asked for, from -1 to 1. */
  get axis() {
    return f64(at(this) + SureStep.axis);
  }

  /** @param {Button} button */
  held(button) {
    return (u32(at(this) + SureStep.held) & BUTTON_NAMES.bit(button)) !== 0;
  }

  /** @param {Button} button */
  pressed(button) {
    return (u32(at(this) + SureStep.pressed) & BUTTON_NAMES.bit(button)) !== 0;
  }

  /** @param {Button} button */
  released(button) {
    return (u32(at(this) + SureStep.released) & BUTTON_NAMES.bit(button)) !== 0;
  }

  /** The top speed of running in this step, in px/s. */
  get runSpeed() {
    return f64(at(this) + SureStep.run_speed);
  }

  set runSpeed(speed) {
    setF64(at(this) + SureStep.run_speed, within(speed, "runSpeed", 0, SURE_MAX_SPEED));
  }

  /** Multiplies gravity in this step. It starts as 1, or as a gravity zone's. */
  get gravityScale() {
    return f64(at(this) + SureStep.gravity_scale);
  }

  set gravityScale(scale) {
    within(scale, "gravityScale", -MAX_GRAVITY_SCALE, MAX_GRAVITY_SCALE);
    setF64(at(this) + SureStep.gravity_scale, scale);
  }

  /** The top speed of falling in this step, in px/s. It may be Infinity. */
  get maxFallSpeed() {
    return f64(at(this) + SureStep.max_fall_speed);
  }

  set maxFallSpeed(speed) {
    if (speed !== Infinity) within(speed, "maxFallSpeed", 0, SURE_MAX_SPEED);
    setF64(at(this) + SureStep.max_fall_speed, speed);
  }

  /** Set it when you have set the velocity: running and falling then skip, until a jump. */
  get steered() {
    return bool(at(this) + SureStep.steered);
  }

  set steered(steered) {
    set8(at(this) + SureStep.steered, Number(Boolean(steered)));
  }

  /**
   * The state to end in, such as `user1`; null leaves that to the controller.
   * @type {State | null}
   */
  get state() {
    const state = i32(at(this) + SureStep.state);
    return state === ANY_STATE ? null : STATE_NAMES.name(state);
  }

  set state(state) {
    set32(at(this) + SureStep.state, state === null ? ANY_STATE : STATE_NAMES.value(state));
  }

  /** Adds an event to the step's result; `user1` to `user4` are yours. @param {StepEvent} event */
  emit(event) {
    addEvent(ownInner(this).open().result, event);
  }

  /** The zones that the hero is in, ladders included. */
  zones() {
    return scoped(() =>
      found(SureOverlap.SIZE, readOverlap, (...room) => c.sure_step_zones(at(this), ...room)));
  }

  /**
   * Jumps, with or without a floor. Returns false when the hero is stuck or crushed.
   * @param {number} [speed] px/s; the tuning's, if left out
   */
  jumpNow(speed = 0) {
    return Boolean(c.sure_step_jump_now(at(this), within(speed, "speed", 0, SURE_MAX_SPEED)));
  }

  /** Lets go of a ladder or a ledge. A direction that is still held does not take it again. */
  letGo() {
    c.sure_step_let_go(at(this));
  }

  /**
   * Accelerates the hero for this tick. Running and friction do not work against it, and a dash, a
   * ladder or a ledge ignores it.
   * @param {Point} acceleration px/s²
   */
  force(acceleration) {
    if (!scoped(() => c.sure_step_force(at(this), putPoint(acceleration)))) {
      throw new RangeError("the force would take the hero past the greatest speed");
    }
  }
}

/** The address of the SureStep, for a stage that comes before the move. @param {Stages} stages */
function beforeMove(stages) {
  const place = ownInner(stages).open();
  if (place.hasMoved) throw new Error("move() is the last stage of a step");
  return place.step;
}

/** A step whose stages you call yourself. The built-in step calls them all, in this order. */
export class Stages extends Step {
  /** Grabs, climbs and lets go of ladders. */
  climb() {
    c.sure_step_climb(beforeMove(this));
  }

  /** Crouches while down is held, and stands up where there is room. */
  crouch() {
    c.sure_step_crouch(beforeMove(this));
  }

  /** Starts, continues and ends a dash, a dive, a hang from a ledge or a swim. */
  dash() {
    c.sure_step_dash(beforeMove(this));
  }

  /** Sets the sideways speed and the facing from the axis. */
  run() {
    c.sure_step_run(beforeMove(this));
  }

  /** Counts down coyote time and the buffer, and jumps. */
  jump() {
    c.sure_step_jump(beforeMove(this));
  }

  /** Slows the fall of a hero who presses against a wall, or glides. */
  wallSlide() {
    c.sure_step_wall_slide(beforeMove(this));
  }

  /** Cuts a released jump short, and adds gravity. */
  fall() {
    c.sure_step_fall(beforeMove(this));
  }

  /** Moves the body through the world. If you do not call it, it runs once you have returned. */
  move() {
    c.sure_step_move(beforeMove(this));
    ownInner(this).open().hasMoved = true;
  }
}
