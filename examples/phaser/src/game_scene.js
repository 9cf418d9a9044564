import Phaser from "phaser";
import { Input } from "surefoot";

import { LevelArt } from "./level_art.js";
import { Run } from "./run.js";

/** @import { Level } from "surefoot" */

const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const replayLink = /** @type {HTMLAnchorElement} */ (document.querySelector("#replay"));

/** Surefoot moves the hero and runs the level. Phaser loads, draws and takes the keys. */
export class GameScene extends Phaser.Scene {
  controls = new Input();

  /** @param {Level} level */
  constructor(level) {
    super("game");
    this.level = level;
  }

  preload() {
    LevelArt.preload(this, this.level);
    this.load.aseprite("hero", "hero.png", "hero.json");
  }

  create() {
    this.art = new LevelArt(this, this.level);
    this.hero = this.add.sprite(0, 0, "hero").setOrigin(0.5, 1);
    this.#createAnimations();
    this.#listen();
    this.#start();
  }

  /** The sheet has a tag for each of the hero's states. */
  #createAnimations() {
    const { frames, meta } = this.cache.json.get("hero");
    for (const { name, from, to } of meta.frameTags) {
      /** @type {{filename: string, duration: number}[]} */
      const own = frames.slice(from, to + 1);
      this.anims.create({
        key: name,
        frames: own.map(({ filename, duration }) => ({ key: "hero", frame: filename, duration })),
        repeat: -1,
      });
    }
  }

  #listen() {
    this.input.keyboard?.addCapture("SPACE,UP,DOWN,LEFT,RIGHT")
      .on("keydown", (/** @type {KeyboardEvent} */ { code }) => this.controls.key(code, true))
      .on("keyup", (/** @type {KeyboardEvent} */ { code }) => this.controls.key(code, false))
      .on("keydown-R", () => this.#start());
    this.game.events.on(Phaser.Core.Events.BLUR, () => this.controls.releaseAll());
  }

  #start() {
    this.run = new Run(this.level, this.scale.gameSize);
    replayLink.hidden = true;
  }

  /** @param {number} time @param {number} delta in milliseconds */
  update(time, delta) {
    const { run, art, hero } = this;
    if (!run || !art || !hero) return;
    run.advance(delta / 1000, this.controls);

    const { alpha, view, feet } = run.frame();
    const { facing, state } = run.game.hero;
    this.cameras.main.setScroll(view.x, view.y);
    art.draw(view, run.game, alpha);
    hero.setPosition(feet.x, feet.y).setFlipX(facing < 0);
    hero.play(run.finished ? "idle" : state, true);
    this.#showStatus(run);
  }

  /** @param {Run} run */
  #showStatus({ game, finished, replay }) {
    let hint = "Arrows run and Space jumps. Find the key!";
    if (finished) hint = "You are out! R plays again.";
    else if (game.flag("key")) hint = "The door is open.";
    const text = `Coins: ${game.pickups} of ${this.level.world.pickups}. ${hint}`;
    if (status.textContent !== text) status.textContent = text;

    if (finished && replayLink.hidden) {
      replayLink.href = `data:text/plain,${encodeURIComponent(replay.toString())}`;
      replayLink.hidden = false;
    }
  }
}
