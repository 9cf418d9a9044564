// Plays each replay named on the command line, checks it on every tick and prints its last hash.
// After --verify it only verifies them, which serves for several players too.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { Game, Replay, World, init } from "surefoot";

await init();

function worldOf(path, tickRate) {
  if (existsSync(`${path}.world`)) return World.unpack(readFileSync(`${path}.world`));
  const world = new World({ tickRate });
  world.addPicture(readFileSync(path, "utf8"));
  return world;
}

const verifies = process.argv[2] === "--verify";
for (const path of process.argv.slice(verifies ? 3 : 2)) {
  const replay = new Replay(readFileSync(path, "utf8"), path);
  const { level, tickRate, tuning, spawn } = replay.header;
  const world = worldOf(join(dirname(path), level), tickRate);
  if (verifies) {
    replay.verify(world);
    console.log("verified");
    continue;
  }
  const game = new Game(world, tuning, spawn);
  for (const buttons of replay) {
    game.step(buttons);
    replay.check(game);
  }
  console.log(game.hash());
}
