// From the browser's keys and gamepad buttons to the library's numbers. The exported page has this
// file too, so it imports nothing.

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
export const USAGES = new Map(Object.entries(KEY_RUNS).flatMap(([first, codes]) =>
  codes.split(/\s+/).map((code, i) => [code, Number(first) + i])));

// For each of the library's gamepad buttons, its index in the browsers' standard mapping.
export const PAD_BUTTONS = [0, 1, 2, 3, 8, 16, 9, 10, 11, 4, 5, 12, 13, 14, 15];
export const PAD_TRIGGERS = [6, 7];
