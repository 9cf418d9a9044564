// Questions about a world, the bare mover, and the small helpers.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  Character, Clock, Input, Mover, Replay, Tuning, World, framePose, init, sweep,
} from "../lib/index.js";
import { ORIGIN, flat, gameIn, near, play } from "./scenes.js";

await init();

const BOX = /** @type {const} */ ({ shape: "box", width: 10, height: 20 });

test("a body is cast, overlapped and swept", () => {
  const world = flat();
  const wall = world.addBox({ x: 50, y: -40, width: 10, height: 40 }, { layers: 2, tag: 5 });
  const across = { x: 100, y: 0 };
  const hit = world.castBody(BOX, ORIGIN, across);
  assert.deepEqual([hit?.id, hit?.tag, hit?.normal.x], [wall, 5, -1]);
  near(hit?.position.x, 45);
  assert.equal(world.castBody(BOX, ORIGIN, across, { mask: 1 }), null);
  assert.deepEqual([45, 46].map((x) => world.overlapBody(BOX, { x, y: 0 }).length), [0, 1]);
  assert.deepEqual([45, 46].map((x) => world.fits(BOX, { x, y: 0 })), [true, false]);
  assert.throws(() => world.fits({ width: 0 }, ORIGIN), /width/);

  const falling = { body: BOX, from: { x: 0, y: -60 }, motion: { x: 0, y: 80 } };
  const stomp = sweep(falling, { body: BOX, from: ORIGIN, motion: ORIGIN });
  near(stomp?.fraction, 0.5);
  assert.equal(stomp?.normal.y, -1);
  assert.equal(sweep(falling, { from: across, motion: ORIGIN }), null);
});

test("items describe what was added, and a tile can have its own outline", () => {
  const world = new World();
  const grid = world.addGrid(3, 1, { x: 8 });
  const path = { stops: [{ x: 60, y: 0 }], speed: 60, pause: 0, loop: false };
  world.addCircle({ x: 100, y: 0 }, 4, { role: "hazard", path });
  const half = world.defineTile(grid,
    { tag: 9, parts: [{ type: "box", box: { x: 0, y: 8, width: 16, height: 8 } }] });
  world.setTile(grid, 1, 0, half);
  const hit = world.castRay({ x: 30, y: -10 }, { x: 0, y: 40 });
  assert.deepEqual([hit?.column, hit?.tag, hit?.position.y], [1, 9, 8]);

  const [first, second, ...rest] = world.items();
  assert.ok(first.isGrid && !second.isGrid && rest.length === 0);
  assert.deepEqual([first.id, first.grid.columns, first.grid.origin.x], [grid, 3, 8]);
  assert.deepEqual([second.shape.role, second.shape.path, second.period], ["hazard", path, 120]);
  assert.deepEqual(second.shape.geometry, { type: "circle", center: { x: 100, y: 0 }, radius: 4 });
  assert.throws(() => world.item(1), { code: "stale_id" });
  assert.equal(world.debugLines({ x: 0, y: 0, width: 60, height: 16 }).length, 4);
});

test("more than fits the scratch memory goes in and comes out", () => {
  const world = new World();
  world.addGrid(400, 400, { cells: new Uint16Array(400 * 400).fill(1) });
  assert.equal(world.overlapRect({ ...ORIGIN, width: 1600, height: 1600 }).length, 100 * 100);
  assert.equal(World.unpack(world.pack()).hash(), world.hash());
});

test("a mover lands, rides, drops through, and stays small where it must", () => {
  const world = flat();
  world.addBox({ x: -50, y: -40, width: 100, height: 4 }, { role: "one_way", conveyor: 60 });
  world.addBox({ x: 100, y: -20, width: 50, height: 5 });
  const mover = new Mover(world, { x: 0, y: -45 }, BOX);
  assert.equal(mover.floorSurface(), null);
  const { contacts, landingSpeed } = mover.move({ x: 0, y: 600 });
  assert.deepEqual([contacts[0].side, landingSpeed, mover.vy, mover.tick], ["floor", 600, 0, 1]);
  assert.deepEqual([mover.riding, mover.floorSurface()?.velocity.x], [true, 60]);
  assert.deepEqual([10, 60].map((ahead) => mover.ledgeAhead(ahead, 8)), [false, true]);
  assert.ok(mover.details().moverFlags.includes("on_one_way") && mover.debugLines().length > 4);

  const twin = mover.clone();
  mover.move({ x: 0, y: 6000 }, { drop: true });
  twin.move({ x: 0, y: 6000 });
  near(mover.y, 0);
  near(twin.y, -40);
  const underneath = { x: 125, y: 0 };
  assert.deepEqual([mover.teleport(underneath), mover.resize({ height: 10 })], [false, true]);
  assert.deepEqual([mover.teleport(underneath), mover.resize({ height: 20 })], [true, false]);
  assert.deepEqual([mover.height, mover.body.width], [10, 10]);
});

