import { byId } from "./dom.js";
import { KEYBOARD } from "./prompts.js";

/** @import { Core } from "./core.js" */
/** @import { Prompts } from "./prompts.js" */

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
    if (send(event.code, true)) prompts.use(KEYBOARD);
    else if (shortcut && !event.repeat && !event.ctrlKey) byId(shortcut).click();
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") releaseAll();
    send(event.code, false);
  });
  addEventListener("blur", releaseAll);
}
