// JavaScript's row of bench_scripts.c: node step.mjs PACK SCRIPT PRESET ROUNDS
import assert from "node:assert";
import { readFileSync } from "node:fs";
import process from "node:process";

import { Level, Replay, Tuning } from "../../bindings/web/lib/index.js";

const [pack, script, preset, rounds] = process.argv.slice(2);
const start = (await Level.load(pack)).game(new Tuning(preset));
const tour = [...new Replay(readFileSync(script, "utf8"))];
let game = start;

function nanosecondsAStep() {
  game = start.clone();
  let finished = false;
  const began = process.cpuUsage();
  for (const buttons of tour) {
    if (game.step(buttons).events.includes("goal")) finished = true;
  }
  const { user, system } = process.cpuUsage(began); // in microseconds
  assert(finished, "the tour did not reach the goal");
  return (user + system) * 1000 / tour.length;
}

const times = Array.from({ length: Number(rounds) }, nanosecondsAStep).sort((a, b) => a - b);
process.stdout.write(`${times[Math.floor(times.length / 2)].toFixed(1)} ${game.hash()}\n`);
