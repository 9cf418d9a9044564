// The device in use, and the line of help and the touch buttons, which have only moves that work.
import { byId, element } from "./dom.js";

/** @import { Core } from "./core.js" */

// As Device in app/scene/prompts.h.
export const KEYBOARD = 0;
export const GAMEPAD = 1;
export const TOUCH = 2;

export class Prompts {
  #core;
  #device = KEYBOARD;

  /** @param {Core} core */
  constructor(core) {
    this.#core = core;
  }

  /** @param {number} device */
  #list(device) {
    /** @type {{control: string, action: string}[]} */
    const prompts = [];
    const core = this.#core;
    core.on.add_prompt = (control, action) => {
      prompts.push({ control: core.text(control), action: core.text(action) });
    };
    core.call("list_prompts", device);
    return prompts;
  }

  /** Call it when the tuning has changed. */
  refresh() {
    byId("help").replaceChildren(...this.#list(this.#device).flatMap(({ control, action }) =>
      [element("kbd", {}, control.replaceAll("_", " ")), ` ${action} `]));
    const actions = this.#list(TOUCH).map(({ action }) => action).slice(1); // after the pad's
    for (const button of byId("touch").querySelectorAll("div")) {
      if (!button.dataset.action) continue;
      const place = actions.indexOf(button.dataset.action);
      button.hidden = place < 0;
      button.style.setProperty("--place", String(place));
    }
  }

  /** @param {number} device */
  use(device) {
    if (device === this.#device) return;
    this.#device = device;
    this.#core.call("use_device", device);
    if (device === TOUCH) document.body.classList.add("touched");
    this.refresh();
  }
}
