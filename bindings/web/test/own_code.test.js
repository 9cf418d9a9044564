// Moves, stages and rules of one's own, and what they may do to the library from within a step.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Character, Crowd, Game, Replay, Tuning, World, init } from "../lib/index.js";
import { ORIGIN, flat, gameIn, near, play } from "./scenes.js";

/** @import { RuleGame, Stages, Step } from "../lib/index.js" */

await init();

const GAP = `
.........................*
.@.......................*
###...............########`;

/** @param {Step} step */
function jetpack(step) {
  if (step.hero.onFloor) step.setUser(0, 0);
  if (step.held("user1") && step.user(0) < 60) {
    step.setUser(0, step.user(0) + 1);
    step.force({ x: 0, y: -1000 });
    if (step.hero.state !== "user1") step.emit("user1");
    step.state = "user1";
  }
}

/** @param {Stages} step */
function everyStage(step) {
  step.climb();
  step.crouch();
  step.dash();
  step.run();
  step.jump();
  step.wallSlide();
  step.fall();
  step.move();
}

test("a jetpack crosses a gap, and its replay needs it", () => {
  const buttons = { right: true, jump: true, user1: true };
  assert.ok(play(gameIn(GAP), 150, buttons).includes("pit"));

  const game = gameIn(GAP, { move: jetpack });
  const replay = Replay.begin(game);
  const [events, states] = [new Set(), new Set()];
  while (!events.has("goal") && game.tick < 300) {
    for (const event of game.step(buttons).events) events.add(event);
    states.add(game.hero.state);
    replay.record(buttons, game);
  }
  assert.deepEqual(["goal", "user1", "pit"].map((event) => events.has(event)), [true, true, false]);
  assert.ok(states.has("user1"));
  assert.equal(replay.buttons(1).user, 1);
  replay.verify(game.world, { move: jetpack });
  assert.throws(() => replay.verify(game.world), { code: "mismatch" });
});

test("every stage in order is the built-in step, whatever the gravity", () => {
  const world = flat();
  world.addBox({ x: -1000, y: -116, width: 2000, height: 16 });
  const tuning = new Tuning("acrobat");
  const heroes = [{}, { stages: everyStage }].flatMap((own) =>
    [new Character(world, tuning, ORIGIN, 0, own), new Game(world, tuning, ORIGIN, own)]);
  for (let tick = 0; tick < 240; tick++) {
    if (tick === 100) for (const hero of heroes) assert.ok(hero.turn("up"));
    const buttons = { right: tick % 90 < 60, jump: tick % 35 < 20, dash: tick % 77 === 0 };
    const results = heroes.map((hero) => hero.step(buttons));
    assert.deepEqual(results.slice(2), results.slice(0, 2));
    const hashes = heroes.map((hero) => hero.hash());
    assert.deepEqual(hashes.slice(2), hashes.slice(0, 2));
  }
});

test("stages that are left out do not run, but the move always does", () => {
  const hero = new Character(flat(), new Tuning(), { x: 0, y: -50 }, 0, { stages: (s) => s.run() });
  play(hero, 60, { right: true, jump: true });
  near(hero.x, 180);
  near(hero.y, -50);
  const twice = new Game(flat(), new Tuning(), ORIGIN, { stages: (s) => (s.move(), s.move()) });
  assert.throws(() => twice.step(), /last stage/);
});

test("a move sees its world and zones turned so that down is +y", () => {
  const world = flat();
  world.addBox({ x: -50, y: -116, width: 100, height: 16 }, { tag: 2 });
  world.addBox({ x: -50, y: -100, width: 100, height: 40 }, { role: "zone", tag: 3 });
  /** @type {unknown[]} */
  let seen = [];
  /** @param {Step} step */
  const move = (step) => {
    const above = { x: step.hero.x, y: step.hero.y - 1 };
    seen = [step.world.castRay(above, { x: 0, y: 8 })?.tag, step.zones().map(({ tag }) => tag),
      step.tick, step.axis, step.pressed("dash"), step.released("dash"), step.state];
    step.runSpeed = 30;
    if (step.pressed("dash")) step.jumpNow(100);
  };
  const hero = new Character(world, new Tuning(), ORIGIN, 0, { move });
  hero.turn("up");
  play(hero, 59);
  assert.ok(play(hero, 1, { x: 0.5, dash: true }).includes("jump"));
  assert.deepEqual(seen, [2, [3], 60, 0.5, true, false, null]);
  assert.ok(hero.vy > 50 && hero.vx === 15);
});

