// The page that `surefoot export` writes: opened from a plain folder, played in Chromium, and
// judged by what the native `sim` makes of the replays that it saves.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { ROOT, launchBrowser, run, scratchFolder } from "./support.js";

/** @import { Page } from "playwright-core" */

const folder = scratchFolder();
const browser = await launchBrowser();
after(() => browser.close());

/** @param {string[]} words */
function surefoot(...words) {
  return run(folder, process.env.SUREFOOT ?? join(ROOT, "build/surefoot"), ...words);
}

/** Waits by the game's own clock, however slow the machine. @param {Page} page */
async function pass(page, seconds = 0.2) {
  const now = 'parseFloat(document.getElementById("score").textContent)';
  await page.waitForFunction(`${now} >= ${Number(await page.evaluate(now)) + seconds - 0.01}`);
}

/**
 * Exports a level and opens it. The test fails if the page throws or loads anything else.
 * @param {import("node:test").TestContext} t
 * @param {string[]} words
 * @param {{script?: string, hasTouch?: boolean}} [options] a script to run before the page's own
 */
async function open(t, words, { script = "", hasTouch = false } = {}) {
  const url = pathToFileURL(join(folder, surefoot("export", ...words, "--output", "a/b").trim()));
  const page = await browser.newPage({ viewport: { width: 960, height: 600 }, hasTouch });
  /** @type {unknown[]} */
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("request", (request) => request.url() === url.href || faults.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.addInitScript(script);
  await page.goto(url.href);
  await page.waitForFunction('document.getElementById("score").textContent');
  return page;
}

/** @param {Page} page @param {string[]} keys @param {number} seconds */
async function hold(page, keys, seconds) {
  for (const key of keys) await page.keyboard.down(key);
  await pass(page, seconds);
  for (const key of keys) await page.keyboard.up(key);
}

/** @param {Page} page @param {string} button @returns {Promise<string>} the file's name */
async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByText(button).click()]);
  await file.saveAs(join(folder, "saved", file.suggestedFilename()));
  return join("saved", file.suggestedFilename());
}

/** The trace of the page's replay. `sim` fails unless every hash agrees. @param {Page} page */
async function confirm(page, level = "forest") {
  const name = await download(page, "Save replay");
  const text = readFileSync(join(folder, name), "utf8");
  assert.match(text, /^end /m);
  const rows = surefoot("sim", level, "--input", name).trim().split("\n").slice(1)
    .map((line) => line.split(","));
  const [xs, ys] = [1, 2].map((column) => rows.map((row) => Number(row[column])));
  const events = rows.flatMap((row) => row[7].split(" "));
  return { text, xs, events, rise: ys[0] - Math.min(...ys) };
}

/** @param {Page} page @returns {Promise<Set<string>>} as `red,green,blue` */
async function colorsShown(page) {
  return new Set(await page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));
    const { width, height } = canvas;
    const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
    return [...new Set(Array.from({ length: data.length / 4 }, (_, i) =>
      `${data[4 * i]},${data[4 * i + 1]},${data[4 * i + 2]}`))];
  }));
}

function writeRedTile() {
  const header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 16, 0, 24, 0];
  const pixels = Buffer.alloc(16 * 16 * 3, Uint8Array.of(30, 20, 200));
  writeFileSync(join(folder, "tile.tga"), Buffer.concat([Uint8Array.from(header), pixels]));
}

const HEAR = `
  window.heard = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    heard += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.1);
    start.call(this);
  };`;

test("the forest is seen, heard and played by keyboard, and sim agrees", async (t) => {
  const page = await open(t, ["forest"], { script: HEAR });
  const [grass, sky, tunic] = ["140,199,85", "169,215,207", "60,111,176"];
  const colors = await colorsShown(page);
  assert.deepEqual([grass, sky, tunic].filter((color) => !colors.has(color)), []);
  assert.match(await page.innerText("#message"), /to run/);

  await hold(page, ["ArrowRight"], 0.5);
  await hold(page, ["KeyD", "Space"], 0.6);
  await hold(page, ["ShiftLeft"], 0.3);
  const { xs, events } = await confirm(page);
  assert.ok(Math.max(...xs) > xs[0] + 100);
  assert.ok(events.includes("jump") && events.includes("dash"));
  assert.ok(Number(await page.evaluate("heard")) >= 2);

  await page.keyboard.press("KeyR");
  await pass(page);
  assert.deepEqual(new Set((await confirm(page)).xs), new Set([xs[0]]));

  const baked = JSON.parse(await page.textContent("#level") ?? "");
  assert.ok(Buffer.from(baked.wasm, "base64").length <= 300_000);
});

