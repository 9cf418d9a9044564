import { call, callWith, copyInnards, innards, native } from "./bridge.js";
import { packButtons } from "./buttons.js";
import { Hero, gravityNumber } from "./character.js";
import { finite, known, pointOf, rectOf, textOf } from "./checks.js";
import { Tuning } from "./tuning.js";
import { World } from "./world.js";

/** @import { Buttons } from "./buttons.js" */
/** @import { Gravity, StepResult } from "./character.js" */
/** @import { Point, Rect } from "./checks.js" */

/**
 * Past the side that its gravity points to, the hero has fallen out of the level. They default to
 * the world's bounds.
 * @typedef {{bottom?: number, top?: number, left?: number, right?: number}} Sides
 */

/** A hero in a level, with its things, hazards, checkpoints, goals and respawning. */
export class Game {
  /** @readonly */
  world;
  /** A new object after each step, so an old one can be kept to interpolate from. @readonly */
  hero = new Hero();
  /** Steps so far. @readonly @type {number} */
  tick = 0;
  /** How many have been taken. @readonly @type {number} */
  pickups = 0;

  /**
   * @param {World} world
   * @param {Tuning} tuning it is copied; see `tune`
   * @param {Point} spawn
   * @param {Sides} [options]
   */
  constructor(world, tuning, spawn, options = {}) {
    this.world = world;
    innards.set(this, callWith(known(options, ["bottom", "top", "left", "right"]), "game_create",
      native(world, World), native(tuning, Tuning), ...pointOf(spawn)));
    this.#refresh();
  }

  get #self() {
    return native(this, Game);
  }

  #refresh() {
    Object.assign(this, call("game_view", this.#self));
  }

  /** Runs the next tick. @param {Buttons} [buttons] @returns {StepResult} */
  step(buttons = {}) {
    const result = call("game_step", this.#self, native(this.world, World),
      ...packButtons(buttons));
    this.#refresh();
    return result;
  }

  /** Starts the hero afresh at the last checkpoint, as a hazard does. */
  respawn() {
    call("game_respawn", this.#self, native(this.world, World));
    this.#refresh();
  }

  /**
   * Turns the hero's gravity, as Character does. A replay cannot record that.
   * @param {Gravity} gravity
   */
  turn(gravity) {
    const fits = call("game_turn", this.#self, native(this.world, World), gravityNumber(gravity));
    this.#refresh();
    return Boolean(fits);
  }

  /**
   * Takes another tuning from the next step on. A replay cannot record that.
   * @param {Tuning} tuning
   */
  tune(tuning) {
    call("game_tune", this.#self, native(tuning, Tuning));
    this.#refresh();
  }

  /** Whether a flag is set. `all` is set once every pickup is taken. @param {string} name */
  flag(name) {
    return Boolean(call("game_flag", this.#self, native(this.world, World), textOf(name, "name")));
  }

  /**
   * What has become of a thing. A switch is active while on, and a crumble while about to go.
   * @param {number} id
   * @returns {{present: boolean, active: boolean, timer: number}} the timer is in seconds
   */
  thing(id) {
    return call("game_thing", this.#self, native(this.world, World), finite(id, "id"));
  }

  /**
   * How far a shape is now from where it was placed. Only a game knows that of a crate.
   * @param {number} id @returns {Point}
   */
  offset(id) {
    return call("game_offset", this.#self, native(this.world, World), finite(id, "id"));
  }

  /**
   * The rectangles to fill, in order, that draw the things in an area as the program does.
   * @param {Rect} area
   * @param {{alpha?: number, tileSize?: number}} [options] a clock's alpha, 1; and px, 16
   * @returns {(Rect & {color: number})[]} colours are 0xRRGGBBAA
   */
  drawThings(area, options = {}) {
    const { alpha = 1, tileSize = 16 } = known(options, ["alpha", "tileSize"]);
    return call("game_draw_things", this.#self, native(this.world, World), rectOf(area),
      Math.max(0, this.tick - 1 + finite(alpha, "alpha")), finite(tileSize, "tileSize"));
  }

  /** 16 hex digits, the same on every machine. @returns {string} */
  hash() {
    return call("game_hash", this.#self);
  }

  /** A copy in the same world that steps on its own: all that rollback needs. */
  clone() {
    const copy = new Game(this.world, new Tuning(), this.hero);
    copyInnards(this, copy);
    copy.#refresh();
    return copy;
  }
}
