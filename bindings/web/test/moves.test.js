// The further moves, gravity, turning platforms and crates as JavaScript sees them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Camera, Character, Game, Input, Tuning, World, init } from "../lib/index.js";
import { ORIGIN, flat, near, play } from "./scenes.js";

await init();

test("an acrobat sprints by its key, glides and dives", () => {
  const tuning = new Tuning("acrobat");
  const hero = new Character(flat(), tuning, ORIGIN);
  const input = new Input();
  for (const key of ["ArrowRight", "KeyX"]) input.key(key, true);
  play(hero, 40, input.tick());
  near(hero.vx, tuning.get("run.sprint_speed"));
  assert.ok(play(hero, 45, { jump: true }).includes("glide"));
  assert.equal(hero.state, "glide");
  assert.deepEqual(play(hero, 1, { down: true }), ["glide_end", "dive"]);
  assert.equal(hero.state, "dive");
});

test("gravity turns where there is room, and a camera turns with it", () => {
  const world = flat();
  world.addBox({ x: -40, y: -116, width: 80, height: 16 });
  const hero = new Character(world, new Tuning(), ORIGIN);
  assert.ok(hero.turn("up"));
  play(hero, 60);
  assert.deepEqual([hero.gravity, hero.onFloor, hero.clone().gravity], ["up", true, "up"]);
  near(hero.bounds.y, -100);
  assert.deepEqual([hero.ledgeAhead(10, 8), hero.ledgeAhead(60, 8)], [false, true]);
  const camera = new Camera(100, 100);
  camera.snap(hero);
  near(camera.view().y + 50, hero.y + 24);
  assert.throws(() => hero.turn(/** @type {any} */ ("north")), /north/);

  const game = new Game(world, new Tuning(), ORIGIN);
  for (const x of [-24, 8]) world.addBox({ x, y: -100, width: 16, height: 100 });
  assert.deepEqual([game.turn("left"), game.hero.gravity], [false, "down"]);
  assert.deepEqual([game.turn("up"), game.hero.gravity], [true, "up"]);
});

test("shapes spin and are posed", () => {
  const world = new World();
  const blade = world.addBox({ x: 0, y: -2, width: 100, height: 4 }, { spin: 90, pivot: ORIGIN });
  const plank = world.addBox({ x: 200, y: -2, width: 100, height: 4 });
  world.poseShape(plank, 60, { x: 10, y: 0 }, 90);
  for (const id of [blade, plank]) near(world.angle(id, 60), 90);
  const across = { x: 100, y: 0 };
  near(world.castRay({ x: -50, y: 80 }, across, { tick: 60 })?.position.x, -2);
  near(world.castRay({ x: 200, y: 40 }, across, { tick: 60 })?.position.x, 258);
});

test("a game pushes a crate, and its clone does not", () => {
  const world = flat();
  const crate = world.addBox({ x: 20, y: -16, width: 16, height: 16 }, {
    thing: { kind: "crate" },
  });
  const game = new Game(world, new Tuning("acrobat"), ORIGIN);
  const start = game.clone();
  assert.ok(play(game, 60, { right: true }).includes("push"));
  assert.ok(game.offset(crate).x > 30);
  near(game.hero.x + game.hero.width / 2, 20 + game.offset(crate).x, 1.5);
  assert.deepEqual(start.offset(crate), ORIGIN);
});
