// The tuning panel. C lists its rows, and decides what each change does.
import { byId, element, saveFile, showPressed, showText } from "./dom.js";
import { sliderTrack } from "./slider.js";

/** @import { Core, Tuning } from "./core.js" */
/** @import { Keeper } from "./storage.js" */

/**
 * @typedef {object} Tunable
 * @property {string} key
 * @property {string} unit
 * @property {string} help
 * @property {number} lastNotch of its slider; 0 for a choice among words
 * @property {string[]} words
 */

/** @typedef {(text: string, share: number) => void} ShowValue */

const OPEN_SECTIONS = ["run", "jump", "fall"];
const AS_SENT = "as sent";

export class Panel {
  #core;
  #keeper;
  #onChange;
  /** @type {Map<string, {row: HTMLElement, show: ShowValue}>} */
  #rows = new Map();

  /** @param {Core} core @param {Keeper} keeper @param {() => void} onChange */
  constructor(core, keeper, onChange) {
    this.#core = core;
    this.#keeper = keeper;
    this.#onChange = onChange;
    this.#addPreset(AS_SENT, "load_tuning", "sent");
    this.#addSections(this.#listTunables());
    const { scale } = core.baked;
    byId("scale").hidden = scale === 1;
    showText(byId("scale"), `In this level, values in px are multiplied by ${scale}.`);
    byId("save-character").onclick = () => this.#saveCharacter();
    core.baked.kept = keeper.get("tuning");
    if (core.baked.kept) core.attempt("load_tuning", "kept");
    this.#refresh();
  }

  #listTunables() {
    const core = this.#core;
    /** @type {Tunable[]} */
    const tunables = [];
    core.on.add_preset = (name) => this.#addPreset(core.text(name), "use_preset", core.text(name));
    core.on.add_tunable = (key, unit, help, lastNotch) => void tunables.push({
      key: core.text(key), unit: core.text(unit), help: core.text(help), lastNotch, words: [],
    });
    core.on.add_word = (word) => void tunables.at(-1)?.words.push(core.text(word));
    core.call("list_tunables");
    return tunables;
  }

  /** Shows the tuning that C has, and returns it. */
  #refresh() {
    const core = this.#core;
    /** @type {Tuning} */
    const tuning = { preset: "", values: {} };
    core.on.show_tunable = (keyAt, textAt, share, isInEffect) => {
      const [key, text] = [core.text(keyAt), core.text(textAt)];
      tuning.values[key] = text;
      this.#rows.get(key)?.show(text, share);
      this.#rows.get(key)?.row.classList.toggle("idle", !isInEffect);
    };
    core.on.show_preset = (name, isAsSent) => {
      tuning.preset = core.text(name);
      byId("tune").classList.toggle("changed", !isAsSent);
    };
    core.call("show_tuning");
    this.#onChange();
    return tuning;
  }

  /**
   * Asks C for a change, and shows why if it is refused.
   * @param {string} name @param {(string | number)[]} values
   */
  #change(name, ...values) {
    showText(byId("refusal"), this.#core.attempt(name, ...values));
    this.#keeper.set("tuning", this.#refresh());
  }

  /** Each save edits the file as it was sent. */
  #saveCharacter() {
    const { files, baked } = this.#core;
    const path = `saved/${baked.character.name}`;
    const original = files.get("character");
    if (original) files.set(path, original);
    else files.delete(path);
    const refusal = this.#core.attempt("save_character", path);
    showText(byId("refusal"), refusal);
    if (!refusal) saveFile(baked.character.name, files.get(path) ?? "");
  }

  /** @param {string} label @param {string} change @param {string} value */
  #addPreset(label, change, value) {
    const onclick = () => this.#change(change, value);
    byId("presets").append(element("button", { onclick }, label));
  }

  /** @param {Tunable[]} tunables */
  #addSections(tunables) {
    const sectionOf = (/** @type {Tunable} */ { key }) => key.split(".")[0];
    for (const section of new Set(tunables.map(sectionOf))) {
      const rows = tunables.filter((tunable) => sectionOf(tunable) === section);
      byId("sliders").append(element("details", { open: OPEN_SECTIONS.includes(section) },
        element("summary", {}, section), ...rows.map((tunable) => this.#row(tunable))));
    }
  }

  /** @param {Tunable} tunable */
  #row(tunable) {
    const { key, unit, help, lastNotch } = tunable;
    const label = element("span", {}, `${key.split(".")[1].replaceAll("_", " ")} `,
      element("small", {}, unit.replace("^2", "²")));
    const { fields, show } = lastNotch > 0 ? this.#numberFields(tunable) : this.#choices(tunable);
    const row = element("div", { className: "row" }, label, ...fields, element("small", {}, help));
    this.#rows.set(key, { row, show });
    return row;
  }

  /** @param {Tunable} tunable @returns {{fields: HTMLElement[], show: ShowValue}} */
  #choices({ key, words }) {
    const buttons = words.map((word) =>
      element("button", { onclick: () => this.#change("set_text", key, word) }, word));
    const group = element("div", { id: key, className: "words", role: "group", ariaLabel: key },
      ...buttons);
    return {
      fields: [group],
      show: (text) => buttons.forEach((button, i) => showPressed(button, words[i] === text)),
    };
  }

  /**
   * A slider, and a box that also takes words and larger values.
   * @param {Tunable} tunable @returns {{fields: HTMLElement[], show: ShowValue}}
   */
  #numberFields({ key, lastNotch, words }) {
    const slider = element("input", {
      id: key, type: "range", max: `${lastNotch}`, ariaLabel: key,
    });
    const box = element("input", {
      type: "text", ariaLabel: key, title: ["a number", ...words].join(", or "),
      onchange: () => this.#change("set_text", key, box.value),
    });
    return {
      fields: [sliderTrack(slider, (share) => this.#change("set_share", key, share)), box],
      show: (text, share) => {
        slider.valueAsNumber = Math.round(share * lastNotch);
        slider.ariaValueText = text;
        if (box.value !== text) box.value = text;
      },
    };
  }
}
