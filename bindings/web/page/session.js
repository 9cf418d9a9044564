// The game that is being played, and its recording.
//
// A replay holds one tuning from one spawn. So that the one on offer always reproduces what was
// played, a restart and a change of tuning each begin a new one.
import { Game, Replay, Tuning, World } from "../lib/index.js";
import { decodeBytes } from "./dom.js";

/** @import { Buttons, Point } from "../lib/index.js" */
/** @import { Baked } from "./baked.js" */

export class Session {
  /** Where the hero last stood, upright and on still ground. @type {Point} */
  #footing;
  /** Called when a new game has begun. */
  onBegin = () => {};

  /** @param {Baked} baked */
  constructor(baked) {
    this.baked = baked;
    this.world = World.unpack(decodeBytes(baked.world));
    this.preset = baked.preset;
    /** Before scaling, as in the character file. */
    this.tuning = new Tuning(baked.preset, baked.tuning);
    this.#footing = baked.spawn;
    this.game = this.#gameAt(baked.spawn, this.tuning);
    this.replay = this.#recording();
  }

  /** @param {Point} spawn @param {Tuning} tuning */
  #gameAt(spawn, tuning) {
    const { bounds, scale } = this.baked;
    return new Game(this.world, tuning.clone().scale(scale), spawn, {
      top: Math.min(bounds.y, spawn.y),
      bottom: Math.max(bounds.y + bounds.height, spawn.y),
      left: Math.min(bounds.x, spawn.x),
      right: Math.max(bounds.x + bounds.width, spawn.x),
    });
  }

  #recording() {
    return Replay.begin(this.game, { level: this.baked.name, options: this.baked.options });
  }

  /** @param {Game} game */
  #begin(game) {
    this.game = game;
    this.replay.dispose();
    this.replay = this.#recording();
    this.onBegin();
  }

  restart() {
    this.#footing = this.baked.spawn;
    this.#begin(this.#gameAt(this.baked.spawn, this.tuning));
  }

  /** Throws, and changes nothing, if the tuning is refused. @param {Tuning} tuning */
  retune(tuning, preset = this.preset) {
    const game = this.#gameAt(this.#footing, tuning);
    this.tuning = tuning;
    this.preset = preset;
    if (game.hero.stuck) this.restart();
    else this.#begin(game);
  }

  /** @param {Buttons} buttons */
  step(buttons) {
    const result = this.game.step(buttons);
    this.replay.record(buttons, this.game);
    const { hero } = this.game;
    const isUpright = hero.state !== "crouch" && hero.gravity === "down";
    if (hero.onFloor && !hero.riding && isUpright) this.#footing = hero;
    return result;
  }
}
