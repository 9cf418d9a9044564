// The library's behaviour as JavaScript sees it. The figures are those of the native tests.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { test } from "node:test";

import {
  Animator, Camera, Character, Clock, Game, Input, Replay, Tile, Tuning, World, init, presets,
  tunables, version,
} from "../lib/index.js";

assert.throws(() => new World(), /await init\(\) first/);
await assert.rejects(init(new URL("missing.wasm", import.meta.url)), /missing\.wasm/);
const outdated = readFileSync(new URL("../surefoot.wasm", import.meta.url), "latin1")
  .replace(/\d\.\d\.\d\0/, "9.9.9\0");
await assert.rejects(init(Buffer.from(outdated, "latin1")), /version 9\.9\.9/);
await init();

const ORIGIN = { x: 0, y: 0 };

/** @param {number} actual @param {number} expected */
function near(actual, expected) {
  assert.ok(Math.abs(actual - expected) < 0.01, `${actual} is not ${expected}`);
}

/** @param {string} [preset] */
function onFlatGround(preset) {
  const world = new World();
  world.addBox({ x: -1000, y: 0, width: 2000, height: 16 }, { tag: 7 });
  return { world, hero: new Character(world, new Tuning(preset), ORIGIN) };
}

/** @param {Character | Game} who @param {number} ticks @param {object} [buttons] */
function hold(who, ticks, buttons) {
  return Array.from({ length: ticks }, () => who.step(buttons).events).flat();
}

test("the WebAssembly is small, and has the package's version", () => {
  const { size } = statSync(new URL("../surefoot.wasm", import.meta.url));
  assert.ok(size <= 300_000, `it is ${size} bytes`);
  const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));
  assert.equal(version(), manifest.version);
});

test("both recipes jump to their reference heights", () => {
  for (const [preset, height] of Object.entries({ snappy: 76.694, momentum: 131.75 })) {
    const { hero } = onFlatGround(preset);
    const heights = Array.from({ length: 40 }, () => (hero.step({ jump: true }), -hero.y));
    near(Math.max(...heights), height);
    assert.deepEqual(hold(hero, 40), ["land"]);
    assert.equal(hero.floorTag, 7);
  }
});

test("a stick runs by degrees, and a new tuning applies at once", () => {
  const { hero } = onFlatGround();
  hold(hero, 60, { x: -0.5 });
  assert.deepEqual([hero.state, hero.facing, hero.onFloor], ["run", -1, true]);
  near(hero.x, -90);
  hero.tune(new Tuning("snappy", { "run.speed": 90 }));
  hold(hero, 60, { right: true });
  near(hero.x, 0);
});

test("every tunable of every preset reads back from its text", () => {
  assert.deepEqual(presets(), ["snappy", "momentum", "agile", "acrobat"]);
  for (const preset of presets()) {
    const values = new Tuning(preset).toJSON();
    assert.equal(Object.keys(values).length, tunables().length);
    assert.deepEqual(new Tuning("snappy", values).toJSON(), values);
  }
  const tuning = new Tuning("snappy", { "body.shape": "box", "fall.drop_through": false });
  assert.equal(tuning.clone().scale(2).get("jump.speed"), 840);
  assert.equal(tuning.get("jump.speed"), 420);
  assert.equal(tuning.text("fall.drop_through"), "false");
});

