import { Character, Tuning, World, init, type Point, type StepResult } from "surefoot";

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
