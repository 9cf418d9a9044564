// The package as a user gets it: packed, installed in another folder, and used from there.
import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { test } from "node:test";

import { PACKAGE, ROOT, launchBrowser, run, scratchFolder } from "./support.js";

const folder = scratchFolder();
cpSync(join(PACKAGE, "test/consumer"), folder, { recursive: true });
cpSync(join(ROOT, "tests/released/0.1.0/web"), join(folder, "released"), { recursive: true });
writeFileSync(join(folder, "package.json"), "{}");
// `npm run build` has already done what packing would do first.
const tarball = run(PACKAGE, "npm", "pack", "--silent", "--ignore-scripts", "--pack-destination",
  folder).trim();
run(folder, "npm", "install", "--offline", "--no-audit", `./${tarball}`);

test("it runs a hero in Node", () => {
  assert.match(run(folder, "node", "hero.mjs"), /^goal at [\d.]+, [\d.]+\n$/);
});

test("it plays every committed replay to the same hash", () => {
  const replays = join(ROOT, "tests");
  const all = readdirSync(replays, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".replay")).map((name) => join(replays, name));
  const crowds = all.filter((path) => /^\d.*\|/m.test(readFileSync(path, "utf8")));
  const paths = all.filter((path) => !crowds.includes(path));
  const recorded = paths.map((path) => readFileSync(path, "utf8").match(/^end .*?(\w{16})$/m)?.[1]);
  assert.ok(paths.length > 0);
  for (const program of ["replays.mjs", "released/replays.mjs"]) {
    assert.deepEqual(run(folder, "node", program, ...paths).trim().split("\n"), recorded);
  }
  assert.ok(crowds.length > 0);
  assert.equal(run(folder, "node", "replays.mjs", "--verify", ...crowds),
    "verified\n".repeat(crowds.length));
});

test("it runs the first release's hero to the same place", () => {
  assert.equal(run(folder, "node", "released/hero.mjs"), "goal at 156, 32\n");
});

test("its types take right calls and refuse wrong ones", () => {
  const tsc = join(PACKAGE, "node_modules/typescript/bin/tsc");
  assert.equal(run(folder, "node", tsc, "--strict", "--noEmit", "--module", "nodenext", "--target",
    "es2022", "typed.mts", "released/typed.mts"), "");
});

test("it runs a hero in a browser", async (t) => {
  /** @type {Record<string, string>} */
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer(({ url = "" }, response) => readFile(join(folder, url)).then(
    (bytes) => response.writeHead(200, { "content-type": types[extname(url)] }).end(bytes),
    () => response.writeHead(404).end()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  const browser = await launchBrowser();
  t.after(() => browser.close());

  const page = await browser.newPage();
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await page.goto(`http://127.0.0.1:${port}/loop.html`);
  await page.waitForFunction("window.hero?.onFloor");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Space");
  await page.waitForFunction("hero.x > 50 && hero.y < 60");
  assert.equal(await page.evaluate("hero.facing"), 1);
});
