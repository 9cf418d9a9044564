// A move of your own, and players who meet.
import { Crowd, Game, Tuning, World, init } from "surefoot";

await init();

const world = new World();
const { spawn } = world.addPicture(".@....\n######");
const tuning = new Tuning("agile");

function jetpack(step) {
  if (step.hero.onFloor) step.setUser(0, 60); // ticks of fuel
  if (step.held("user1") && step.user(0) > 0) {
    step.setUser(0, step.user(0) - 1);
    step.force({ x: 0, y: -3000 });
  }
}

const game = new Game(world, tuning, spawn, { move: jetpack });
game.step({ user1: true });
console.log(`in the air: ${!game.hero.onFloor}`);

const crowd = new Crowd(world, [{ tuning, spawn }, { tuning, spawn: { x: spawn.x, y: -20 } }]);
for (let tick = 0; tick < 30; tick++) crowd.step([{}, {}]);
console.log(`riding player ${crowd.player(crowd.players[1].details().floor)}`);