test("a mover in a game's view passes a door once it is open, and is rolled back with it", () => {
  const game = gameIn("............\n.@.k....D...\n############");
  const start = { x: 100, y: 32 };
  const [enemy, blind] = [game.view, game.world].map((world) => new Mover(world, start, BOX));
  const earlier = game.clone();
  const enemyEarlier = enemy.clone(earlier.view);
  play(game, 20, { right: true });
  const passes = [enemy, blind, enemyEarlier, enemy.clone()].map((mover) => {
    mover.teleport(start);
    mover.move({ x: 3600, y: 0 });
    return !mover.onWall;
  });
  assert.deepEqual(passes, [true, false, false, true]);
  assert.equal(new Mover(game.view, start).tick, 20);
  assert.throws(() => new Mover(game.world, { x: 1e300, y: 0 }), RangeError);
});

test("every zone of a step can be listed", () => {
  const world = flat();
  for (let x = 20; x < 120; x += 10) {
    world.addBox({ x, y: -8, width: 2, height: 8 }, { role: "zone" });
  }
  const fast = { x: 12000, y: 0 };
  const mover = new Mover(world, ORIGIN);
  const hero = new Character(world, new Tuning(), ORIGIN);
  assert.deepEqual(hero.allZones(), []);
  hero.launch(fast);
  for (const { zones, moved } of [mover.move(fast), hero.step()]) {
    assert.ok(zones.length === 8 && moved.includes("more_zones"));
  }
  assert.deepEqual([mover.allZones().length, hero.allZones().length], [10, 10]);
  assert.ok(hero.debugLines().length > 4);
});

test("a script is built, and a recording is cut back", () => {
  const script = Replay.script();
  script.append({ right: true, user2: true }, 3);
  assert.deepEqual([String(script), script.version], ["3 right user2\n", 0]);

  const game = gameIn(".@....\n######");
  const replay = Replay.begin(game);
  const states = Array.from({ length: 10 }, () => {
    play(game);
    replay.record({}, game);
    return game.clone();
  });
  replay.truncate(states[3]);
  assert.equal(replay.length, 4);
  replay.verify(game.world);
  assert.throws(() => replay.checkLevel(flat()), { code: "mismatch" });
});

test("input tells presses, the clock single-steps, and a frame is posed", () => {
  const input = new Input();
  input.bind("user1", "Q, pad_north");
  assert.deepEqual(input.controls("user1"), ["Q", "pad_north"]);
  const seen = [true, true, false].map((down) => {
    input.key("KeyQ", down);
    const { user } = input.tick();
    return [user, input.held("user1"), input.pressed("user1"), input.released("user1")];
  });
  assert.deepEqual(seen,
    [[1, true, true, false], [1, true, false, false], [0, false, false, true]]);

  const clock = new Clock(50);
  clock.maxFrame = 0.03;
  clock.advance(1);
  assert.deepEqual([clock.tick(), clock.tick(), clock.tickRate], [true, false, 50]);
  near(clock.blend(ORIGIN, { x: 10, y: 0 }).x, 5);
  clock.step();
  clock.advance(1);
  assert.deepEqual([clock.tick(), clock.tick(), clock.paused], [true, false, true]);

  const frame = { source: { ...ORIGIN, width: 16, height: 24 }, offset: { x: -4, y: -24 } };
  assert.deepEqual(framePose(frame, { x: 100, y: 50, facing: -1 }),
    { destination: { x: 88, y: 26, width: 16, height: 24 }, flipX: true, rotation: 0 });
});

test("what the first release allowed is still allowed", () => {
  const game = gameIn(".@....\n######");
  play(game, 3, { right: true });
  for (const each of [game, game.clone(), game.carryOver(game.world)]) {
    assert.deepEqual({ ...each }, { world: game.world, hero: game.hero, tick: 3 });
  }
  game.step(Object.create({ left: true, describe() {} }));
  assert.equal(game.hero.facing, -1);
  const roles = /** @type {any} */ (null);
  assert.ok(game.world.castRay({ x: 8, y: 0 }, { x: 0, y: 50 }, { roles }));
});
