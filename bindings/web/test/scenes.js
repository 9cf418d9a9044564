// Small worlds, and ways to play in them.
import assert from "node:assert/strict";

import { Game, Tuning, World } from "../lib/index.js";

/** @import { AnyButtons, GameOptions, StepResult } from "../lib/index.js" */

export const ORIGIN = { x: 0, y: 0 };

export function flat() {
  const world = new World();
  world.addBox({ x: -1000, y: 0, width: 2000, height: 16 });
  return world;
}

/** @param {string} picture @param {GameOptions} [options] @param {Tuning} [tuning] */
export function gameIn(picture, options, tuning = new Tuning("agile")) {
  const world = new World();
  return new Game(world, tuning, world.addPicture(picture).spawn, options);
}

/**
 * Returns every event.
 * @param {{step(buttons: AnyButtons): StepResult}} hero @param {AnyButtons} [buttons]
 */
export function play(hero, ticks = 1, buttons = {}) {
  return Array.from({ length: ticks }, () => hero.step(buttons).events).flat();
}

/** @param {number | undefined} got @param {number} wanted */
export function near(got, wanted, within = 0.01) {
  assert.ok(Math.abs(Number(got) - wanted) <= within, `${got} is not ${wanted}`);
}
