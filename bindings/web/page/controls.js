// The keyboard, the gamepads and the touch buttons, as the buttons of each tick.
import { Input } from "../lib/index.js";
import { byId } from "./dom.js";

/** @import { Buttons } from "../lib/index.js" */
/** @import { Baked } from "./baked.js" */

// The touch buttons are keys of an Input of their own, which no character file rebinds.
/** @type {Record<string, string>} */
const TOUCH_KEYS = {
  left: "KeyL", right: "KeyR", up: "KeyU", down: "KeyD", jump: "KeyJ", dash: "KeyS",
  sprint: "KeyX",
};
// The share of the pad's width, from its middle, past which a thumb holds a direction.
const PAD_SIDEWAYS = 0.12;
const PAD_VERTICAL = 0.25;
// A held direction lasts down to this share of that, so that a trembling thumb presses once.
const PAD_RELEASE = 0.75;
const SCROLLING_KEYS = /^(Arrow|Space|Page|Home|End)/;

/**
 * @param {HTMLElement} pad @param {PointerEvent} event
 * @param {Record<string, boolean>} held the directions until now
 * @returns {Record<string, boolean>}
 */
function padDirections(pad, event, held) {
  const box = pad.getBoundingClientRect();
  const x = (event.clientX - box.x) / box.width - 0.5;
  const y = (event.clientY - box.y) / box.height - 0.5;
  const pushes = {
    left: -x / PAD_SIDEWAYS, right: x / PAD_SIDEWAYS, up: -y / PAD_VERTICAL, down: y / PAD_VERTICAL,
  };
  return Object.fromEntries(Object.entries(pushes).map(([name, push]) =>
    [name, push > 1 || (Boolean(held[name]) && push > PAD_RELEASE)]));
}

/** The letter on a key. In other alphabets, the one at its place. @param {KeyboardEvent} event */
function letterOf({ key, code }) {
  if (/^[ -~]$/.test(key)) return key.toUpperCase();
  return code.replace(/^Key/, "");
}

/** Whether a key belongs to the field or button that has the focus. @param {KeyboardEvent} event */
function isForForm({ target, code }) {
  if (target instanceof HTMLInputElement && target.type === "text") return true;
  return target !== byId("view") && target !== document.body && !code.startsWith("Key");
}

/** Several gamepads as one: any of them plays. @param {Gamepad[]} pads */
function mergePads(pads) {
  const buttons = Array.from({ length: 17 }, (_, i) =>
    pads.find((pad) => pad.buttons[i]?.pressed)?.buttons[i] ?? { pressed: false, value: 0 });
  const axes = [0, 1, 2, 3].map((i) => pads.map((pad) => pad.axes[i] ?? 0)
    .reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a), 0));
  return { buttons, axes };
}

export class Controls {
  #input;
  #touch = new Input();

  /**
   * @param {Baked} baked
   * @param {Record<string, () => void>} shortcuts by letter; one that the hero uses is left to it
   */
  constructor({ bindings, deadZone }, shortcuts) {
    this.#input = new Input({ deadZone });
    for (const [action, names] of Object.entries(bindings)) this.#input.bind(action, names.join());
    this.#listenToKeys(new Map(Object.entries(shortcuts)), Object.values(bindings).flat());
    this.#listenToTouches();
    addEventListener("blur", () => [this.#input, this.#touch].forEach((one) => one.releaseAll()));
  }

  /** @param {Map<string, () => void>} shortcuts @param {string[]} taken the hero's keys */
  #listenToKeys(shortcuts, taken) {
    addEventListener("keydown", (event) => {
      if (isForForm(event)) return;
      if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
      const isFree = !taken.includes(event.code.replace(/^Key/, ""));
      if (isFree && !(event.repeat || event.ctrlKey || event.metaKey)) {
        shortcuts.get(letterOf(event))?.();
      }
      this.#input.key(event.code, true);
    });
    addEventListener("keyup", (event) => this.#input.key(event.code, false));
  }

  #listenToTouches() {
    const reveal = () => document.body.classList.add("touched");
    if (matchMedia("(pointer: coarse)").matches) reveal();
    addEventListener("touchstart", reveal);
    for (const action in TOUCH_KEYS) this.#touch.bind(action, TOUCH_KEYS[action].slice(-1));
    for (const button of byId("touch").querySelectorAll("div")) this.#listenToButton(button);
  }

  /** @param {HTMLElement} button */
  #listenToButton(button) {
    /** @type {Record<string, boolean>} */
    let held = {};
    /** @param {PointerEvent} event */
    const follow = (event) => {
      const down = event.type !== "lostpointercapture" && button.hasPointerCapture(event.pointerId);
      const { action } = button.dataset;
      held = action ? { [action]: true } : padDirections(button, event, held);
      for (const name in held) this.#touch.key(TOUCH_KEYS[name], down && held[name]);
      if (!down) held = {};
      button.classList.toggle("held", down);
    };
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      follow(event);
    });
    button.addEventListener("pointermove", follow);
    button.addEventListener("pointerup", (event) => button.releasePointerCapture(event.pointerId));
    button.addEventListener("lostpointercapture", follow);
    button.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Call it once a frame, since gamepads send no events. */
  poll() {
    const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
    this.#input.gamepad(mergePads(pads));
  }

  /** @returns {Buttons} */
  tick() {
    const touched = Object.entries(this.#touch.tick()).filter(([, held]) => held);
    return { ...this.#input.tick(), ...Object.fromEntries(touched) };
  }
}