test("a slider changes the next jump, and the replay and character file carry it", async (t) => {
  const page = await open(t, ["forest", "--preset", "snappy"]);
  await hold(page, ["ArrowRight"], 0.2);
  await page.getByRole("button", { name: "Tune" }).click();
  const slider = page.locator('[id="fall.gravity"]');
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  assert.ok(box);
  await page.mouse.move(box.x + box.width * 0.3, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.6, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  const gravity = Number(await slider.inputValue());
  assert.ok(gravity > 2000);

  await pass(page);
  await hold(page, ["Space"], 0.6);
  const { text, xs, rise } = await confirm(page);
  assert.ok(xs[0] > 125, "the hero stays where it had run to");
  assert.ok(Math.abs(rise - 420 ** 2 / (2 * gravity)) < 5, `it rose ${rise} px`);
  assert.ok(text.includes(`fall.gravity=${gravity}\n`));
  assert.equal(readFileSync(join(folder, await download(page, "Save character file")), "utf8"),
    `preset = snappy\nfall.gravity = ${gravity}\n`);

  await page.getByRole("textbox", { name: "jump.cut", exact: true }).fill("fast");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#refusal"), /jump\.cut/);
});

test("a character file keeps its keys, art and options through the page", async (t) => {
  cpSync(join(ROOT, "assets"), join(folder, "saved"), { recursive: true });
  const lines = ["\ufeffpreset = agile", "scale = 1.5", "[Jump]", "Air Jumps = 2", "speed = 400",
    "[sprite]", "sheet = companion.json # Füchslein", "scale = 2", "[input]", "jump = Z"];
  writeFileSync(join(folder, "saved/fox.ini"), lines.join("\r\n"), "utf16le");
  const options = ["--character", "saved/fox.ini", "--hz", "100"];
  const page = await open(t, ["forest", ...options, "--set", "run.speed=111.1"]);
  assert.ok((await colorsShown(page)).has("230,126,53"), "the fox is orange");
  await page.getByRole("button", { name: "Tune" }).click();
  await page.getByRole("textbox", { name: "jump.speed", exact: true }).fill("333");
  await page.keyboard.press("Enter");
  await hold(page, ["KeyZ", "KeyD"], 0.4);
  const { text, events } = await confirm(page);
  assert.ok(events.includes("jump"));

  assert.equal(await download(page, "Save character file"), "saved/fox.ini");
  const saved = readFileSync(join(folder, "saved/fox.ini"), "utf8");
  assert.ok(saved.endsWith(`\n${lines.slice(5).join("\n")}\n`), saved);
  writeFileSync(join(folder, "wait.txt"), "1");
  surefoot("sim", "forest", ...options, "--input", "wait.txt", "--record", "native.replay");
  const native = readFileSync(join(folder, "native.replay"), "utf8");
  const settings = /^(set|hz|level_hash) .*/gm;
  assert.deepEqual(text.match(settings), native.match(settings));
});

test("a gamepad that is plugged in later plays", async (t) => {
  const page = await open(t, ["forest"], { script: "navigator.getGamepads = () => [null]" });
  await page.evaluate(`navigator.getGamepads = () =>
    [null, { axes: [0.7, 0, 0, 0], buttons: [{ pressed: true, value: 1 }] }]; 0`);
  await pass(page, 0.4);
  const { text, events } = await confirm(page);
  assert.match(text, /jump x=0\.6/);
  assert.ok(events.includes("jump"));
});

test("two thumbs run and jump, and letting go stops", async (t) => {
  const page = await open(t, ["forest"], { hasTouch: true });
  await page.touchscreen.tap(400, 200);
  const thumbs = await Promise.all(["▶", "Jump"].map(async (label, id) => {
    const box = await page.locator("#touch").getByText(label).boundingBox();
    assert.ok(box);
    return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }));
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: thumbs });
  await pass(page, 0.3);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await pass(page, 0.3);
  const { text } = await confirm(page);
  assert.match(text, /^\d+ right jump$/m);
  assert.match(text.match(/^\d.*/gm)?.at(-1) ?? "", /^\d+$/);
});

