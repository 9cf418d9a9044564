import { call } from "./bridge.js";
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
 * @property {boolean} [sprint]
 * @property {number} [x] a stick, from -1 to 1; it counts unless left or right is held
 * @property {number} [user] eight bits that are recorded for your own use
 */

const USER_SHIFT = 8;

/** @type {Map<keyof Buttons, number> | undefined} */
let bitsByField;

/** The library's buttons, with their names in camel case, and the bit of each. */
function buttonBits() {
  if (!bitsByField) {
    /** @type {(string | null)[]} */
    const names = call("button_names");
    bitsByField = new Map();
    for (const [index, name] of names.entries()) {
      const field = name?.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      if (field) bitsByField.set(/** @type {keyof Buttons} */ (field), 1 << index);
    }
  }
  return bitsByField;
}

/** @param {Buttons} buttons @returns {[held: number, stick: number]} */
export function packButtons(buttons) {
  const { x = 0, user = 0 } = known(buttons, [...buttonBits().keys(), "x", "user"]);
  let held = 0;
  for (const [field, bit] of buttonBits()) {
    if (buttons[field]) held |= bit;
  }
  return [held | ((user & 0xff) << USER_SHIFT), finite(x, "x")];
}

/** @param {{held: number, stick: number}} packed @returns {Required<Buttons>} */
export function unpackButtons({ held, stick }) {
  const pairs = [...buttonBits()].map(([field, bit]) => [field, Boolean(held & bit)]);
  return { ...Object.fromEntries(pairs), x: stick, user: held >> USER_SHIFT };
}
