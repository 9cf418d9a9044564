import {
  Character, Level, Tuning, World, init, type Buttons, type Point, type StepResult,
} from "surefoot";
import { Search, type Route } from "surefoot/reach";

await init();
const world = new World({ tickRate: 120 });
const feet: Point = { x: 0, y: 0 };
const hero = new Character(world, new Tuning("agile"), feet);
const result: StepResult = hero.step({ right: true });
const speed: number = hero.vx + result.landingSpeed;

// @ts-expect-error: there is no such button
hero.step({ fly: true });
// @ts-expect-error: there is no such role
world.addBox({ x: speed, y: 0, width: 1, height: 1 }, { role: "bouncy" });
// @ts-expect-error: a position changes only by teleport
hero.x = 1;

const level = await Level.load("level.pack");
const game = level.game(new Tuning("agile", { "jump.speed": 300 }), {
  move: (step) => step.held("user1") && step.jumpNow(),
  rule: (state, { events }) => events.includes("land") && state.emit("goal"),
});
const corner: Point = level.draw(0, level.bounds, { game })[0].destination;
const route: Route = new Search(game, [{ area: level.goals[0] }]).result.routes[0];
const held: Required<Buttons> = route.buttons[0];
game.step({ ...held, user1: true });
world.addCircle(corner, 4, { thing: { kind: "spring", height: 64, while: "on" } });

// A project that emits declarations must be able to name whatever it gets.
export const { contacts, things } = game.step();

// @ts-expect-error: a key has no height
world.addCircle(corner, 4, { thing: { kind: "key", height: 64 } });
// @ts-expect-error: a rule cannot step its game
level.game(undefined, { rule: (state) => state.step() });
// @ts-expect-error: there is no such state
const flying: boolean = game.hero.state === "fly";
// @ts-expect-error: a search needs a game
new Search(hero, []);
