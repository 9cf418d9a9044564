// The route search and followers.
import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { Tile, Tuning, init } from "../lib/index.js";
import { Follower, Search, initReach, isAtTarget } from "../lib/reach/index.js";
import { gameIn, play } from "./scenes.js";

/** @import { Game, Step } from "../lib/index.js" */
/** @import { Route, SearchOptions } from "../lib/reach/index.js" */

const VAULT = `\
##############
#......#.....#
#......#.....#
#k.....#.....#
###....D.....#
#....@.D....*#
##############`;

const TOWER = `\
.....*
....##
....##
....##
....##
....##
....##
....##
.@..##
######`;

await init();
assert.throws(() => new Search(gameIn(VAULT), []), /await initReach\(\) first/);
await initReach();

/** @param {Game} game */
function goalOf(game) {
  const [{ bounds }] = game.world.overlapRect(game.world.bounds, { roles: ["goal"] });
  return /** @type {const} */ ({ area: bounds, kind: "zone" });
}

/** @param {Game} game @param {SearchOptions} [options] */
function routeOf(game, options) {
  const search = new Search(game, [goalOf(game)], { effort: 0, ...options });
  search.advance();
  return search.result.routes[0];
}

/** @param {Game} game @param {Route} route */
function follow(game, route) {
  return route.buttons.flatMap((buttons) => game.step(buttons).events);
}

/** @param {Step} step */
function leap(step) {
  if (step.pressed("user1") && step.hero.onFloor) step.launch({ x: 0, y: -750 });
}

test("its WebAssembly is small", () => {
  const { size } = statSync(new URL("../reach.wasm", import.meta.url));
  assert.ok(size <= 100_000, `it is ${size} bytes`);
});

test("a route fetches the key, from where the game has got to", async () => {
  const game = gameIn(VAULT);
  play(game, 10, { right: true });
  const target = goalOf(game);
  const { status, routes: [route] } = await new Search(game, [target]).run();
  assert.deepEqual([status, route.reached, game.tick], ["finished", true, 10]);
  assert.ok(route.jumps.length > 0 && !isAtTarget(game, target));
  assert.ok(follow(game, route).includes("goal"));
  assert.ok(game.flag("key") && isAtTarget(game, target));
  assert.deepEqual({ x: game.hero.x, y: game.hero.y }, route.position);
});

test("a search uses a move of one's own, if it may press its button", () => {
  const snappy = new Tuning();
  const game = gameIn(TOWER, { move: leap }, snappy);
  const miss = routeOf(game, { buttons: ["left", "right", "jump"] });
  assert.ok(!miss.reached && miss.distance > 0);
  assert.ok(follow(game, routeOf(game, { buttons: ["left", "right", "user1"] })).includes("goal"));
});

test("a search plays by a rule, and merges states by a key", () => {
  /** @type {import("../lib/index.js").GameOptions["rule"]} */
  const rule = (game, { events }) => {
    game.setOwn(1, game.own(1) + Math.round(game.hero.x)); // a score, which makes no difference
    if (events.includes("land")) game.setOwn(0, game.own(0) + 1);
    if (game.own(0) === 3) game.emit("goal");
  };
  const game = gameIn("#####\n#...#\n#...#\n#.@.#\n#####", { rule });
  /** @param {SearchOptions} options */
  const searched = (options) => {
    const search = new Search(game, [{ kind: "finish" }], { buttons: ["jump"], ...options });
    search.advance(20_000);
    return search.result;
  };
  const keyed = searched({ key: (state) => state.own(0) });
  assert.ok(keyed.states < searched({}).states);
  assert.equal(follow(game, keyed.routes[0]).filter((event) => event === "land").length, 3);
});

test("a map tells the places that are reached from those that are not", () => {
  const search = new Search(gameIn(TOWER, {}, new Tuning()), [], { map: true, effort: 0 });
  search.advance();
  const feet = [{ x: 40, y: 144 }, { x: 80, y: 16 }, { x: 40, y: 60 }];
  assert.deepEqual(feet.map((each) => search.placeAt(each)?.status),
    ["reached", "not_reached", undefined]);
  const { places, placesReached } = search.result;
  assert.equal(places.filter(({ status }) => status === "reached").length, placesReached);
});

test("the work is bounded by steps, a signal or memory, and slices change nothing", async () => {
  const game = gameIn(VAULT);
  const [whole, sliced] = [0, 1].map(() => new Search(game, [goalOf(game)]));
  whole.advance();
  let slices = 1;
  while (sliced.advance(300)) slices++;
  assert.ok(slices > 2);
  assert.deepEqual(sliced.result.routes, whole.result.routes);

  const endless = (options = {}) => new Search(game, [], { map: true, effort: 8, ...options });
  const counted = await endless().run({ steps: 20_000 });
  assert.equal(counted.status, "stopped");
  assert.ok(counted.steps >= 20_000 && counted.steps < 60_000, `${counted.steps} steps`);
  assert.equal((await endless().run({ signal: AbortSignal.timeout(1) })).status, "stopped");
  assert.equal((await endless({ memoryLimit: 1e6 }).run()).status, "out_of_memory");
});

test("a search is safe from a changed world, an exception and a dispose", () => {
  let mischief = () => {};
  const game = gameIn(TOWER, { move: () => mischief() });
  const begin = () => new Search(game, [goalOf(game)]);
  assert.throws(() => new Search(game, [], { effort: 9 }), /effort/);

  let search = begin();
  const faults = [() => search.dispose(), () => game.world.dispose(), () => search.advance()];
  for (const fault of faults) {
    search = begin();
    mischief = fault;
    assert.throws(() => search.advance(), /cannot change while/);
    assert.throws(() => search.result, /disposed/);
    mischief = () => {};
  }
  search = begin();
  game.world.addBox({ x: 0, y: 0, width: 1, height: 1 });
  assert.throws(() => search.advance(), /world has changed/);
  search = begin();
  game.world.dispose();
  assert.throws(() => search.advance(), /World has been disposed/);
});

test("a follower gets there, and finds a way that opens later", () => {
  const game = gameIn(TOWER, {}, new Tuning());
  const follower = new Follower(game, { stepsPerPlan: 3000 });
  /** @param {string} status */
  const runUntil = (status) => {
    for (let tick = 0; tick < 1000; tick++) {
      game.step(follower.buttons(game));
      if (follower.status === status) return;
    }
    assert.fail(`it is ${follower.status}`);
  };
  follower.go(goalOf(game).area);
  runUntil("not_found");
  const [grid] = game.world.items();
  for (const row of [3, 6]) game.world.setTile(grid.id, 3, row, Tile.oneWay);
  runUntil("idle");
  assert.ok(game.hero.onFloor && game.hero.y < 17);
  assert.throws(() => follower.buttons(gameIn(TOWER)), /another world/);
  follower.dispose();
  assert.throws(() => follower.buttons(game), /disposed/);
});
