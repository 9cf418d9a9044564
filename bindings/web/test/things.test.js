// Things as JavaScript sees them.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Game, Replay, Tuning, World, init } from "../lib/index.js";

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
  assert.throws(() => world.addBox(box, { thing: { kind: "sprung" } }), /sprung/);
  assert.throws(() => world.addBox(box, { thing: { kind: "spring", hight: 9 } }), /hight/);
  assert.throws(() => world.addBox(box, { thing: { kind: "portal" } }), /target/);
});
