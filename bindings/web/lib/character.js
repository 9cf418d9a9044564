import { call, copyInnards, innards, native } from "./bridge.js";
import { packButtons } from "./buttons.js";
import { bytesOf, choice, finite, pointOf, tickOf } from "./checks.js";
import { Tuning } from "./tuning.js";
import { World } from "./world.js";

/** @import { Buttons } from "./buttons.js" */
/** @import { Point, Rect } from "./checks.js" */
/** @import { Piece } from "./world.js" */

/**
 * @typedef {"idle" | "run" | "jump" | "fall" | "wall_slide" | "dash" | "climb" | "crouch"
 *   | "hang" | "glide" | "dive" | "swim"} State
 */

/** @typedef {"down" | "up" | "left" | "right"} Gravity the way that a character falls */

/** @type {Gravity[] | undefined} */
let gravityNames;

/** The library's number for a gravity. @param {Gravity} gravity */
export function gravityNumber(gravity) {
  gravityNames ??= /** @type {Gravity[]} */ (call("gravity_names"));
  return choice(gravity, gravityNames);
}

/** @typedef {Piece & {side: "floor" | "wall" | "ceiling", normal: Point, speed: number}} Contact */

/**
 * @typedef {object} StepResult
 * @property {string[]} events such as `jump`, `land`, `hang` or `stroke`
 * @property {number} landingSpeed px/s, on the tick of a landing
 * @property {Contact[]} contacts
 * @property {(Piece & {entered: boolean, left: boolean})[]} zones
 * @property {{event: string, id: number}[]} things what happened to them in a Game's step, such as
 *   `pickup`, `spring` or `stomp`
 */

/** Where a character is and what it is doing, after its last step. */
export class Hero {
  /** The point between the feet. @readonly @type {number} */
  x = 0;
  /** @readonly @type {number} */
  y = 0;
  /** px/s. @readonly @type {number} */
  vx = 0;
  /** @readonly @type {number} */
  vy = 0;
  /** Of the body as it is now, standing or crouched. @readonly @type {number} */
  width = 0;
  /** @readonly @type {number} */
  height = 0;
  /** @readonly @type {-1 | 1} */
  facing = 1;
  /** The way that its feet point. @readonly @type {Gravity} */
  gravity = "down";
  /** The rectangle round the body, however it is turned. @readonly @type {Rect} */
  bounds = { x: 0, y: 0, width: 0, height: 0 };
  /** @readonly @type {State} */
  state = "idle";
  /** @readonly @type {boolean} */
  onFloor = false;
  /** @readonly @type {boolean} */
  onWall = false;
  /** @readonly @type {boolean} */
  onCeiling = false;
  /** On a moving platform or a conveyor. @readonly @type {boolean} */
  riding = false;
  /** Inside a solid with no way out. @readonly @type {boolean} */
  stuck = false;
  /** The tag of what it stands on. @readonly @type {number} */
  floorTag = 0;
}

/** A character under the controller alone. Game adds hazards, checkpoints and goals. */
export class Character extends Hero {
  #world;
  /** The last step that it ran. Set it when you restore. */
  tick;

  /**
   * @param {World} world
   * @param {Tuning} tuning it is copied; see `tune`
   * @param {Point} position of the feet
   * @param {number} [tick] the last step that the other characters ran
   */
  constructor(world, tuning, position, tick = 0) {
    super();
    this.#world = world;
    this.tick = tick;
    innards.set(this, call("character_create", native(world, World), native(tuning, Tuning),
      tickOf(tick), ...pointOf(position)));
    this.#refresh();
  }

  get #self() {
    return native(this, Character);
  }

  get #here() {
    return [this.#self, native(this.#world, World), tickOf(this.tick)];
  }

  #refresh() {
    Object.assign(this, call("character_view", this.#self));
  }

  /** @param {string} name @param {import("./bridge.js").Argument[]} values */
  #change(name, ...values) {
    const result = call(name, ...values);
    this.#refresh();
    return result;
  }

  /** Runs the next tick. @param {Buttons} [buttons] @returns {StepResult} */
  step(buttons = {}) {
    const result = this.#change("character_step", this.#self, native(this.#world, World),
      tickOf(this.tick + 1), ...packButtons(buttons));
    this.tick += 1;
    return result;
  }

  /** Takes another tuning from the next step on. @param {Tuning} tuning */
  tune(tuning) {
    this.#change("character_tune", this.#self, native(tuning, Tuning));
  }

  /** Adds a velocity that running does not erase, such as knockback. @param {Point} velocity */
  impulse(velocity) {
    this.#change("character_push", this.#self, ...pointOf(velocity), false);
  }

  /** Like `impulse`, but replaces the whole velocity, as a spring does. @param {Point} velocity */
  launch(velocity) {
    this.#change("character_push", this.#self, ...pointOf(velocity), true);
  }

  /** Returns false, and stays, when the body does not fit there. @param {Point} position */
  teleport(position) {
    return Boolean(this.#change("character_teleport", ...this.#here, ...pointOf(position)));
  }

  /**
   * Turns its gravity, about the middle of the body. Returns false, and stays, without room.
   * @param {Gravity} gravity
   */
  turn(gravity) {
    return Boolean(this.#change("character_turn", ...this.#here, gravityNumber(gravity)));
  }

  /**
   * Whether there is no floor within `drop` px below the point `ahead` px to its own right.
   * @param {number} ahead @param {number} drop
   */
  ledgeAhead(ahead, drop) {
    return Boolean(
      call("character_ledge_ahead", ...this.#here, finite(ahead, "ahead"), finite(drop, "drop")));
  }

  /** 16 hex digits, the same on every machine. @returns {string} */
  hash() {
    return call("character_hash", this.#self);
  }

  /** Its state as portable bytes, without the tuning or the tick. @returns {Uint8Array} */
  save() {
    return call("character_save", this.#self);
  }

  /** @param {Uint8Array} bytes from `save` */
  restore(bytes) {
    this.#change("character_restore", this.#self, ...bytesOf(bytes));
  }

  /** A copy in the same world that steps on its own. */
  clone() {
    const copy = new Character(this.#world, new Tuning(), this, this.tick);
    copyInnards(this, copy);
    copy.#refresh();
    return copy;
  }
}
