import { readButtons } from "./bridge/buttons.js";
import { known } from "./bridge/checks.js";
import {
  c, check, create, edit, error, inspect, putText, setF64, textAt,
} from "./bridge/memory.js";
import { numberOf } from "./bridge/options.js";
import { returned } from "./bridge/values.js";
import { PAD_BUTTONS, PAD_TRIGGERS, USAGES } from "./devices.js";
import { SureBindings, SureButtons, SureInput } from "./generated/layouts.js";
import { BUTTON_NAMES } from "./generated/names.js";

/** @typedef {Exclude<import("./generated/names.js").Button, "upJump">} Action */

/**
 * The part of the browser's Gamepad that is read.
 * @typedef {{buttons: readonly {pressed: boolean, value: number}[], axes: readonly number[]}} Pad
 */

/** Turns one player's keys and gamepad into buttons, so that no tap is lost or seen twice. */
export class Input {
  /** @type {Uint8Array} */
  #state;

  /**
   * Arrows, WASD, the d-pad and the left stick move; Space, W, Up and South jump; Shift and West
   * dash; X, J, the right trigger and the left stick's click sprint.
   * @param {{deadZone?: number}} [options] the share of a stick's travel that does nothing; 0.25
   */
  constructor(options = {}) {
    const { deadZone } = known(options, ["deadZone"]);
    this.#state = create(SureInput.SIZE, (at) => {
      c.sure_input_default(at);
      if (deadZone === undefined) return;
      setF64(at + SureInput.bindings + SureBindings.dead_zone, numberOf(deadZone, "deadZone"));
    });
  }

  /**
   * Replaces an action's controls, named as in a character file.
   * @param {Action | (string & {})} action
   * @param {string} controls such as `Space, Z, pad_south`
   */
  bind(action, controls) {
    edit(this.#state, (at) => check(c.sure_bindings_set(at + SureInput.bindings,
      putText(action, "action"), putText(controls, "controls"), error)));
  }

  /** The names of an action's controls, keys first. @param {Action} action */
  controls(action) {
    BUTTON_NAMES.value(action);
    return inspect(this.#state, (at) => {
      const [bindings, name] = [at + SureInput.bindings, putText(action, "action")];
      const names = [];
      for (let text; (text = c.sure_bindings_get(bindings, name, names.length)); ) {
        names.push(textAt(text));
      }
      return names;
    });
  }

  /** @param {string} code a KeyboardEvent's `code` @param {boolean} down */
  key(code, down) {
    edit(this.#state, (at) => c.sure_input_key(at, USAGES.get(code) ?? -1, Boolean(down)));
  }

  /** Call it each frame with one of navigator.getGamepads(). @param {Pad | null | undefined} pad */
  gamepad(pad) {
    const buttons = PAD_BUTTONS.map((index) => Boolean(pad?.buttons[index]?.pressed));
    const sticks = [0, 1, 2, 3].map((index) => pad?.axes[index] ?? 0);
    const triggers = PAD_TRIGGERS.map((index) => pad?.buttons[index]?.value ?? 0);
    edit(this.#state, (at) => {
      buttons.forEach((down, button) => c.sure_input_pad_button(at, button, down));
      [...sticks, ...triggers].forEach((value, axis) => c.sure_input_pad_axis(at, axis, value));
    });
  }

  /** Lets go of everything, as when the window loses focus. */
  releaseAll() {
    edit(this.#state, (at) => c.sure_input_release_all(at));
  }

  /** The buttons for the next tick. */
  tick() {
    return edit(this.#state,
      (input) => returned(SureButtons.SIZE, readButtons, (at) => c.sure_input_tick(at, input)));
  }

  /** Whether an action was held in the last `tick`. @param {Action} action */
  held(action) {
    return inspect(this.#state, (at) => Boolean(c.sure_input_held(at, BUTTON_NAMES.bit(action))));
  }

  /** Whether it was held in that tick and not in the one before. @param {Action} action */
  pressed(action) {
    return inspect(this.#state,
      (at) => Boolean(c.sure_input_pressed(at, BUTTON_NAMES.bit(action))));
  }

  /** Whether it was held in the tick before and not in that one. @param {Action} action */
  released(action) {
    return inspect(this.#state,
      (at) => Boolean(c.sure_input_released(at, BUTTON_NAMES.bit(action))));
  }
}