test("mistakes throw, say why and change nothing", () => {
  const { world, hero } = onFlatGround();
  const before = [world.hash(), hero.hash()];
  const box = { ...ORIGIN, width: 1, height: 1 };
  /** @type {any} */
  const wrong = { world, hero, Character, Tuning, Animator };
  /** @type {[() => unknown, RegExp | object][]} */
  const mistakes = [
    [() => new Tuning("snappy", { "jump.sped": 1 }), /jump\.speed/],
    [() => new Tuning().set("jump.cut", NaN), { name: "SurefootError", code: "argument" }],
    [() => new Tuning("floaty"), /floaty/],
    [() => world.addBox({ ...box, width: -1 }), { code: "argument" }],
    [() => world.addBox({ ...box, x: NaN }), RangeError],
    [() => wrong.world.addBox(box, { frction: 0 }), /"frction" is not one of/],
    [() => world.addGrid(2, 2, { cells: [1] }), /expected 4 cells/],
    [() => world.remove(12345), { code: "stale_id" }],
    [() => wrong.hero.step({ jmup: true }), /jmup/],
    [() => hero.restore(hero.save().slice(1)), { name: "SurefootError" }],
    [() => new wrong.Character(world, hero, ORIGIN), /expected a Tuning/],
    [() => new wrong.Animator([{ duration: 1 }], [{ name: "a", first: 0, count: 2 }]), RangeError],
    [() => World.unpack(world.pack().slice(0, -1)), { name: "SurefootError" }],
    [() => new Replay("10 right\n5 sideways", "run.txt"), { line: 2, message: /^run\.txt/ }],
  ];
  for (const [mistake, error] of mistakes) assert.throws(mistake, error);
  assert.deepEqual([world.hash(), hero.hash()], before);
  world.dispose();
  world.dispose();
  assert.throws(() => hero.step(), /disposed/);
});

test("shapes, grids and queries agree about where things are", () => {
  const world = new World();
  const grid = world.addGrid(2, 1, { y: 100, cellWidth: 8, cells: [Tile.empty, Tile.solid] });
  world.addCircle({ x: 50, y: 100 }, 10, { tag: 1 });
  world.addPolygon([{ x: 80, y: 100 }, { x: 100, y: 80 }, { x: 100, y: 100 }]);
  world.addPolyline([{ x: 120, y: 70 }, { x: 140, y: 70 }], { role: "one_way" });
  const goal = world.addBox({ x: 150, y: 0, width: 10, height: 10 }, { role: "goal" });
  /** @param {number} x */
  const floorAt = (x) => Math.round(world.castRay({ x, y: 0 }, { x: 0, y: 200 })?.position.y ?? -1);
  assert.deepEqual([4, 12, 50, 90, 130, 155].map(floorAt), [-1, 100, 90, 90, 70, -1]);
  assert.deepEqual(world.overlapRect(world.bounds, { roles: ["goal"] }).map((o) => o.id), [goal]);
  assert.deepEqual(world.outlines(world.bounds).map((outline) => outline.type),
    ["box", "circle", "polygon", "polyline", "box"]);

  world.seal();
  const [snapshot, hash] = [world.save(), world.hash()];
  assert.equal(World.unpack(world.pack()).hash(), hash);
  world.setTile(grid, 0, 0, Tile.solid);
  world.remove(goal);
  assert.equal(floorAt(4), 100);
  world.restore(snapshot);
  assert.deepEqual([world.tile(grid, 0, 0), world.hash()], [Tile.empty, hash]);
});

test("scripted and driven platforms carry a character", () => {
  const world = new World();
  const deck = { x: -20, y: 0, width: 40, height: 8 };
  const ferry = world.addBox(deck, { path: { stops: [{ x: 100, y: 0 }], speed: 60 } });
  const lift = world.addBox({ ...deck, y: 100 });
  const riders = [0, 100].map((y) => new Character(world, new Tuning(), { x: 0, y }));
  for (let tick = 1; tick <= 30; tick++) {
    world.moveShape(lift, tick, { x: 0, y: -tick });
    for (const rider of riders) rider.step();
  }
  near(world.offset(ferry, 30).x, 30);
  near(riders[0].x, 30);
  near(riders[1].y, 70);
  assert.deepEqual([5, 25].map((ahead) => riders[0].ledgeAhead(ahead, 4)), [false, true]);
});

test("a character can be launched, teleported, copied and restored", () => {
  const { hero } = onFlatGround();
  assert.equal(hero.teleport({ x: 0, y: 10 }), false);
  assert.equal(hero.teleport({ x: 30, y: -5 }), true);
  hero.launch({ x: 0, y: -300 });
  hero.impulse({ x: 50, y: 0 });
  assert.deepEqual([hero.x, hero.vx, hero.vy], [30, 50, -300]);
  const [copy, bytes, hash] = [hero.clone(), hero.save(), hero.hash()];
  hold(hero, 10);
  assert.equal(copy.hash(), hash);
  assert.notEqual(hero.hash(), hash);
  hero.restore(bytes);
  assert.deepEqual([hero.hash(), hero.x], [hash, 30]);
});

