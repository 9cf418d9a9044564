// The character file to download: the present tuning, above all else that the exported file held.
import { Tuning, tunables } from "../lib/index.js";
import { decodeBytes } from "./dom.js";

/** @import { Session } from "./session.js" */

/** In any encoding that the native reader takes. @param {Uint8Array} bytes */
function decodeText(bytes) {
  const marked = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" }[(bytes[0] << 8) | bytes[1]];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("latin1").decode(bytes);
  }
}

/** The key or the section that a line starts with, without its case or spacing. */
function nameOf(line = "") {
  return line.split(/[=:\]#;]/)[0].toLowerCase().replace(/[^a-z0-9.]/g, "");
}

/** Drops the preset, the scale and the tunables, and sections left empty. @param {string} text */
function withoutTuning(text) {
  const keys = new Set([".preset", ".scale", ...tunables().map(({ key }) => nameOf(key))]);
  let section = "";
  const kept = text.split(/\r\n?|\n/).filter((line) => {
    if (!line.trimStart().startsWith("[")) {
      return !keys.has(`${section}.${nameOf(line)}`) && !keys.has(nameOf(line));
    }
    section = nameOf(line);
    return true;
  });
  return `${kept.join("\n")}\n`.replace(/^[ \t]*\[.*\]\s*(?=\[|$(?![^]))/gm, "").trim();
}

/** @param {Session} session */
export function characterFile({ baked, preset, tuning }) {
  const usual = new Tuning(preset);
  const settings = [
    ["preset", preset],
    ...(baked.scale === 1 ? [] : [["scale", baked.scale]]),
    ...Object.entries(tuning.toJSON()).filter(([key, text]) => text !== usual.text(key)),
  ];
  const rest = withoutTuning(decodeText(decodeBytes(baked.characterFile ?? "")));
  return settings.map(([key, value]) => `${key} = ${value}\n`).join("") + (rest && `\n${rest}\n`);
}
