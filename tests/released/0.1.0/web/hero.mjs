import { Game, Tuning, World, init } from "surefoot";

await init();

const world = new World();
const { spawn } = world.addPicture(`
..........*.
.@.....#####
############`);
const game = new Game(world, new Tuning("snappy", { "jump.air_jumps": 1 }), spawn);

for (let tick = 1; tick <= 60; tick++) {
  const { events } = game.step({ right: true, jump: tick > 15 && tick < 20 });
  if (events.includes("goal")) console.log(`goal at ${game.hero.x}, ${game.hero.y}`);
}
