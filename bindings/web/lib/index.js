export { Animator, framePose } from "./animator.js";
export { SurefootError } from "./bridge/error.js";
export { Camera } from "./camera.js";
export { Character } from "./character.js";
export { Clock } from "./clock.js";
export { Crowd } from "./crowd.js";
export { Game } from "./game.js";
export { Tile } from "./generated/names.js";
export { init, version } from "./init.js";
export { Input } from "./input.js";
export { Level } from "./level.js";
export { Mover } from "./mover.js";
export { sweep } from "./queries.js";
export { Replay } from "./replay.js";
export { thingDefaults, thingKinds } from "./things.js";
export { Tuning, presets, tunables } from "./tuning.js";
export { World } from "./world.js";

/** @typedef {import("./animator.js").Clip} Clip */
/** @typedef {import("./bridge/buttons.js").AnyButtons} AnyButtons */
/** @typedef {import("./bridge/buttons.js").Buttons} Buttons */
/** @typedef {import("./bridge/buttons.js").HeldButtons} HeldButtons */
/** @typedef {import("./bridge/checks.js").Point} Point */
/** @typedef {import("./bridge/checks.js").Rect} Rect */
/** @typedef {import("./bridge/values.js").EventName} EventName */
/** @typedef {import("./bridge/values.js").Geometry} Geometry */
/** @typedef {import("./bridge/values.js").Line} Line */
/** @typedef {import("./bridge/values.js").Properties} Properties */
/** @typedef {import("./crowd.js").PlayerOptions} PlayerOptions */
/** @typedef {import("./game.js").GameOptions} GameOptions */
/** @typedef {import("./game.js").Player} Player */
/** @typedef {import("./game_state.js").GameState} GameState */
/** @typedef {import("./generated/names.js").Button} Button */
/** @typedef {import("./generated/names.js").Gravity} Gravity */
/** @typedef {import("./generated/names.js").Meaning} Meaning */
/** @typedef {import("./generated/names.js").Role} Role */
/** @typedef {import("./generated/names.js").State} State */
/** @typedef {import("./generated/names.js").ThingKind} ThingKind */
/** @typedef {import("./generated/names.js").Thing} Thing */
/** @typedef {import("./generated/names.js").TunableKey} TunableKey */
/** @typedef {import("./generated/options.js").BodyOptions} BodyOptions */
/** @typedef {import("./generated/options.js").CameraOptions} CameraOptions */
/** @typedef {import("./generated/readers.js").Contact} Contact */
/** @typedef {import("./generated/readers.js").Entity} Entity */
/** @typedef {import("./generated/readers.js").Hit} Hit */
/** @typedef {import("./generated/readers.js").Layer} Layer */
/** @typedef {import("./generated/readers.js").LevelImage} LevelImage */
/** @typedef {import("./generated/readers.js").MoveResult} MoveResult */
/** @typedef {import("./generated/readers.js").Overlap} Overlap */
/** @typedef {import("./generated/readers.js").Piece} Piece */
/** @typedef {import("./generated/readers.js").Pose} Pose */
/** @typedef {import("./generated/readers.js").Room} Room */
/** @typedef {import("./generated/readers.js").Sprite} Sprite */
/** @typedef {import("./generated/readers.js").StepResult} StepResult */
/** @typedef {import("./generated/readers.js").ThingState} ThingState */
/** @typedef {import("./generated/readers.js").Tunable} Tunable */
/** @typedef {import("./generated/readers.js").ZoneTouch} ZoneTouch */
/** @typedef {import("./hero.js").Hero} Hero */
/** @typedef {import("./hero.js").Motion} Motion */
/** @typedef {import("./own_code.js").RuleGame} RuleGame */
/** @typedef {import("./queries.js").Outline} Outline */
/** @typedef {import("./queries.js").Query} Query */
/** @typedef {import("./queries.js").WorldView} WorldView */
/** @typedef {import("./replay.js").ReplayHeader} ReplayHeader */
/** @typedef {import("./step.js").Stages} Stages */
/** @typedef {import("./step.js").Step} Step */
/** @typedef {import("./world.js").GridOptions} GridOptions */
/** @typedef {import("./world.js").Item} Item */
/** @typedef {import("./world.js").ShapeOptions} ShapeOptions */
