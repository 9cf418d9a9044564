// Packed levels, against the program that packs and plays them.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Game, Level, Replay, Tuning } from "../lib/index.js";
import { play } from "./scenes.js";
import { PROGRAM, ROOT, run, scratchFolder } from "./support.js";

const FROZEN = join(ROOT, "tests/released/0.2.0/packs");
const YARD = join(FROZEN, "yard.pack");

const folder = join(scratchFolder(), "a #1 café");
mkdirSync(folder);

/** @param {string} file @param {Replay} replay @param {string} level @returns {string} the trace */
function simulate(file, replay, level) {
  writeFileSync(join(folder, file), String(replay));
  return run(folder, PROGRAM, "sim", level, "--input", file);
}

test("the cavern is finished, with a replay that the program confirms", async () => {
  run(folder, PROGRAM, "pack", "cavern", "--output", "cavern.pack");
  const level = await Level.load(join(folder, "cavern.pack"));
  assert.ok(level.images.length > 0 && level.images.every(({ url }) => existsSync(new URL(url))));
  const game = level.game(); // the pack has the cavern's own hero
  assert.deepEqual(level.tuning.toJSON(), new Tuning("acrobat").toJSON());
  const replay = Replay.begin(game);
  const events = [];
  for (const buttons of new Replay(readFileSync(join(ROOT, "assets/cavern-tour.txt"), "utf8"))) {
    events.push(...game.step(buttons).events);
    replay.record(buttons, game);
  }
  assert.ok(events.includes("goal"));
  assert.equal(simulate("tour.replay", replay, "cavern.pack"),
    simulate("tour.replay", replay, "cavern"));

  const strayed = new Replay(String(replay).replace("\n14 right\n", "\n14 left\n"));
  assert.throws(() => simulate("strayed.replay", strayed, "cavern.pack"), /differs/);
  assert.throws(() => strayed.verify(level.world), { code: "mismatch" });
});

test("a hero is lost where the program loses it, alone or in a crowd", async () => {
  writeFileSync(join(folder, "ledge.tmj"), JSON.stringify({
    type: "map", orientation: "orthogonal", width: 20, height: 30, tilewidth: 16, tileheight: 16,
    tilesets: [],
    layers: [{ type: "objectgroup", name: "Objects", objects: [
      { id: 1, name: "solid", x: 0, y: 48, width: 96, height: 16 },
      { id: 2, name: "Player", x: 24, y: 48, point: true },
    ] }],
  }));
  run(folder, PROGRAM, "pack", "ledge.tmj", "--output", "ledge.pack");
  const level = await Level.load(join(folder, "ledge.pack"));
  const game = level.game();
  let lowest = 0;
  while (!game.step({ right: true }).events.includes("pit")) lowest = game.hero.y;
  assert.ok(lowest > 30 * 16, "the level goes on below all that is in its world");

  const crowd = level.crowd([{}, { spawn: { x: 60, y: 48 }, tuning: new Tuning("agile") }]);
  const replay = Replay.begin(crowd);
  for (let tick = 0; tick < 200; tick++) {
    const buttons = [{ right: true }, { right: tick > 10 }];
    crowd.step(buttons);
    replay.record(buttons, crowd);
  }
  assert.match(simulate("two.replay", replay, "ledge.tmj"), /pit/);
});

test("a pack of this release keeps its entities, rooms and replay", async () => {
  const level = await Level.load(YARD);
  const named = Object.fromEntries(level.entities.map((entity) => [entity.name, entity]));
  assert.deepEqual([level.name, level.spawn, level.tileSize.x], ["yard.tmx", { x: 24, y: 64 }, 16]);
  assert.deepEqual(level.goals, [named.Exit.bounds]);
  assert.deepEqual(level.rooms.map((room) => room.properties), [{ music: "café" }]);
  assert.deepEqual([named.Door.properties, named.Banner.properties, named.Trail.points[1]],
    [{ locked: true }, { style: { weight: -1.5 } }, { x: 110, y: 6.5 }]);
  assert.deepEqual([named.Key.meaning, level.world.thing(named.Key.thing)], ["key", "key"]);
  assert.equal(level.entities[level.world.settings(named.Key.thing)?.entity ?? -1], named.Key);
  assert.deepEqual(level.layers.map(({ inFront }) => inFront), [false, false, false, true]);
  new Replay(readFileSync(join(FROZEN, "yard.replay"), "utf8")).verify(level.world);
});

test("sprites follow platforms, and go with their things", async () => {
  const level = await Level.load(YARD);
  const game = level.game();
  const layer = level.layers.findIndex(({ name }) => name === "Things");
  const [key, lift, door] = ["Key", "Lift", "Door"].map((wanted) =>
    level.entities.findIndex(({ name }) => name === wanted));
  /** @param {import("../lib/index.js").Sprite[]} sprites @param {number} index */
  const of = (sprites, index) => sprites.filter(({ entity }) => entity === index)[0];
  const placed = level.sprites(layer);
  assert.deepEqual(level.draw(layer, level.bounds, { game }), placed);

  /** @param {import("../lib/index.js").Rect} area */
  const fills = (area) => level.drawThings(area, game).length;
  assert.ok(fills(level.entities[door].bounds) > 0, "the door has no sprite");
  assert.ok(fills(level.bounds) < game.drawThings(level.bounds).length, "and the key has");

  play(game, 60, { right: true });
  const drawn = level.draw(layer, level.bounds, { game, alpha: 0.5 });
  const { destination } = of(drawn, lift);
  assert.equal(destination.x, of(placed, lift).destination.x + 24 * (59.5 / 60));
  assert.deepEqual(of(level.draw(layer, level.bounds, { ticks: 59.5 }), lift), of(drawn, lift));
  assert.deepEqual(game.pose(of(placed, lift).platform, of(placed, lift), 0.5)?.destination,
    destination);
  assert.equal(of(drawn, key), undefined);
  assert.equal(game.pose(of(placed, key).thing, of(placed, key)), null);
});

test("bad packs, layers and games are refused", async () => {
  const bytes = readFileSync(YARD);
  for (let length = 0; length < bytes.length; length += 37) {
    assert.throws(() => new Level(bytes.subarray(0, length)), { name: "SurefootError" });
    const altered = Uint8Array.from(bytes);
    altered[length] ^= 1;
    assert.throws(() => new Level(altered), { name: "SurefootError" });
  }
  await assert.rejects(Level.load(join(FROZEN, "yard.tmx")),
    { code: "format", message: /yard\.tmx/ });

  const [level, other] = [new Level(bytes), new Level(bytes)];
  assert.throws(() => level.sprites(level.layers.length), RangeError);
  assert.throws(() => level.draw(0, level.bounds, { game: other.game() }), /another level/);
  const game = new Game(level.world, new Tuning(), level.spawn);
  level.dispose();
  for (const use of [() => game.step(), () => level.sprites(0), () => Replay.begin(game)]) {
    assert.throws(use, /disposed/);
  }
  assert.deepEqual([game.hero.x, game.hash()], [level.spawn.x, other.game().hash()]);
});
