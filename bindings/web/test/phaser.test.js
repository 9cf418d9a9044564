// examples/phaser, played with real keys. check.sh has installed what it needs.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, dirname, join } from "node:path";
import { after, test } from "node:test";

import { PROGRAM, ROOT, launchBrowser, run, scratchFolder } from "./support.js";

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

const EXAMPLE = join(ROOT, "examples/phaser");
const SCENE = "phaser.scene.getScene('game')";

// Drawing without a GPU is most of what this test costs, so each frame runs many ticks.
const CLOCK_SPEED = 8;

process.env.PATH = dirname(PROGRAM) + delimiter + process.env.PATH;
run(EXAMPLE, "npm", "run", "build");

const browser = await launchBrowser();
after(() => browser.close());

/**
 * Starts one of Vite's servers for the length of a test, and returns its address.
 * @param {TestContext} t @param {"dev" | "preview"} command
 */
async function serve(t, command) {
  const words = ["node_modules/vite/bin/vite.js", command, "--host", "127.0.0.1", "--port", "0"];
  const server = spawn(process.execPath, words,
    { cwd: EXAMPLE, env: { ...process.env, NO_COLOR: "1" }, stdio: ["pipe", "pipe", "inherit"] });
  t.after(() => server.kill());
  let printed = "";
  server.stdout.on("data", (text) => {
    printed += text;
    const address = printed.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (address) server.emit("listening", address);
  });
  server.on("exit", () => server.emit("listening"));
  const [address] = await once(server, "listening");
  assert.ok(address, printed);
  return address;
}

/** The colour on the canvas at a point of the level. @param {Page} page @param {number[]} point */
function colourAt(page, [x, y]) {
  return page.evaluate(`new Promise((resolve) => {
    const { scrollX, scrollY } = ${SCENE}.cameras.main;
    phaser.renderer.snapshotPixel(${x} - scrollX, ${y} - scrollY,
      ({ red, green, blue }) => resolve({ red, green, blue }));
  })`);
}

/** @param {Page} page @param {number[]} point */
async function isGoldAt(page, point) {
  const { red, blue } = /** @type {{red: number, blue: number}} */ (await colourAt(page, point));
  return red > 200 && blue < 150;
}

/** No press depends on the time, since a step stops the hero until it jumps. @param {Page} page */
async function finish(page) {
  const coin = [680, 200]; // past the door, where the passage is too low to miss it
  await page.evaluate(`${SCENE}.run.clock.speed = ${CLOCK_SPEED}`);
  await page.keyboard.down("ArrowRight");
  await page.waitForFunction(`${SCENE}.run.game.hero.onWall`);
  assert.ok(await isGoldAt(page, [376, 200]), "a coin is drawn");
  await page.keyboard.down("Space");
  await page.getByText("You are out!").waitFor();
  await page.keyboard.up("Space");
  await page.keyboard.up("ArrowRight");
  assert.ok(await page.evaluate(`${SCENE}.cameras.main.worldView.contains(${coin})`));
  assert.ok(!await isGoldAt(page, coin), "a coin that was taken is not drawn");
}

/** @param {TestContext} t @param {"dev" | "preview"} command */
async function play(t, command) {
  const page = await browser.newPage({ viewport: { width: 480, height: 270 } });
  t.after(() => page.close());
  /** @type {string[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  await page.goto(await serve(t, command));
  await page.getByText("Coins: 0 of 14").waitFor();
  assert.ok(await isGoldAt(page, [40, 216]), "the crate is drawn, though it has no sprite");
  await finish(page);

  const replay = join(scratchFolder(), "grotto.replay");
  const [download] = await Promise.all(
    [page.waitForEvent("download"), page.getByText("Save the replay").click()]);
  await download.saveAs(replay);
  assert.match(run(EXAMPLE, PROGRAM, "sim", "maps/grotto.tmx", "--input", replay),
    /jump.*spring.*pickup.*goal/s);

  await page.keyboard.press("r");
  await page.getByText("Coins: 0 of 14").waitFor();
  assert.deepEqual(faults, []);
}

test("the Phaser example plays under Vite's dev server", (t) => play(t, "dev"));
test("the Phaser example plays as a production build", (t) => play(t, "preview"));
