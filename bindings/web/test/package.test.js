// The package as a user gets it: packed, installed in another folder, and used from there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { after, test } from "node:test";

import { PACKAGE, ROOT, launchBrowser, run, scratchFolder } from "./support.js";

/** @import { TestContext } from "node:test" */

const folder = scratchFolder();
cpSync(join(PACKAGE, "test/consumer"), folder, { recursive: true });
cpSync(join(ROOT, "tests/released/0.1.0/web"), join(folder, "released"), { recursive: true });
for (const place of ["level.pack", "public/level.pack"]) {
  cpSync(join(ROOT, "tests/released/0.2.0/packs/yard.pack"), join(folder, place));
}
writeFileSync(join(folder, "package.json"), "{}");
// `npm run build` has already done what packing would do first.
const tarball = run(PACKAGE, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination",
  folder).trim();
run(folder, "npm", "install", "--offline", "--no-audit", `./${tarball}`);

const browser = await launchBrowser();
after(() => browser.close());

test("it runs a hero in Node", () => {
  assert.match(run(folder, "node", "hero.mjs"), /^goal at [\d.]+, [\d.]+\n$/);
});

test("it plays every committed replay to the same hash", () => {
  const replays = join(ROOT, "tests");
  const all = readdirSync(replays, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".replay")).map((name) => join(replays, name));
  /** @param {string} program @param {string[]} paths */
  const check = (program, paths) => assert.deepEqual(
    run(folder, "node", program, ...paths).trim().split("\n"),
    paths.map((path) => readFileSync(path, "utf8").match(/^end .*?(\w{16})$/m)?.[1]));
  // The first release had neither packed levels nor several players.
  const plain = all.filter((path) => !/^\d.*\||^level .*\.pack/m.test(readFileSync(path, "utf8")));
  assert.ok(plain.length > 0 && plain.length < all.length);
  check("replays.mjs", all);
  check("released/replays.mjs", plain);
});

test("it runs the first release's hero to the same place", () => {
  assert.equal(run(folder, "node", "released/hero.mjs"), "goal at 156, 32\n");
});

test("Node loads the WebAssembly from a path, or from a URL as text", () => {
  const program = `import { init, version } from "surefoot";
    import { initReach } from "surefoot/reach";
    await init(import.meta.resolve("surefoot/surefoot.wasm"));
    await initReach("node_modules/surefoot/reach.wasm");
    console.log(version());`;
  assert.match(run(folder, "node", "--input-type=module", "--eval", program), /^[\d.]+\n$/);
});

test("its types take right calls and refuse wrong ones", () => {
  const tsc = join(PACKAGE, "node_modules/typescript/bin/tsc");
  assert.equal(run(folder, "node", tsc, "--strict", "--exactOptionalPropertyTypes", "--declaration",
    "--outDir", "compiled", "--module", "nodenext", "--target", "es2022", "typed.mts",
    "released/typed.mts"), "");
});

/** Serves a folder until the test ends. @param {TestContext} t @param {string} root */
async function serve(t, root) {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".mjs": "text/javascript" };
  const server = createServer(({ url = "" }, response) => readFile(join(root, url)).then(
    (bytes) => response.writeHead(200, { "content-type": types[extname(url)] ?? "" }).end(bytes),
    () => response.writeHead(404).end()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}`;
}

/** The first line that a page logs, or its first error. @param {string} url */
async function firstLine(url) {
  const page = await browser.newPage();
  const line = new Promise((resolve) => {
    page.on("console", (message) => message.type() === "log" && resolve(message.text()));
    page.on("pageerror", (error) => resolve(error.message));
  });
  await page.goto(url);
  return line.finally(() => page.close());
}

const FOUND = /^goal after \d+ ticks$/m;

test("it loads a level and finds a route, in Node and from a script tag", async (t) => {
  assert.match(run(folder, "node", "route.mjs"), FOUND);
  assert.match(await firstLine(`${await serve(t, folder)}/route.html`), FOUND);
});

test("it runs a hero in a browser, without fetching the search", async (t) => {
  const page = await browser.newPage();
  /** @type {string[]} */
  const fetched = [];
  page.on("request", (request) => fetched.push(basename(request.url())));
  await page.goto(`${await serve(t, folder)}/loop.html`);
  await page.waitForFunction("window.hero?.onFloor");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await page.waitForFunction("hero.x > 50 && hero.y < 60");
  assert.equal(await page.evaluate("hero.facing"), 1);
  assert.deepEqual(fetched.filter((name) => name.endsWith(".wasm")), ["surefoot.wasm"]);
  await page.close();
});

// Their dev servers bundle an installed package in different ways.
for (const name of ["vite", "vite6"]) {
  test(`${name} serves it and builds it with no configuration`, { timeout: 120_000 }, async (t) => {
    /** @type {typeof import("vite")} */
    const vite = await import(name);
    const settings = /** @type {const} */ ({ root: folder, logLevel: "error" });
    const server = await vite.createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
    t.after(() => server.close());
    await server.listen();
    assert.match(await firstLine(server.resolvedUrls?.local[0] ?? ""), FOUND);
    assert.ok(existsSync(join(folder, "node_modules/.vite/deps/surefoot.js")));

    await vite.build({ ...settings, build: { target: "es2022" } });
    assert.match(await firstLine(`${await serve(t, join(folder, "dist"))}/index.html`), FOUND);
  });
}

test("it runs a move of one's own, and a crowd", () => {
  assert.match(run(folder, "node", "own_move.mjs"), /^in the air: true\nriding player 0\n$/);
});
