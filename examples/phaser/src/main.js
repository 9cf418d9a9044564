import Phaser from "phaser";
import { Level } from "surefoot";

import { GameScene } from "./game_scene.js";

// `npm run level` makes the pack from maps/grotto.tmx.
const level = await Level.load("grotto.pack");

const phaser = new Phaser.Game({
  parent: "game",
  width: 480,
  height: 270,
  pixelArt: true,
  fps: { smoothStep: false }, // Surefoot's clock wants the real time
  backgroundColor: level.background >>> 8,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: new GameScene(level),
});

// For the browser's console, and for the test.
Object.assign(globalThis, { phaser });