test("names from the level stay text", async (t) => {
  const words = '</script><b id="made">é "quoted" \\ <!-- @LEVEL@';
  const name = "<i>wald & 'feld' ü.ldtk";
  const project = readFileSync(join(ROOT, "assets/forest.ldtk"), "utf8");
  writeFileSync(join(folder, name),
    project.replaceAll('"Arrows or A and D to run"', JSON.stringify(words)));
  const page = await open(t, [join(folder, name)]);
  assert.equal(await page.textContent("#message"), words);
  assert.equal(await page.title(), name);
  assert.equal(await page.locator("#made, i").count(), 0);
  assert.ok(!(await page.content()).includes(folder), "the designer's folders are not sent");
  assert.ok((await colorsShown(page)).has("74,63,76"), "with no images, the ground is plain");
  await pass(page);
  await confirm(page, name);
});

test("a text level is played to its goal, after a fall", async (t) => {
  writeFileSync(join(folder, "ledge.txt"), "......#\n.@..*.#\n.######\n");
  const page = await open(t, ["ledge.txt"]);
  await hold(page, ["ArrowLeft"], 0.7);
  await page.keyboard.down("ArrowRight");
  await page.getByText("You made it!").waitFor();
  const { events } = await confirm(page, "ledge.txt");
  assert.ok(events.includes("respawn") && events.includes("goal"));
});

test("things are seen, heard and counted, sim agrees, and a restart puts them back", async (t) => {
  writeFileSync(join(folder, "vault.txt"), "#.....D.....#\n#.@.okD.o.~~#\n#############\n");
  const page = await open(t, ["vault.txt", "--goal", "all"], { script: HEAR });
  const planks = "138,90,59";
  assert.equal(await page.innerText("#pickups"), "Pickups 0/2");
  assert.ok((await colorsShown(page)).has(planks));
  await page.keyboard.press("KeyQ"); // a page is silent until a key has been pressed
  await pass(page);
  await page.keyboard.down("ArrowRight");
  await page.getByText("You made it!").waitFor();
  assert.equal(await page.innerText("#pickups"), "Pickups 2/2");
  assert.ok(!(await colorsShown(page)).has(planks));
  assert.ok(Number(await page.evaluate("heard")) >= 5, "two pickups, the key, the door, the goal");
  const { text, events } = await confirm(page, "vault.txt");
  assert.match(text, /^surefoot replay 2$/m);
  assert.equal(events.filter((event) => event === "pickup").length, 3);
  assert.ok(events.includes("goal"));

  await page.keyboard.up("ArrowRight");
  await page.keyboard.press("KeyR");
  await page.getByText("Pickups 0/2").waitFor();
  assert.ok((await colorsShown(page)).has(planks));
});

test("a thing's own art goes with it", async (t) => {
  writeRedTile();
  writeFileSync(join(folder, "coin.tmx"), `
    <map orientation="orthogonal" width="9" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.tga"/></tileset>
    <objectgroup name="things"><object id="1" type="solid" x="0" y="32" width="144" height="16"/>
    <object id="2" type="pickup" gid="1" x="64" y="32" width="16" height="16"/></objectgroup>
    </map>`);
  const page = await open(t, ["coin.tmx", "--spawn", "24,32"]);
  const [red, gold] = ["200,20,30", "255,194,51"];
  const before = await colorsShown(page);
  assert.ok(before.has(red) && !before.has(gold));
  await page.keyboard.down("ArrowRight");
  await page.getByText("Pickups 1/1").waitFor();
  assert.ok(!(await colorsShown(page)).has(red));
});

test("the cavern is played, and sim agrees", async (t) => {
  const page = await open(t, ["cavern"]);
  await page.keyboard.down("ArrowRight");
  for (let jumps = 0; /^Pickups 0/.test(await page.innerText("#pickups")); jumps++) {
    assert.ok(jumps < 20);
    await hold(page, ["Space"], 0.3);
    await pass(page, 0.3);
  }
  assert.ok((await confirm(page, "cavern")).events.includes("pickup"));
});

