// The kinds of thing and their settings, as plain objects.
import { finite, whole } from "./bridge/checks.js";
import {
  c, check, error, i32, putText, reserve, scoped, set32, textAt,
} from "./bridge/memory.js";
import { SURE_SETTING_TEXT_SIZE } from "./generated/constants.js";
import { SureThing } from "./generated/layouts.js";
import { THING_KIND_NAMES } from "./generated/names.js";
import { readThingSetting } from "./generated/readers.js";

/** @import { Thing, ThingKind } from "./generated/names.js" */
/** @import { ThingSetting } from "./generated/readers.js" */

/** @param {ThingKind} kind */
function settingsOf(kind) {
  const rows = [];
  for (let at; (at = c.sure_thing_setting_at(rows.length)); ) rows.push(readThingSetting(at));
  return rows.filter(({ kinds }) => kinds.includes(kind));
}

/** Every kind of thing, with what it does and the settings that it has. */
export function thingKinds() {
  return THING_KIND_NAMES.all().map((kind) => ({
    kind,
    help: textAt(c.sure_thing_kind_help(THING_KIND_NAMES.value(kind))),
    settings: settingsOf(kind),
  }));
}

/** @param {ThingKind} kind @param {number} scale */
function putDefaults(kind, scale) {
  const at = reserve(SureThing.SIZE);
  c.sure_thing_default(at, THING_KIND_NAMES.value(kind), finite(scale, "scale"));
  return at;
}

/**
 * A thing with every setting of its kind.
 * @param {ThingKind} kind @param {number} [scale] the hero's, where 1 is for 16 px tiles
 */
export function thingDefaults(kind, scale = 1) {
  return scoped(() => readThing(putDefaults(kind, scale)));
}

/** A setting as a rule would have it. @param {string} key @param {any} value */
function settingText(key, value) {
  if (["string", "number", "boolean"].includes(typeof value)) return String(value);
  if (value?.x === undefined) {
    throw new TypeError(`${key} must be a number, a boolean, a word or a point`);
  }
  return `${finite(value.x, "x")},${finite(value.y, "y")}`;
}

/** @param {ThingSetting} setting @param {string} text */
function settingValue({ type }, text) {
  if (type === "switch") return text === "true";
  const numbers = text.split(",").map(Number);
  if (type === "flag" || !numbers.every(Number.isFinite)) return text;
  return type === "place" ? { x: numbers[0], y: numbers[1] } : numbers[0];
}

/** @param {Thing} thing */
export function putThing({ kind, entity = -1, ...settings }) {
  const at = putDefaults(kind, 1);
  set32(at + SureThing.entity, whole(entity, "entity", -1));
  for (const [key, value] of Object.entries(settings)) {
    if (value === undefined) continue;
    const text = putText(settingText(key, value), key);
    check(c.sure_thing_set_text(at, putText(key, "key"), text, error));
  }
  return at;
}

/** @param {number} at */
export function readThingKind(at) {
  return THING_KIND_NAMES.name(i32(at + SureThing.kind));
}

/** @param {number} at @returns {Thing} */
export function readThing(at) {
  const kind = readThingKind(at);
  const room = reserve(SURE_SETTING_TEXT_SIZE);
  const settings = settingsOf(kind).map((setting) => {
    const text = textAt(c.sure_thing_get_text(at, putText(setting.key, "key"), room));
    return [setting.key, settingValue(setting, text)];
  });
  return { kind, entity: i32(at + SureThing.entity), ...Object.fromEntries(settings) };
}
