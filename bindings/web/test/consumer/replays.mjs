// Plays each replay named on the command line, checks it on every tick and prints its last hash.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { Crowd, Level, Replay, World, init } from "surefoot";

await init();

async function worldOf(path, tickRate) {
  if (path.endsWith(".pack")) return (await Level.load(path)).world;
  if (existsSync(`${path}.world`)) return World.unpack(readFileSync(`${path}.world`));
  const world = new World({ tickRate });
  world.addPicture(readFileSync(path, "utf8"));
  return world;
}

for (const path of process.argv.slice(2)) {
  const replay = new Replay(readFileSync(path, "utf8"), path);
  const { level, tickRate } = replay.header;
  const world = await worldOf(join(dirname(path), level), tickRate);
  replay.verify(world);
  const crowd = new Crowd(world, replay.players);
  while (crowd.tick < replay.length) {
    crowd.step(crowd.players.map((_, player) => replay.buttons(crowd.tick + 1, player)));
    replay.check(crowd);
  }
  console.log(crowd.hash());
}
