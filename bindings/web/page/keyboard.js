import { USAGES } from "../lib/devices.js";
import { byId } from "./dom.js";
import { KEYBOARD } from "./prompts.js";

/** @import { Core } from "./core.js" */
/** @import { Prompts } from "./prompts.js" */

const SCROLLING_KEYS = /^(Arrow|Space|Page|Home|End)/;

// The button that each letter presses, unless the hero uses its key.
const SHORTCUTS = new Map([["R", "restart"], ["P", "pause"]]);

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

/** @param {Core} core @param {Prompts} prompts */
export function listenToKeys(core, prompts) {
  /** Returns whether the hero uses the key. @param {string} code @param {boolean} down */
  const send = (code, down) => core.call("key", USAGES.get(code) ?? -1, down);
  const releaseAll = () => USAGES.forEach((_, code) => send(code, false));

  addEventListener("keydown", (event) => {
    // macOS sends no keyup while Command is held. So a key that goes down then is not taken, and
    // those that were down before are let go with Command.
    if (event.metaKey || isForForm(event)) return;
    if (SCROLLING_KEYS.test(event.code)) event.preventDefault();
    const shortcut = SHORTCUTS.get(letterOf(event));
    if (send(event.code, true)) {
      // A browser has uses for Tab, Alt and Slash, and for D while the hero's Ctrl is held.
      event.preventDefault();
      prompts.use(KEYBOARD);
    } else if (shortcut && !event.repeat && !event.ctrlKey) {
      byId(shortcut).click();
    }
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") releaseAll();
    send(event.code, false);
  });
  addEventListener("blur", releaseAll);
}
