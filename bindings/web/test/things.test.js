// Things as JavaScript sees them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Replay, Tuning, World, init, thingDefaults, thingKinds } from "../lib/index.js";
import { flat, near, play } from "./scenes.js";

await init();

function vault() {
  const world = new World();
  const { spawn } = world.addPicture("#@......o#\n##########");
  const key = world.addBox({ x: 40, y: 0, width: 8, height: 16 }, {
    thing: { kind: "key", sets: "red" },
  });
  const door = world.addBox({ x: 80, y: -32, width: 16, height: 48 }, {
    thing: { kind: "door", until: "red" },
  });
  return { world, key, door, game: new Game(world, new Tuning(), spawn) };
}

test("a key opens a door, and a clone and a replay keep to it", () => {
  const { world, key, door, game } = vault();
  assert.deepEqual([key, door, 0].map((id) => world.thing(id)), ["key", "door", null]);
  const start = game.clone();
  const replay = Replay.begin(game);
  const things = Array.from({ length: 90 }, () => {
    const result = game.step({ right: true });
    replay.record({ right: true }, game);
    return result.things;
  }).flat();
  assert.deepEqual(things.map(({ event }) => event), ["pickup", "pickup"]);
  assert.equal(things[0].id, key);
  assert.deepEqual([game.pickups, world.pickups], [1, 1]);
  assert.ok(game.flag("red") && game.flag("all") && !game.thing(door).present);
  assert.ok(start.pickups === 0 && !start.flag("red") && start.thing(door).present);
  new Replay(String(replay)).verify(World.unpack(world.pack()));
});

test("things are drawn until they go", () => {
  const { game } = vault();
  const area = { x: 80, y: -32, width: 16, height: 48 };
  assert.deepEqual(game.drawThings(area)[0], { ...area, color: 0x8a5a3bff });
  while (!game.flag("red")) game.step({ right: true });
  assert.deepEqual(game.drawThings(area, { alpha: 0.5 }), []);
});

test("a bad kind or setting is refused by name", () => {
  const world = new World();
  const box = { x: 0, y: 0, width: 16, height: 16 };
  // @ts-expect-error: the types refuse it too
  assert.throws(() => world.addBox(box, { thing: { kind: "sprung" } }), /sprung/);
  // @ts-expect-error: and this
  assert.throws(() => world.addBox(box, { thing: { kind: "spring", hight: 9 } }), /hight/);
  assert.throws(() => world.addBox(box, { thing: { kind: "portal" } }), /target/);
});

test("a setting of the wrong type is not taken as a word", () => {
  const box = { x: 0, y: 0, width: 16, height: 16 };
  for (const until of /** @type {any[]} */ ([null, {}, ["red"]])) {
    assert.throws(() => new World().addBox(box, { thing: { kind: "door", until } }), TypeError);
  }
});

test("every kind is added with all of its settings, and gives them back", () => {
  const world = flat();
  for (const [index, { kind, settings }] of thingKinds().entries()) {
    const target = kind === "portal" ? { target: { x: 0.1, y: -2 } } : {};
    const thing = { ...thingDefaults(kind, 2), ...target, entity: index };
    assert.deepEqual(Object.keys(thing), ["kind", "entity", ...settings.map(({ key }) => key)]);
    const id = world.addBox({ x: 32 * index, y: -16, width: 16, height: 16 }, { thing });
    assert.deepEqual(world.settings(id), thing);
  }
  /** @type {any[]} */
  const [small, large] = [1, 2].map((scale) => thingDefaults("enemy", scale));
  assert.equal(large.speed, 2 * small.speed);
});

test("a game's hero is launched, pushed and teleported, in the level as it has left it", () => {
  const { world, door, game } = vault();
  const inDoorway = { x: 88, y: 16 };
  assert.equal(game.teleport(inDoorway), false);
  assert.equal(game.view.castRay({ x: 60, y: 8 }, { x: 40, y: 0 })?.id, door);
  assert.deepEqual([game.setFlag("red"), game.setFlag("blue")], [true, false]);
  assert.equal(game.view.castRay({ x: 60, y: 8 }, { x: 40, y: 0 }), null);
  assert.ok(game.teleport(inDoorway) && !world.fits(game.body, inDoorway));

  game.launch({ x: 0, y: -300 });
  game.impulse({ x: 50, y: 0 });
  game.setFacing(-1);
  assert.deepEqual([game.hero.x, game.hero.vx, game.hero.vy, game.hero.facing], [88, 50, -300, -1]);
  assert.ok(game.step().events.includes("impulse"));
  game.setVelocity({ x: 1, y: 2 });
  assert.deepEqual(game.details().velocity, { x: 1, y: 2 });
  game.checkpoint = { x: 100, y: 16 };
  game.respawn();
  assert.equal(game.hero.x, 100);
});

test("a spring throws a game's hero to its height", () => {
  const world = flat();
  world.addBox({ x: -8, y: -8, width: 16, height: 8 }, { thing: { kind: "spring", height: 100 } });
  const game = new Game(world, new Tuning(), { x: 0, y: -20 });
  const heights = Array.from({ length: 60 }, () => (game.step(), -game.hero.y));
  near(Math.max(...heights), 100, 10);
});

test("a game is saved, and carried over to an edit of its level", () => {
  const { game } = vault();
  play(game, 20, { right: true });
  game.setOwn(31, -5);
  const loaded = vault().game;
  assert.throws(() => loaded.restore(game.save().slice(0, -1)), { code: "format" });
  assert.equal(loaded.tick, 0);
  loaded.restore(game.save());
  assert.deepEqual([loaded.hash(), loaded.own(31), loaded.hero], [game.hash(), -5, game.hero]);
  assert.throws(() => loaded.own(32), RangeError);

  const edit = flat();
  for (const until of ["blue", "red"]) {
    edit.addBox({ x: 200, y: -32, width: 16, height: 32 }, { thing: { kind: "door", until } });
  }
  const moved = game.carryOver(edit);
  assert.deepEqual([moved.world, moved.tick], [edit, 20]);
  assert.deepEqual([moved.flag("blue"), moved.flag("red")], [false, true]);
});
