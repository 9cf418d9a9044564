import { SURE_AXIS_MAX, SURE_BUTTON_USER } from "../generated/constants.js";
import { SureButtons } from "../generated/layouts.js";
import { BUTTON_NAMES, buttonsFrom, heldBits, isButton } from "../generated/names.js";
import { finite, notOneOf } from "./checks.js";
import { c, i16, reserve, u16 } from "./memory.js";
import { numberOf } from "./options.js";

/** @import { Button } from "../generated/names.js" */

/**
 * What is held during one tick. A button that was not held on the tick before is a press.
 * `upJump` is a key for both up and jump: a jump unless a ladder takes it. `x` is a stick, from -1
 * to 1, which counts unless left or right is held. `user` is eight bits for moves of your own.
 * @typedef {{[Name in Exclude<Button, `user${number}`>]?: boolean} & {x?: number, user?: number}}
 *   Buttons
 */

/**
 * Buttons as the library takes them, where `user1` to `user8` name the bits of `user`.
 * @typedef {Buttons & {[Name in Button]?: boolean}} AnyButtons
 */

/** Buttons as the library gives them. @typedef {Required<Buttons>} HeldButtons */

/** @param {number} at @param {AnyButtons} buttons */
export function writeButtons(at, buttons) {
  const { x = 0, user = 0 } = buttons;
  for (const name in buttons) {
    if (!Object.prototype.hasOwnProperty.call(buttons, name)) continue;
    const value = /** @type {Record<string, unknown>} */ (buttons)[name];
    if (!isButton(name) && name !== "x" && name !== "user") {
      throw notOneOf(name, [...BUTTON_NAMES.all(), "x", "user"]);
    }
    if (value !== undefined) numberOf(value, name);
  }
  c.sure_buttons(at, heldBits(buttons) | (user & 0xff) * SURE_BUTTON_USER, finite(x, "x"));
  return at;
}

/** @param {AnyButtons} buttons */
export function putButtons(buttons) {
  return writeButtons(reserve(SureButtons.SIZE), buttons);
}

/** @param {number} at @returns {HeldButtons} */
export function readButtons(at) {
  const held = u16(at + SureButtons.held);
  return buttonsFrom(held, i16(at + SureButtons.axis) / SURE_AXIS_MAX,
    Math.floor(held / SURE_BUTTON_USER));
}
