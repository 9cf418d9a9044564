// Loads a packed level, finds a way to its goal, and plays that.
import { Level, Replay, Tuning } from "surefoot";

const level = await Level.load("level.pack");
const game = level.game(new Tuning("agile"));
const replay = Replay.begin(game);

const { Search, initReach } = await import("surefoot/reach");
await initReach();

const search = new Search(game, [{ area: level.goals[0], kind: "zone" }]);
const { routes } = await search.run({ steps: 1_000_000 });

for (const buttons of routes[0].buttons) {
  const { events } = game.step(buttons);
  replay.record(buttons, game);
  if (events.includes("goal")) console.log(`goal after ${replay.length} ticks`);
}
