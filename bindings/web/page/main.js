// The page that `surefoot export` writes: it wires the parts together and runs the frames.
import { Clock, init } from "../lib/index.js";
import { Captions } from "./captions.js";
import { characterFile } from "./character_file.js";
import { Controls } from "./controls.js";
import { byId, decodeBytes, saveText, showText } from "./dom.js";
import { Scene } from "./scene.js";
import { Session } from "./session.js";
import { Sliders } from "./sliders.js";
import { Speaker } from "./speaker.js";

/** @param {string} id @param {(on: boolean) => void} change */
function addToggle(id, change) {
  const button = byId(id);
  button.onclick = () => {
    const on = button.getAttribute("aria-pressed") !== "true";
    button.setAttribute("aria-pressed", String(on));
    change(on);
  };
}

/** @param {Session} session @param {Clock} clock @param {Speaker} speaker */
function addButtons(session, clock, speaker) {
  const { name, characterName } = session.baked;
  byId("restart").onclick = () => session.restart();
  byId("save-replay").onclick = () =>
    saveText(`${name.replace(/\.[^.]*$/, "")}.replay`, String(session.replay));
  byId("save-character").onclick = () => saveText(characterName, characterFile(session));
  addToggle("pause", (on) => (clock.paused = on));
  addToggle("mute", (on) => (speaker.muted = on));
  addToggle("tune", (on) => (byId("panel").hidden = !on));
}

/** When a control has been used, the keys go back to the hero. Tab still reaches every one. */
function returnFocusToGame() {
  const finishes = { pointerup: "button, summary, [type=range]", change: "select, [type=text]" };
  for (const [type, selector] of Object.entries(finishes)) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.matches(selector)) byId("view").focus();
    });
  }
  byId("view").focus();
}

async function main() {
  /** @type {import("./baked.js").Baked} */
  const baked = JSON.parse(byId("level").textContent ?? "");
  await init(decodeBytes(baked.wasm));
  const session = new Session(baked);
  const scene = await Scene.load(session, /** @type {HTMLCanvasElement} */ (byId("view")));
  const captions = new Captions(session);
  const speaker = new Speaker(baked.sounds);
  const clock = new Clock(session.world.tickRate);
  const controls = new Controls(baked, {
    R: () => byId("restart").click(),
    P: () => byId("pause").click(),
  });
  new Sliders(session);
  addButtons(session, clock, speaker);
  session.onBegin = () => [scene, captions].forEach((part) => part.cut());
  session.onBegin();
  returnFocusToGame();

  let before = performance.now();
  requestAnimationFrame(function frame(now) {
    controls.poll();
    clock.advance((now - before) / 1000);
    before = now;
    while (clock.tick()) {
      const result = session.step(controls.tick());
      speaker.play(scene.tick(result, speaker.numbers));
      captions.tick(result);
      if (result.events.includes("respawn")) clock.hitstop(0.12);
    }
    scene.draw(clock.alpha);
    captions.draw(clock.paused);
    requestAnimationFrame(frame);
  });
}

addEventListener("error", (event) => showText(byId("message"), `Stopped: ${event.message}`));
await main();
