// Runs the user's moves, stages and rules when C asks for them.
import { readButtons } from "./bridge/buttons.js";
import { attempt, callback, withHandlers } from "./bridge/callbacks.js";
import { checkCallback } from "./bridge/checks.js";
import { c, i64, reserve, scoped, set32, u32 } from "./bridge/memory.js";
import { ownInner } from "./bridge/native.js";
import { GameState } from "./game_state.js";
import { SureGame, SureGameDef, SureStep, SureWorldView } from "./generated/layouts.js";
import { readStepResult } from "./generated/readers.js";
import { LentHolder } from "./holder.js";
import { Stages, Step, StepPlace, addEvent } from "./step.js";

/** @import { HeldButtons } from "./bridge/buttons.js" */
/** @import { Handlers, Used } from "./bridge/callbacks.js" */
/** @import { StepResult } from "./generated/readers.js" */

/**
 * Replays, rollback and searches run these again, so they must depend on nothing that changes but
 * their arguments: keep state in `user` and `own`. If one throws, the step is undone and throws
 * too.
 * @typedef {object} OwnMoves
 * @property {(step: Step) => void} [move] Runs in each step, before the built-in moves.
 * @property {(step: Stages) => void} [stages] Takes the place of the built-in list of stages.
 */

/**
 * `rule` runs in each tick after the hero and the things, and before any respawn.
 * @typedef {OwnMoves & {rule?: (game: RuleGame, result: StepResult, buttons: HeldButtons) => void}}
 *   OwnCode
 */

/** The addresses that C gives to a rule. */
class RulePlace {
  /** @param {number} game @param {number} def @param {number} result */
  constructor(game, def, result) {
    this.game = game;
    this.def = def;
    this.result = result;
    this.hero = game + SureGame.hero;
    this.rules = u32(def + SureGameDef.rules);
  }

  get world() {
    return c.sure_game_view(this.game, this.def, reserve(SureWorldView.SIZE));
  }

  get tick() {
    return i64(this.game + SureGame.tick);
  }
}

/**
 * The game as a rule gets it. It lasts until the rule returns.
 * @extends {GameState<LentHolder<RulePlace>>}
 */
export class RuleGame extends GameState {
  /**
   * Adds an event to the step's result. `hazard` respawns the hero, and `goal` finishes the level.
   * @param {import("./generated/names.js").StepEvent} event
   */
  emit(event) {
    addEvent(ownInner(this).open().result, event);
  }
}

/**
 * Runs the user's code on state that C has lent.
 * @template {import("./holder.js").Place} Where @template Answer
 * @param {Where} place @param {(holder: LentHolder<Where>) => Answer} code
 */
function lend(place, code) {
  const holder = new LentHolder(place);
  const answer = attempt(() => code(holder));
  holder.end();
  return answer;
}

/**
 * @template Answer
 * @param {number} game @param {number} def @param {number} result
 * @param {(game: RuleGame) => Answer} code
 */
export function lendGame(game, def, result, code) {
  return lend(new RulePlace(game, def, result), (holder) => code(new RuleGame(holder)));
}

/** @param {OwnCode} code */
export function checkOwnCode({ move, stages, rule }) {
  checkCallback(move, "move");
  checkCallback(stages, "stages");
  checkCallback(rule, "rule");
  if (move && stages) throw new TypeError("give a move or stages: the stages can call the move");
}

/** @param {OwnCode} code */
export function hasOwnCode({ move, stages, rule }) {
  return Boolean(move || stages || rule);
}

/** Points a SureGameDef at the handlers below. @param {number} def @param {OwnCode} code */
export function connectOwnCode(def, { move, stages, rule }) {
  if (move) set32(def + SureGameDef.move, callback("SureMoveFn"));
  if (stages) set32(def + SureGameDef.step, callback("SureStepFn"));
  if (rule) set32(def + SureGameDef.rule, callback("SureGameRuleFn"));
}

/**
 * A SureStepFn. The step is always finished, whatever the user's code does.
 * @param {OwnCode} code @param {number} hero @param {number} rules @param {number} world
 * @param {bigint} tick @param {number} buttons @param {number} result
 */
export function stepByStages({ stages }, hero, rules, world, tick, buttons, result) {
  scoped(() => {
    const step = reserve(SureStep.SIZE);
    c.sure_step_begin(step, hero, rules, world, tick, buttons, result);
    const place = new StepPlace(step);
    lend(place, (holder) => stages?.(new Stages(holder)));
    if (!place.hasMoved) c.sure_step_move(step);
    c.sure_step_settle(step);
  });
}

/** @param {OwnCode[]} codes by player, whose number is the context @returns {Handlers} */
export function ownHandlers(codes) {
  return {
    SureMoveFn(step, player) {
      const { move } = codes[player];
      lend(new StepPlace(step), (holder) => move?.(new Step(holder)));
    },
    SureStepFn(hero, rules, world, tick, buttons, result, player) {
      stepByStages(codes[player], hero, rules, world, tick, buttons, result);
    },
    SureGameRuleFn(game, def, buttons, result) {
      const { rule } = codes[u32(def + SureGameDef.context)];
      lendGame(game, def, result,
        (lent) => rule?.(lent, readStepResult(result), readButtons(buttons)));
    },
  };
}

/**
 * Runs a call to C that may step heroes.
 * @template Answer @param {OwnCode[]} codes @param {Used[]} used @param {() => Answer} work
 */
export function withOwnCode(codes, used, work) {
  return codes.some(hasOwnCode) ? withHandlers(ownHandlers(codes), used, work) : work();
}
