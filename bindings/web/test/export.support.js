// Opens what `surefoot export` writes from a plain folder, and plays it with real key presses on a
// frame clock that the test winds. Puppeteer drives it, since that can drive a stock Firefox too.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

import { PROGRAM, findProgram, scratchFolder } from "./support.js";

/** @import { TestContext } from "node:test" */
/** @import { KeyInput, Page, Viewport } from "puppeteer-core" */
/** @typedef {"chromium" | "firefox"} BrowserName */

export const folder = scratchFolder();
const downloads = join(folder, "downloads");
mkdirSync(downloads);
mkdirSync(join(folder, "saved"));

export const DESKTOP = { width: 800, height: 500 };
export const PHONE = { width: 568, height: 320, hasTouch: true, isMobile: true };

/** Runs the program, which has to end with `status`. @param {string[]} words */
export function surefoot(words, status = 0) {
  const outcome = spawnSync(PROGRAM, words, { cwd: folder, encoding: "utf8" });
  assert.equal(outcome.status, status, outcome.stderr);
  return outcome;
}

/** @param {string} name @param {string | Uint8Array} contents */
export function write(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

/** @param {string} name */
export function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

// How long anything may take before it counts as stuck, in ms. No test depends on it.
const PATIENCE = 120_000;

/**
 * Asks in real time until there is an answer.
 * @template T @param {string} wanted what for @param {() => T | Promise<T>} ask
 */
async function poll(wanted, ask) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${wanted}`);
}

// Chromium does not start as root with its sandbox.
const IS_ROOT = process.getuid?.() === 0;

async function launchChromium() {
  return puppeteer.launch({
    executablePath: findProgram("CHROMIUM", ["chromium", "chromium-browser"]),
    timeout: PATIENCE,
    args: ["--disable-gpu", "--disable-quic", ...(IS_ROOT ? ["--no-sandbox"] : [])],
    downloadBehavior: { policy: "allow", downloadPath: downloads },
  });
}

async function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    timeout: PATIENCE,
    extraPrefsFirefox: {
      "browser.download.folderList": 2, // the folder below
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

// Firefox is slow to start, and does so while the first tests use Chromium. A browser that fails to
// start fails only its own tests.
const browsers = { chromium: launchChromium(), firefox: launchFirefox() };
const launched = Promise.allSettled(Object.values(browsers));
after(async () => {
  for (const launch of await launched) {
    if (launch.status === "fulfilled") await launch.value.close();
  }
});

/** @type {Map<string, Page>} */
const tabs = new Map();

/**
 * A new tab costs more than most tests do, so each kind of screen has one for them all.
 * @param {BrowserName} name @param {Viewport} viewport
 */
async function tabFor(name, viewport) {
  const kind = `${name} ${viewport.hasTouch ? "phone" : "desktop"}`;
  const tab = tabs.get(kind) ?? await (await browsers[name]).newPage();
  tabs.set(kind, tab);
  tab.setDefaultTimeout(PATIENCE);
  await tab.bringToFront();
  await tab.setViewport(viewport);
  return tab;
}

// Frames come only from `wind`, each with at most a fifth of a second, until enough ticks have run.
// They are not drawn, since the stage seems to have no size meanwhile. That of `windFrame` is.
const WOUND_CLOCK = `{
  let now = 0, pending;
  window.requestRealFrame = requestAnimationFrame.bind(window);
  performance.now = () => now;
  window.requestAnimationFrame = (frame) => void (pending = frame);
  window.windFrame = (seconds) => pending(now += 1000 * seconds);
  window.wind = (ticks, rate) => {
    const tick = () => Number(document.getElementById("score").dataset.tick);
    const stage = document.getElementById("stage");
    stage.getBoundingClientRect = () => new DOMRect();
    windFrame(0);
    for (const end = tick() + ticks; tick() < end;) windFrame(Math.min((end - tick()) / rate, 0.2));
    delete stage.getBoundingClientRect;
  };
}`;

/** @type {Record<string, KeyInput>} */
const KEYS = {
  left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", down: "ArrowDown", jump: " ",
  dash: "ShiftLeft", sprint: "KeyX",
};

/** A player of one page. */
export class Tester {
  /** @type {KeyInput[]} */
  #held = [];

  /** @param {Page} page @param {string[]} words that it was exported with */
  constructor(page, words) {
    this.page = page;
    this.level = words[0];
    this.rate = words.includes("--hz") ? Number(words[words.indexOf("--hz") + 1]) : 60;
  }

  /** Waits in real time until an expression is true in the page. @param {string} expression */
  async until(expression) {
    await poll(expression, () => this.page.evaluate(expression));
  }

  async started() {
    await this.until('!!document.querySelector("#score[data-tick], #notice:not(:empty)")');
    assert.equal(await this.text("#notice"), "");
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Runs some ticks, and draws the last. @param {number} ticks */
  async wait(ticks) {
    await this.page.evaluate(`wind(${ticks}, ${this.rate}); windFrame(0)`);
  }

  /** @param {KeyInput[]} keys the only ones to be down */
  async #hold(keys) {
    const { keyboard } = this.page;
    for (const key of this.#held) if (!keys.includes(key)) await keyboard.up(key);
    for (const key of keys) if (!this.#held.includes(key)) await keyboard.down(key);
    this.#held = keys;
  }

  /**
   * Plays an input script, whose words may also be the codes of keys, and draws its last tick.
   * @param {string} script
   */
  async play(script) {
    for (const line of script.match(/^\d.*/gm) ?? []) {
      const [ticks, ...words] = line.split(" ");
      await this.#hold(words.map((word) => KEYS[word] ?? word));
      await this.page.evaluate(`wind(${ticks}, ${this.rate})`);
    }
    await this.wait(0);
    await this.#hold([]);
  }

  /** What the player can read in an element; "" when it is hidden. @param {string} selector */
  text(selector) {
    return this.page.evaluate((wanted) => {
      const it = /** @type {Element} */ (document.querySelector(wanted));
      return (it.checkVisibility() && it.textContent) || "";
    }, selector);
  }

  /** Scrolls to the first match that has some words. @param {string} selector */
  boxOf(selector, words = "") {
    return this.page.evaluate((wanted, text) => {
      const [it] = [...document.querySelectorAll(wanted)]
        .filter((each) => each.textContent?.includes(text));
      it.closest("details")?.setAttribute("open", "");
      it.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x, y, width, height, middleX: x + width / 2, middleY: y + height / 2 };
    }, selector, words);
  }

  /** @param {string} selector */
  async click(selector, words = "") {
    const { middleX, middleY } = await this.boxOf(selector, words);
    await this.page.mouse.click(middleX, middleY);
  }

  /** Types over a tunable's box, and stays in it. @param {string} key @param {string} text */
  async type(key, text) {
    await this.click(`[type=text][aria-label="${key}"]`);
    // A triple click would select it only if the clicks came fast enough.
    await this.page.evaluate("document.activeElement.select()");
    await this.page.keyboard.type(text);
    // Firefox scrolls to the caret at its next frame, which would undo a scroll made before then.
    await this.page.evaluate(`new Promise((done) => {
      const onFrame = window.requestRealFrame ?? requestAnimationFrame;
      onFrame(() => onFrame(done));
      setTimeout(done, 1000); // a tab that is hidden gets no frames
    })`);
  }

  /** @param {string} key @param {string} text */
  async set(key, text) {
    await this.type(key, text);
    await this.page.keyboard.press("Enter");
  }

  /** What a tunable's box shows. @param {string} key */
  valueOf(key) {
    return this.page.evaluate(`document.querySelector('[type=text][aria-label="${key}"]').value`);
  }

  /** Clicks a button, and returns where its download has been put. @param {string} selector */
  async download(selector) {
    await this.click(selector);
    const name = await poll(`the download of ${selector}`, () => {
      const names = readdirSync(downloads);
      const isWhole = names.length === 1 && /\.(replay|ini)$/.test(names[0]);
      return isWhole && statSync(join(downloads, names[0])).size > 0 ? names[0] : "";
    });
    renameSync(join(downloads, name), join(folder, "saved", name));
    return join("saved", name);
  }

  /** The trace of a replay from the page. `sim` fails unless every hash agrees. */
  async confirm(button = "#save-replay") {
    const name = await this.download(button);
    const text = read(name);
    assert.match(text, /^end /m);
    const { stdout, stderr } = surefoot(["sim", this.level, "--input", name]);
    assert.doesNotMatch(stderr, /level has changed|not the level/);
    const rows = stdout.trim().split("\n").slice(1).map((line) => line.split(","));
    const [xs, ys] = [1, 2].map((column) => rows.map((row) => Number(row[column])));
    const events = rows.flatMap((row) => row[7].split(" "));
    return { name, text, stdout, xs, events, rise: ys[0] - Math.min(...ys) };
  }

  /** The box round the pixels of a colour, or null. @param {string} color as `red,green,blue` */
  find(color) {
    return this.page.$eval("canvas", (canvas, [red, green, blue]) => {
      const { width, height } = canvas;
      const data = canvas.getContext("2d")?.getImageData(0, 0, width, height).data ?? [];
      let [left, right, top, bottom] = [width, -1, height, -1];
      for (let i = 0; i < width * height; i++) {
        if (data[4 * i] !== red || data[4 * i + 1] !== green || data[4 * i + 2] !== blue) continue;
        const [x, y] = [i % width, Math.floor(i / width)];
        [left, right] = [Math.min(left, x), Math.max(right, x)];
        [top, bottom] = [Math.min(top, y), y];
      }
      return right < 0 ? null : { x: left, y: top, width: right - left, height: bottom - top };
    }, color.split(",").map(Number));
  }
}

let pages = 0;

/**
 * @typedef {object} PageOptions
 * @property {BrowserName} [browser]
 * @property {Viewport} [viewport]
 * @property {string} [script] to run before the page's own
 * @property {boolean} [inRealTime] the frames are the browser's own
 * @property {string} [output] the folder to export to
 */

/**
 * Exports a level and opens it in place of the last. The test fails if the page throws or loads
 * anything else.
 * @param {TestContext} t @param {string[]} words @param {PageOptions} [options]
 */
export async function open(t, words, options = {}) {
  const { browser = "chromium", viewport = DESKTOP, output = `pages/${pages++}` } = options;
  const path = surefoot(["export", ...words, "--output", output]).stdout.trim();
  const url = pathToFileURL(join(folder, path)).href;
  const page = await tabFor(browser, viewport);
  /** @type {unknown[]} */
  const faults = [];
  page.removeAllListeners("pageerror").on("pageerror", (error) => faults.push(error));
  page.removeAllListeners("request").on("request", (request) => {
    if (request.url() !== url && !/^(data|blob):/.test(request.url())) faults.push(request.url());
  });
  const { identifier } = await page.evaluateOnNewDocument(
    `${options.inRealTime ? "" : WOUND_CLOCK};${options.script ?? ""}`);
  t.after(async () => {
    await page.removeScriptToEvaluateOnNewDocument(identifier);
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  const tester = new Tester(page, words);
  await tester.started();
  return tester;
}