test("a recorded game verifies, and does not in another level", () => {
  const world = new World();
  const { id, spawn } = world.addPicture("......\n.@..^.\n######");
  const game = new Game(world, new Tuning("agile"), spawn);
  const recording = Replay.begin(game, { level: "thorns" });
  const events = [];
  for (const buttons of new Replay("70 x=0.5\n5 jump")) {
    events.push(...game.step(buttons).events);
    recording.record(buttons, game);
  }
  assert.ok(events.includes("hazard"));
  const replay = new Replay(String(recording));
  assert.deepEqual([replay.length, replay.header?.level], [75, "thorns"]);
  replay.verify(world);
  replay.check(game.clone());
  world.setTile(id, 4, 1, Tile.empty);
  assert.throws(() => replay.verify(world), { code: "mismatch" });
  game.respawn();
  near(game.hero.x, spawn.x);
});

test("keys and gamepads have the names that character files give them", () => {
  const input = new Input();
  const names = {
    KeyZ: "Z", Digit0: "0", Backslash: "Backslash", Backquote: "Grave", F12: "F12", End: "End",
    ArrowUp: "Up", NumpadEnter: "KeypadEnter", Numpad0: "Keypad0", AltRight: "RightAlt",
  };
  for (const [code, name] of Object.entries(names)) {
    input.bind("dash", name);
    input.key(code, true);
    input.key(code, false);
    assert.deepEqual([input.tick().dash, input.tick().dash], [true, false], code);
  }
  const pad = { pad_west: 2, left_shoulder: 4, right_trigger: 7, pad_start: 9, pad_down: 13 };
  for (const [name, index] of Object.entries(pad)) {
    input.bind("dash", name);
    const buttons = Array.from({ length: 17 }, (_, i) =>
      ({ pressed: i === index, value: Number(i === index) }));
    input.gamepad({ buttons, axes: [-1, 0, 0, 0] });
    assert.deepEqual([input.tick().dash, input.tick().x], [true, -1], name);
    input.gamepad(null);
    assert.equal(input.tick().dash, false);
  }
});

test("the camera slides to the next room, and holds a steady run on one pixel", () => {
  const rooms = [0, 400].map((x) => ({ x, y: 0, width: x ? 4000 : 400, height: 180 }));
  const camera = new Camera(320, 180);
  const hero = { x: 300, y: 160, vx: 100, vy: 0 };
  const pixels = new Set();
  for (let tick = 0; tick < 600; tick++) {
    hero.x += hero.vx / 60;
    camera.enterRoom(rooms, hero, 0.4);
    camera.follow(hero, 1 / 60);
    assert.ok(camera.view(1).x - camera.view(0).x < 40);
    const { view, feet } = camera.pixelView(1, 3, hero);
    if (tick > 400) pixels.add(Math.round((feet.x - view.x) * 3));
  }
  assert.deepEqual(camera.limits, rooms[1]);
  assert.equal(pixels.size, 1);
});

test("the clock, the camera and the animator keep time", () => {
  const clock = new Clock(50);
  clock.advance(0.05);
  assert.deepEqual([clock.tick(), clock.tick(), clock.tick()], [true, true, false]);
  near(clock.alpha, 0.5);

  const camera = new Camera(100, 50, { offsetY: 0 });
  camera.limits = { x: 0, y: 0, width: 1000, height: 1000 };
  camera.snap({ x: 10, y: 500 });
  assert.deepEqual(camera.view(), { x: 0, y: 475, width: 100, height: 50 });
  camera.follow({ x: 300, y: 500 }, 10);
  near(camera.view().x, 250);

  const frames = ["a", "b", "c"].map((name) => ({ name, duration: 0.1 }));
  const animator = new Animator(frames, [
    { name: "idle", first: 0, count: 1 }, { name: "Hero_Walk", first: 1, count: 2, repeat: 1 },
  ]);
  animator.play("run");
  animator.advance(0.25);
  assert.deepEqual([animator.frame?.name, animator.finished], ["c", true]);
});
