import { PAD_BUTTONS, PAD_TRIGGERS } from "../lib/devices.js";
import { byId } from "./dom.js";
import { GAMEPAD } from "./prompts.js";

/** @import { Core } from "./core.js" */
/** @import { Prompts } from "./prompts.js" */

// In the browsers' standard mapping.
const PAD_START = 9;
const PAD_STICK_AXES = [0, 1, 2, 3];

/** Pedals and the like have no standard mapping, and their axes may rest at one end. */
function standardPads() {
  try {
    return [...navigator.getGamepads()].filter((pad) => pad !== null)
      .filter(({ mapping }) => mapping === "standard");
  } catch {
    return []; // the page is in a frame that may not use gamepads
  }
}

/** @param {number[]} values */
function furthest(values) {
  return values.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0);
}

/** Several gamepads are as one: any of them plays. */
export class Gamepads {
  #core;
  #prompts;
  #pressed = PAD_BUTTONS.map(() => false);

  /** @param {Core} core @param {Prompts} prompts */
  constructor(core, prompts) {
    this.#core = core;
    this.#prompts = prompts;
  }

  /** Call it once a frame, since gamepads send no events. */
  poll() {
    const pads = standardPads();
    PAD_BUTTONS.forEach((index, button) => {
      const down = pads.some((pad) => pad.buttons[index]?.pressed);
      if (down === this.#pressed[button]) return;
      this.#pressed[button] = down;
      const isBound = this.#core.call("pad_button", button, down);
      if (down) this.#prompts.use(GAMEPAD);
      if (down && !isBound && index === PAD_START) byId("pause").click();
    });
    const axes = [
      ...PAD_STICK_AXES.map((index) => pads.map((pad) => pad.axes[index] ?? 0)),
      ...PAD_TRIGGERS.map((index) => pads.map((pad) => pad.buttons[index]?.value ?? 0)),
    ];
    axes.forEach((values, axis) => {
      if (this.#core.call("pad_axis", axis, furthest(values))) this.#prompts.use(GAMEPAD);
    });
  }
}
