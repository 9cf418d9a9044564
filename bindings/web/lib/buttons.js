import { finite, known } from "./checks.js";

/**
 * What is held during one tick. A button that was not held on the tick before is a press.
 * @typedef {object} Buttons
 * @property {boolean} [left]
 * @property {boolean} [right]
 * @property {boolean} [up]
 * @property {boolean} [down]
 * @property {boolean} [jump]
 * @property {boolean} [upJump] a key for both up and jump: a jump unless a ladder takes it
 * @property {boolean} [dash]
 * @property {number} [x] a stick, from -1 to 1; it counts unless left or right is held
 * @property {number} [user] eight bits that are recorded for your own use
 */

// In the order of their bits.
const BUTTONS = /** @type {const} */ (["left", "right", "up", "down", "jump", "upJump", "dash"]);
const BUTTON_FIELDS = [...BUTTONS, "x", "user"];
const USER_SHIFT = 8;

/** @param {Buttons} buttons @returns {[held: number, stick: number]} */
export function packButtons(buttons) {
  const { x = 0, user = 0 } = known(buttons, BUTTON_FIELDS);
  const held = BUTTONS.reduce((bits, name, i) => (buttons[name] ? bits | (1 << i) : bits), 0);
  return [held | ((user & 0xff) << USER_SHIFT), finite(x, "x")];
}

/** @param {{held: number, stick: number}} packed @returns {Required<Buttons>} */
export function unpackButtons({ held, stick }) {
  const pairs = BUTTONS.map((name, i) => [name, Boolean(held & (1 << i))]);
  return { ...Object.fromEntries(pairs), x: stick, user: held >> USER_SHIFT };
}
