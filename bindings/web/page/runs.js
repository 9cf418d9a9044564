// The replays on offer: the run so far, and the last one that reached a goal.
import { byId, saveFile, showText } from "./dom.js";

/** @import { Core } from "./core.js" */
/** @import { Keeper } from "./storage.js" */

/**
 * @typedef {object} FinishedRun
 * @property {string} replay
 * @property {number | null} seconds null for a run that began at a change of tuning
 */

/** @param {Core} core @param {Keeper} keeper */
export function offerRuns(core, keeper) {
  const stem = core.baked.name.replace(/\.[^.]*$/, "");
  const readRun = (/** @type {string} */ name) => new TextDecoder().decode(core.files.get(name));
  /** @type {FinishedRun | undefined} */
  let finished;

  /** @param {FinishedRun | undefined} run */
  function offer(run) {
    finished = run;
    byId("finish").hidden = !run;
    const time = typeof run?.seconds === "number" ? ` in ${run.seconds.toFixed(2)} s` : "";
    showText(byId("finish-words"), `Finished${time}`);
  }

  core.on.finished = (isTimed, seconds) => {
    // A part of the way does not take the place of the whole.
    if (!isTimed && typeof finished?.seconds === "number") return;
    offer({ replay: readRun("finished"), seconds: isTimed ? seconds : null });
    keeper.set("run", finished);
  };
  offer(keeper.get("run"));
  byId("save-finished").onclick = () => saveFile(`${stem}-finished.replay`, finished?.replay ?? "");
  byId("save-replay").onclick = () => {
    core.must("save_replay", "run");
    saveFile(`${stem}.replay`, readRun("run"));
  };
}
