// Bodies that meet.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Crowd, Replay, Tuning, World, init } from "../lib/index.js";
import { ORIGIN, flat, near } from "./scenes.js";

await init();

const tuning = new Tuning();

/** @param {number} tick @returns {import("../lib/index.js").Buttons[]} */
const buttonsAt = (tick) => [{ right: true }, { left: tick % 50 < 30, jump: tick % 40 < 10 }];

test("a player stands on another and is carried, unless their layers differ", () => {
  const players = [{ tuning, spawn: ORIGIN }, { tuning, spawn: { x: 0, y: -40 } }];
  const crowd = new Crowd(flat(), players);
  const apart = new Crowd(crowd.world, players.map((player, i) =>
    ({ ...player, layers: 2 << i, tuning: new Tuning("snappy", { "body.mask": 1 }) })));
  for (let tick = 0; tick < 60; tick++) {
    for (const each of [crowd, apart]) each.step([{ right: tick >= 30 }, {}]);
  }
  const [carrier, rider] = crowd.players;
  near(rider.hero.y, -carrier.hero.height, 0.1);
  near(rider.hero.x, carrier.hero.x, 3.1);
  assert.deepEqual(crowd.players.map((each) => crowd.player(each.details().floor)), [-1, 0]);
  assert.equal(crowd.player(crowd.step([{}, {}])[1].contacts[0].id), 0);
  assert.deepEqual([apart.players[1].hero.x, apart.players[1].hero.y], [0, 0]);

  crowd.respawn(0);
  assert.ok(carrier.hero.x === 0 && rider.hero.x > 80);
});

test("players share things, flags and their own numbers", () => {
  const world = new World();
  world.addPicture("..........\n.o...D....\n##########");
  const door = world.items().filter(({ id }) => world.thing(id) === "door")[0].bounds;
  const crowd = new Crowd(world, [150, 50].map((x) => ({ tuning, spawn: { x, y: 32 } })));
  const [first, second] = crowd.players;
  assert.equal(first.view.overlapRect(door).length, 1);
  second.setFlag("key");
  second.setOwn(3, 7);
  for (let tick = 0; tick < 10; tick++) crowd.step([{}, { left: true }]);
  assert.deepEqual([first.flag("key"), first.own(3), first.pickups], [true, 7, 1]);
  assert.deepEqual(first.view.overlapRect(door), []);
});

test("a rollback, a save and a replay all come to the same hash", () => {
  const start = () => new Crowd(flat(), [0, 60].map((x) => ({ tuning, spawn: { x, y: 0 } })));
  let crowd = start();
  const replay = Replay.begin(crowd);
  /** @param {number} last @param {typeof buttonsAt} choose */
  const runTo = (last, choose) => {
    while (crowd.tick < last) {
      const buttons = choose(crowd.tick + 1);
      crowd.step(buttons);
      replay.record(buttons, crowd);
    }
    return crowd.hash();
  };
  runTo(50, buttonsAt);
  const [confirmed, saved] = [crowd.clone(), crowd.save()];
  const mispredicted = runTo(130, () => [{}, {}]);
  crowd = confirmed;
  const hash = runTo(130, buttonsAt);
  assert.notEqual(hash, mispredicted);

  crowd = start();
  assert.throws(() => crowd.restore([saved[0], saved[1].slice(1)]), { name: "SurefootError" });
  assert.equal(crowd.hash(), start().hash());
  crowd.restore(saved);
  assert.equal(runTo(130, buttonsAt), hash);
  new Replay(String(replay)).verify(crowd.world);
});

test("a crowd refuses what does not fit it", () => {
  const world = flat();
  assert.throws(() => new Crowd(world, []), RangeError);
  assert.throws(() => new Crowd(world, [{ tuning, spawn: { x: 0, y: 2e9 } }]), /player 1/);
  const crowd = new Crowd(world, [{ tuning, spawn: ORIGIN }]);
  assert.throws(() => crowd.step([{}, {}]), /for 1 players, not 2/);
  assert.throws(() => crowd.respawn(1), RangeError);
  assert.throws(() => new Replay("1 left").verify(world), /script/);
  assert.equal(crowd.tick, 0);
});
