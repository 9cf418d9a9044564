import { Camera, Clock, Replay } from "surefoot";

/** @import { Input, Level } from "surefoot" */

/** One try at a level, from the spawn to the goal. Nothing here knows of Phaser. */
export class Run {
  finished = false;

  /** @param {Level} level @param {{width: number, height: number}} size of the view */
  constructor(level, { width, height }) {
    this.tickRate = level.world.tickRate;
    this.game = level.game();
    this.previous = this.game.hero;
    this.replay = Replay.begin(this.game);
    this.clock = new Clock(this.tickRate);
    this.camera = new Camera(width, height);
    this.camera.limits = level.bounds;
    this.camera.snap(this.game.hero);
  }

  /** Runs the ticks that are due after a frame. @param {number} seconds @param {Input} input */
  advance(seconds, input) {
    this.clock.advance(seconds);
    while (!this.finished && this.clock.tick()) {
      const buttons = input.tick();
      this.previous = this.game.hero;
      const { events } = this.game.step(buttons);
      this.replay.record(buttons, this.game);
      this.camera.follow(this.game.hero, 1 / this.tickRate);
      this.finished = events.includes("goal");
    }
  }

  /** The moment to draw, which lies between the last two ticks. */
  frame() {
    const alpha = this.finished ? 1 : this.clock.alpha;
    const { previous, game: { hero } } = this;
    const x = previous.x + (hero.x - previous.x) * alpha;
    const y = previous.y + (hero.y - previous.y) * alpha;
    return { alpha, ...this.camera.pixelView(alpha, 1, { x, y }) };
  }
}
