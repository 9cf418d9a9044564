import { call, callWith } from "./bridge.js";
import { unpackButtons } from "./buttons.js";
import { known, textOf } from "./checks.js";

/** @param {string} prefix @param {string} letters */
const each = (prefix, letters) => [...letters].map((letter) => prefix + letter).join(" ");

// KeyboardEvent.code for runs of USB HID usages, by the first usage of each run.
const KEY_RUNS = {
  4: `${each("Key", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")} ${each("Digit", "1234567890")} Enter Escape
    Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash`,
  51: `Semicolon Quote Backquote Comma Period Slash CapsLock ${each("F", "123456789")} F10 F11 F12
    PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft
    ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter
    ${each("Numpad", "1234567890")}`,
  224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
};
const USAGES = new Map(Object.entries(KEY_RUNS).flatMap(([first, codes]) =>
  codes.split(/\s+/).map((code, i) => [code, Number(first) + i])));

// For each of the library's gamepad buttons, its index in the browsers' standard mapping.
const PAD_BUTTONS = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
const PAD_TRIGGERS = [6, 7];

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
    this.#state = callWith(known(options, ["deadZone"]), "input_create");
  }

  /**
   * Replaces an action's controls, named as in a character file.
   * @param {string} action such as `jump`
   * @param {string} controls such as `Space, Z, pad_south`
   */
  bind(action, controls) {
    call("input_bind", this.#state, textOf(action, "action"), textOf(controls, "controls"));
  }

  /** @param {string} code a KeyboardEvent's `code` @param {boolean} down */
  key(code, down) {
    call("input_key", this.#state, USAGES.get(code) ?? -1, Boolean(down));
  }

  /** Call it each frame with one of navigator.getGamepads(). @param {Pad | null | undefined} pad */
  gamepad(pad) {
    const held = PAD_BUTTONS.reduce(
      (bits, index, i) => (pad?.buttons[index]?.pressed ? bits | (1 << i) : bits), 0);
    const sticks = [0, 1, 2, 3].map((index) => pad?.axes[index] ?? 0);
    const triggers = PAD_TRIGGERS.map((index) => pad?.buttons[index]?.value ?? 0);
    call("input_pad", this.#state, held, Float64Array.of(...sticks, ...triggers));
  }

  /** Lets go of everything, as when the window loses focus. */
  releaseAll() {
    call("input_release_all", this.#state);
  }

  /** The buttons for the next tick. */
  tick() {
    return unpackButtons(call("input_tick", this.#state));
  }
}
