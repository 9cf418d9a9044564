import { SteppedActor, change, look } from "./actor.js";
import { putButtons } from "./bridge/buttons.js";
import { callback } from "./bridge/callbacks.js";
import { bytesOf, known, tickOf } from "./bridge/checks.js";
import { c, check, error, hashText, putBytes, written } from "./bridge/memory.js";
import { ownInner, wrap } from "./bridge/native.js";
import { putPoint } from "./bridge/values.js";
import { readStepResult } from "./generated/readers.js";
import { CharacterHolder, clearResult, prepareRules } from "./holder.js";
import { checkOwnCode, stepByStages, withOwnCode } from "./own_code.js";

/** @import { AnyButtons } from "./bridge/buttons.js" */
/** @import { Point } from "./bridge/checks.js" */
/** @import { Hero } from "./hero.js" */
/** @import { Place } from "./holder.js" */
/** @import { OwnMoves } from "./own_code.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { World } from "./world.js" */

/**
 * Its holder gives it the fields of a Hero.
 * @type {new (holder: CharacterHolder) => SteppedActor<CharacterHolder> & Hero}
 */
const HeroActor = /** @type {any} */ (SteppedActor);

/** @param {OwnMoves} code @param {Place} place @param {number} buttons */
function runStep(code, { hero, rules, world, tick, result }, buttons) {
  const next = tickOf(tick + 1);
  if (code.stages) {
    stepByStages(code, hero, rules, world, next, buttons, result);
  } else {
    const move = code.move ? callback("SureMoveFn") : 0;
    c.sure_character_step_with(hero, rules, world, next, buttons, result, move, 0);
  }
}

/** A character under the controller alone. Game adds things, hazards, checkpoints and goals. */
export class Character extends HeroActor {
  /**
   * @param {World} world
   * @param {Tuning} tuning it is copied; see `tune`
   * @param {Point} position of the feet
   * @param {number} [tick] the last step that the other characters ran
   * @param {OwnMoves} [options]
   */
  constructor(world, tuning, position, tick = 0, options = {}) {
    checkOwnCode(known(options, ["move", "stages"]));
    const holder = new CharacterHolder(world, { ...options });
    super(holder);
    /** The last step that it ran. Set it when you restore. */
    this.tick = tick;
    holder.owner = this;
    change(holder, (place) => {
      prepareRules(place, tuning, holder.handle);
      c.sure_character_init(place.hero, place.rules, place.world, tickOf(tick), putPoint(position));
    });
  }

  /** Runs the next tick. @param {AnyButtons} [buttons] */
  step(buttons = {}) {
    const holder = ownInner(this);
    const result = change(holder, (place) => {
      withOwnCode([holder.code], [holder, holder.handle],
        () => runStep(holder.code, place, putButtons(buttons)));
      return readStepResult(place.result);
    });
    this.tick += 1;
    return result;
  }

  /** Takes another tuning from the next step on. @param {Tuning} tuning */
  tune(tuning) {
    const holder = ownInner(this);
    change(holder, (place) => prepareRules(place, tuning, holder.handle));
  }

  /** 16 hex digits, the same on every machine. */
  hash() {
    return look(ownInner(this), ({ hero }) => hashText(c.sure_character_hash(hero)));
  }

  /** Its state as portable bytes, without the tuning or the tick. @returns {Uint8Array} */
  save() {
    return look(ownInner(this),
      ({ hero }) => written((...room) => c.sure_character_save(hero, ...room)));
  }

  /** @param {Uint8Array} bytes from `save` */
  restore(bytes) {
    change(ownInner(this), (place) => {
      check(c.sure_character_restore(place.hero, putBytes(bytesOf(bytes)), bytes.length, error));
      clearResult(place);
    });
  }

  /** A copy in the same world that steps on its own. @returns {Character} */
  clone() {
    const { world, code, bytes } = ownInner(this);
    const holder = new CharacterHolder(world, code, bytes.slice());
    const copy = wrap(Character, holder);
    copy.tick = this.tick;
    holder.owner = copy;
    change(holder, () => {});
    return copy;
  }
}