/** The box round the red pixels. @param {Page} page */
function redBox(page) {
  return page.evaluate(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("view"));
    const { width, height } = canvas;
    const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
    const reds = [...Array(width * height).keys()]
      .filter((i) => data[4 * i] === 200 && data[4 * i + 1] === 20);
    const [xs, ys] = [reds.map((i) => i % width), reds.map((i) => Math.floor(i / width))];
    const x = Math.min(...xs);
    return { x, width: Math.max(...xs) - x, height: Math.max(...ys) - Math.min(...ys) };
  });
}

/** A level with a floor, a roof, and one object in red. @param {string} object */
function writeYard(object) {
  writeRedTile();
  writeFileSync(join(folder, "yard.tmx"), `
    <map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.tga"/></tileset>
    <objectgroup name="things"><object id="1" type="solid" y="144" width="320" height="16"/>
    <object id="2" type="solid" width="320" height="16"/>${object}</objectgroup></map>`);
  return ["yard.tmx", "--spawn", "24,144", "--preset", "acrobat"];
}

test("a crate's own art goes where it is pushed, and sim agrees", async (t) => {
  const crate = '<object id="3" type="crate" gid="1" x="48" y="144" width="16" height="16"/>';
  const page = await open(t, writeYard(crate));
  const before = await redBox(page);
  await hold(page, ["ArrowRight", "KeyX"], 1);
  assert.ok((await redBox(page)).x > before.x + 2 * before.width);
  const { text, events } = await confirm(page, "yard.tmx");
  assert.match(text, /^\d+ right sprint$/m);
  assert.ok(events.includes("push"));
});

test("a platform's own art turns, a jump flips, and sim agrees", async (t) => {
  const bar = `<object id="3" type="solid" gid="1" x="160" y="88" width="64" height="16">
    <properties><property name="spin" type="float" value="45"/></properties></object>`;
  const page = await open(t, [...writeYard(bar), "--set", "jump.flips=true"]);
  await hold(page, ["Space"], 0.1);
  for (let looks = 0; ; looks++) {
    const { width, height } = await redBox(page);
    if (height > 2 * width) break;
    assert.ok(looks < 60);
    await pass(page, 0.1);
  }
  const { events, rise } = await confirm(page, "yard.tmx");
  assert.ok(events.includes("flip") && rise === 128);
});

test("a TGA tileset and an .aseprite hero in split layers are drawn", async (t) => {
  writeRedTile();
  writeFileSync(join(folder, "tga.tmx"), `
    <map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.tga"/></tileset>
    <layer name="ground" width="3" height="3"><data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer>
    </map>`);
  // The file's blue third frame, under a part of its green second one.
  writeFileSync(join(folder, "layers.json"), JSON.stringify({ frames: {
    "hero (body).ase": { frame: { x: 0, y: 8, w: 8, h: 8 } },
    "hero (coat).ase": { frame: { x: 8, y: 0, w: 4, h: 8 } },
  } }));
  cpSync(join(ROOT, "fuzz/seeds/aseprite/hero.aseprite"), join(folder, "hero.aseprite"));
  writeFileSync(join(folder, "layers.ini"), "[sprite]\nsheet = layers.json\nimage = hero.aseprite");
  const page = await open(t, ["tga.tmx", "--spawn", "24,32", "--character", "layers.ini"]);
  const colors = await colorsShown(page);
  for (const color of ["200,20,30", "0,0,255", "0,255,0"]) assert.ok(colors.has(color), color);
});

test("export leaves other people's pages alone", () => {
  mkdirSync(join(folder, "site"));
  writeFileSync(join(folder, "site/index.html"), "mine");
  assert.throws(() => surefoot("export", "forest", "--output", "site"),
    { status: 2, stderr: /site\/index\.html is not from export/ });
  assert.throws(() => surefoot("export", "forest", "--output", "site/index.html/x"),
    { status: 2, stderr: /site\/index\.html\/x/ });
  assert.equal(readFileSync(join(folder, "site/index.html"), "utf8"), "mine");
});

test("parallax does not bring the next room's backdrop into view", async (t) => {
  const page = await open(t, [join(ROOT, "tests/level/rooms/rooms.ldtk")]);
  await pass(page);
  const colors = await colorsShown(page);
  assert.ok(colors.has("255,0,0"));
  assert.ok(!colors.has("0,0,255"));
});