test("a rule counts knocks, opens a door, and ends the level", () => {
  /** @type {import("../lib/index.js").GameOptions["rule"]} */
  const rule = (game, { events }, buttons) => {
    if (events.includes("ceiling")) game.setOwn(0, game.own(0) + 1);
    if (game.own(0) === 2) game.setFlag("key");
    if (game.hero.x > 80) game.emit(buttons.down ? "hazard" : "goal");
  };
  const game = gameIn("########\n...D....\n...D....\n.@.D....\n########", { rule });
  assert.ok(!play(game, 60, { right: true }).includes("goal"));
  for (let knock = 0; knock < 2; knock++) [{ jump: true }, {}].forEach((b) => play(game, 30, b));
  assert.deepEqual([game.own(0), game.flag("key")], [2, true]);
  assert.ok(play(game.clone(), 40, { right: true }).includes("goal"));
  assert.ok(play(game, 40, { right: true, down: true }).includes("respawn"));
});

test("an exception undoes the step and comes out of it, however often", () => {
  const world = flat();
  let fault = /** @type {unknown} */ (null);
  /** @param {Step | RuleGame} hero */
  const fail = (hero) => {
    if (fault === null) return;
    hero.launch({ x: 100, y: -100 });
    throw fault;
  };
  const tuning = new Tuning();
  const crowd = new Crowd(world,
    [{ tuning, spawn: ORIGIN }, { tuning, spawn: { x: 50, y: 0 }, move: fail }]);
  const heroes = [
    ...[{ move: fail }, { stages: fail }].map((own) =>
      new Character(world, tuning, ORIGIN, 0, own)),
    ...[{ move: fail }, { stages: fail }, { rule: fail }].map((own) =>
      new Game(world, tuning, ORIGIN, own)),
    { step: () => crowd.step([{ right: true }, {}]), hash: () => crowd.hash() },
  ];
  for (const hero of heroes) {
    const hash = hero.hash();
    for (let i = 0; i < 300; i++) {
      fault = i % 2 ? new Error("mine") : undefined;
      assert.throws(() => hero.step({ right: true }), (thrown) => thrown === fault);
    }
    assert.equal(hero.hash(), hash);
    fault = null;
    hero.step({ right: true });
  }
  assert.deepEqual([crowd.tick, crowd.players[0].hero.x, crowd.players[1].hero.vy], [1, 3, 0]);
});

test("what a step uses cannot be changed or freed from within it", () => {
  const world = flat();
  /** @type {(step: Step) => void} */
  let mischief = () => {};
  /** @param {Step} step */
  const move = (step) => void mischief(step);
  const game = new Game(world, new Tuning(), ORIGIN, { move });
  const replay = Replay.begin(game);
  game.step();
  replay.record({}, game);

  const box = { ...ORIGIN, width: 1, height: 1 };
  for (mischief of [
    () => world.dispose(), () => world.addBox(box), () => world.seal(), () => game.step(),
    () => game.launch(ORIGIN), () => game.restore(game.save()),
  ]) {
    assert.throws(() => game.step(), /cannot change while it is running your code/);
  }
  mischief = () => replay.dispose();
  assert.throws(() => replay.verify(world, { move }), /Replay cannot change/);
  assert.throws(() => game.drawThings(box, { hasArt: /** @type {any} */ (1) }), TypeError);
  mischief = (step) => (step.runSpeed = NaN);
  assert.throws(() => game.step(), RangeError);
  mischief = (step) => (/** @type {any} */ (step.hero).vy = 1);
  assert.throws(() => game.step(), TypeError);

  /** @type {(() => unknown)[]} */
  let later = [];
  mischief = (step) => {
    const view = step.world;
    later = [() => step.jumpNow(), () => step.hero, () => view.castRay(ORIGIN, ORIGIN)];
  };
  game.step();
  for (const use of later) assert.throws(use, /lasts only until/);
  assert.equal(game.tick, 2);
  world.dispose();
});

test("a move may use the library, grow its memory, and step other games", () => {
  const picture = ".........\n.@.c..o..\n#########";
  const tuning = new Tuning("acrobat");
  const [plain, other] = [0, 1].map(() => gameIn(picture, { move() {} }, tuning));
  const busy = gameIn(picture, {
    move(step) {
      const scratch = new World();
      if (step.tick === 5) scratch.addGrid(4000, 4000);
      scratch.dispose();
      other.clone().step({ left: true });
      assert.throws(() => new Tuning("floaty"), /floaty/);
    },
  }, tuning);
  for (let tick = 0; tick < 60; tick++) {
    assert.deepEqual(busy.step({ right: true }), plain.step({ right: true }));
  }
  assert.equal(busy.hash(), plain.hash());

  /** @type {Game} */
  const endless = gameIn(picture, { move: () => void endless.clone().step() }, tuning);
  assert.throws(() => endless.step(), /at most 8 deep/);
  assert.deepEqual(busy.step(), plain.step());
});

test("it still works after JavaScript's stack has run out within it, however often", () => {
  const game = gameIn(".@....\n######", { move() {} });
  let failures = 0;
  // On the way back up, a step is tried at each depth, until one has room enough.
  function descend() {
    try {
      descend();
    } catch {
      failures++;
      game.clone().step();
    }
  }
  for (let i = 0; i < 10; i++) descend();
  assert.ok(failures > 100);
  assert.deepEqual(game.step(), gameIn(".@....\n######").step());
});
