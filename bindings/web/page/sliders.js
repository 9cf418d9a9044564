// The tuning panel, built from the table of tunables.
import { SurefootError, Tuning, presets, tunables } from "../lib/index.js";
import { byId, element, showText } from "./dom.js";

/** @import { Tunable } from "../lib/index.js" */
/** @import { Session } from "./session.js" */

const OPEN_SECTIONS = ["run", "jump", "fall"];

/** A round step that gives a slider a hundred places or more. @param {Tunable} tunable */
function stepOf({ type, sliderMin, sliderMax }) {
  return type === "integer" ? 1 : 10 ** Math.floor(Math.log10((sliderMax - sliderMin) / 100));
}

export class Sliders {
  #session;
  /** @type {((tuning: Tuning) => void)[]} */
  #refreshers = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const original = session.tuning;
    byId("presets").append(
      this.#presetButton("as sent", () => session.retune(original, session.baked.preset)),
      ...presets().map((name) =>
        this.#presetButton(name, () => session.retune(new Tuning(name), name))));
    const table = tunables();
    for (const section of new Set(table.map((tunable) => tunable.section))) {
      const rows = table.filter((tunable) => tunable.section === section);
      byId("sliders").append(element("details", { open: OPEN_SECTIONS.includes(section) },
        element("summary", {}, section), ...rows.map((tunable) => this.#row(tunable))));
    }
    this.#refresh();
  }

  #refresh() {
    for (const refresh of this.#refreshers) refresh(this.#session.tuning);
  }

  /** Makes a change, or shows why the library refused it. @param {() => void} change */
  #attempt(change) {
    try {
      change();
      showText(byId("refusal"), "");
    } catch (error) {
      if (!(error instanceof SurefootError)) throw error;
      showText(byId("refusal"), error.message);
    }
    this.#refresh();
  }

  /** @param {string} key @param {string} text */
  #set(key, text) {
    this.#attempt(() => this.#session.retune(this.#session.tuning.clone().set(key, text)));
  }

  /** @param {string} name @param {() => void} apply */
  #presetButton(name, apply) {
    return element("button", { onclick: () => this.#attempt(apply) }, name);
  }

  /** @param {Tunable} tunable */
  #row(tunable) {
    const { key, name, unit, help, type } = tunable;
    const isNumber = type === "number" || type === "integer";
    const label = element("label", { htmlFor: key }, `${name.replaceAll("_", " ")} `,
      element("small", {}, unit.replace("^2", "²")));
    const row = element("div", { className: "row", title: `${key}: ${help}` }, label,
      ...(isNumber ? this.#numberFields(tunable) : [this.#menu(tunable)]));
    this.#refreshers.push((tuning) => row.classList.toggle("idle", !tuning.inEffect(key)));
    return row;
  }

  /** @param {Tunable} tunable */
  #menu({ key, words }) {
    const menu = element("select", { id: key, onchange: () => this.#set(key, menu.value) },
      ...words.map((word) => element("option", {}, word)));
    this.#refreshers.push((tuning) => (menu.value = tuning.text(key)));
    return menu;
  }

  /** A slider, and a box that also takes words and larger values. @param {Tunable} tunable */
  #numberFields(tunable) {
    const { key, sliderMin, sliderMax, words } = tunable;
    const slider = element("input", {
      id: key, type: "range", min: `${sliderMin}`, max: `${sliderMax}`, step: `${stepOf(tunable)}`,
      oninput: () => this.#set(key, slider.value),
    });
    const box = element("input", {
      type: "text", ariaLabel: key, title: ["a number", ...words].join(", or "),
      onchange: () => this.#set(key, box.value),
    });
    this.#refreshers.push((tuning) => {
      slider.valueAsNumber = Math.min(tuning.get(key), sliderMax);
      box.value = tuning.text(key);
    });
    return [slider, box];
  }
}
