// The page that `surefoot export` writes: it wires the parts together and runs the frames.
import { Core } from "./core.js";
import { byId, showPressed, showText } from "./dom.js";
import { Gamepads } from "./gamepads.js";
import { listenToKeys } from "./keyboard.js";
import { Panel } from "./panel.js";
import { Prompts } from "./prompts.js";
import { offerRuns } from "./runs.js";
import { Screen } from "./screen.js";
import { Speaker } from "./speaker.js";
import { Keeper } from "./storage.js";
import { listenToTouches } from "./touch.js";

/** @param {string} id @param {(on: boolean) => void} change */
function addToggle(id, change) {
  const button = byId(id);
  button.onclick = () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    showPressed(button, on);
    change(on);
  };
}

/** @param {Core} core @param {Speaker} speaker */
function addButtons(core, speaker) {
  byId("restart").onclick = () => core.must("restart");
  addToggle("pause", (on) => {
    core.call("pause", on);
    showText(byId("notice"), on ? "Paused" : "");
  });
  addToggle("mute", (on) => (speaker.muted = on));
  addToggle("tune", (on) => {
    byId("panel").hidden = !on;
    showText(byId("refusal"), "");
  });
}

/**
 * After a click on anything but a box, and after Enter in a box, the keys go back to the hero. Tab
 * still reaches every control, and a key that presses one makes a click with no `detail`.
 */
function returnFocusToGame() {
  const isBox = (/** @type {Event} */ { target }) =>
    target instanceof HTMLInputElement && target.type === "text";
  const focusGame = () => byId("view").focus({ preventScroll: true });
  addEventListener("click", (event) => event.detail > 0 && !isBox(event) && focusGame());
  addEventListener("keydown", (event) => event.key === "Enter" && isBox(event) && focusGame());
  focusGame();
}

async function main() {
  const core = new Core(JSON.parse(byId("level").textContent ?? ""));
  document.title = core.baked.name;
  showText(byId("name"), core.baked.name);
  await core.open();

  const keeper = new Keeper(core.baked);
  const screen = new Screen(core);
  const speaker = new Speaker(core.baked.sounds);
  const prompts = new Prompts(core);
  const gamepads = new Gamepads(core, prompts);
  core.on.play_sound = (number) => speaker.play(number);
  new Panel(core, keeper, () => prompts.refresh());
  offerRuns(core, keeper);
  addButtons(core, speaker);
  listenToKeys(core, prompts);
  listenToTouches(core, prompts);
  returnFocusToGame();

  let before = performance.now();
  /** @param {number} now */
  function frame(now) {
    gamepads.poll();
    core.must("advance", (now - before) / 1000);
    before = now;
    screen.draw();
    requestAnimationFrame(frame);
  }
  frame(before);
}

addEventListener("error", (event) => showText(byId("notice"), `Stopped: ${event.message}`));
await main();
