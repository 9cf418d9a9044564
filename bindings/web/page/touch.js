// The pad and the buttons on a touch screen.
import { byId } from "./dom.js";
import { TOUCH } from "./prompts.js";

/** @import { Core } from "./core.js" */
/** @import { Prompts } from "./prompts.js" */

// The share of the pad's width, from its middle, past which a thumb holds a direction.
const PAD_SIDEWAYS = 0.12;
const PAD_VERTICAL = 0.25;
// A held direction lasts down to this share of that, so that a trembling thumb presses once.
const PAD_RELEASE = 0.75;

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

/** @param {Core} core @param {HTMLElement} button */
function listenToButton(core, button) {
  /** @type {Record<string, boolean>} */
  let held = {};
  /** The finger that came down on it last. @type {number | undefined} */
  let finger;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== finger) return;
    const { action } = button.dataset;
    held = action ? { [action]: true } : padDirections(button, event, held);
    for (const name in held) core.call("touch", name, held[name]);
  }

  function letGo() {
    for (const name in held) core.call("touch", name, false);
    held = {};
    finger = undefined;
    button.classList.remove("held");
  }

  button.addEventListener("pointerdown", (event) => {
    finger = event.pointerId;
    button.setPointerCapture(finger);
    button.classList.add("held");
    follow(event);
  });
  button.addEventListener("pointermove", follow);
  button.addEventListener("lostpointercapture", (event) => event.pointerId === finger && letGo());
  addEventListener("blur", letGo);
  // Left to itself, a browser may take two thumbs for a gesture, and cancel the one that stays.
  button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** @param {Core} core @param {Prompts} prompts */
export function listenToTouches(core, prompts) {
  if (matchMedia("(pointer: coarse)").matches) prompts.use(TOUCH);
  addEventListener("touchstart", () => prompts.use(TOUCH));
  for (const button of byId("touch").querySelectorAll("div")) listenToButton(core, button);
}
