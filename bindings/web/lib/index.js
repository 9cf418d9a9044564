export { Animator } from "./animator.js";
export { SurefootError, init, version } from "./bridge.js";
export { Camera } from "./camera.js";
export { Character } from "./character.js";
export { Clock } from "./clock.js";
export { Game } from "./game.js";
export { Input } from "./input.js";
export { Replay } from "./replay.js";
export { Tuning, presets, tunables } from "./tuning.js";
export { Tile, World } from "./world.js";

/** @typedef {import("./animator.js").Clip} Clip */
/** @typedef {import("./buttons.js").Buttons} Buttons */
/** @typedef {import("./camera.js").CameraOptions} CameraOptions */
/** @typedef {import("./character.js").Gravity} Gravity */
/** @typedef {import("./character.js").Hero} Hero */
/** @typedef {import("./character.js").State} State */
/** @typedef {import("./character.js").StepResult} StepResult */
/** @typedef {import("./checks.js").Point} Point */
/** @typedef {import("./checks.js").Rect} Rect */
/** @typedef {import("./replay.js").ReplayHeader} ReplayHeader */
/** @typedef {import("./tuning.js").Tunable} Tunable */
/** @typedef {import("./world.js").Hit} Hit */
/** @typedef {import("./world.js").Outline} Outline */
/** @typedef {import("./world.js").Piece} Piece */
/** @typedef {import("./world.js").Role} Role */
/** @typedef {import("./world.js").ShapeOptions} ShapeOptions */
/** @typedef {import("./world.js").Thing} Thing */
