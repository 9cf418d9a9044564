// The part of the C library that JavaScript stands in for.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { CONVERSION } from "../lib/bridge/libc.js";
import { Replay, Tuning, init } from "../lib/index.js";
import { ROOT } from "./support.js";

await init();

test("the library asks for no conversion that it lacks", () => {
  const names = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.[ch]$/.test(name) && !name.startsWith("formats"));
  const calls = names.flatMap((name) => readFileSync(join(ROOT, "src", name), "utf8")
    .match(/\b(\w*printf|\w*fail\w*|sure_set_error)\((?:"(?:\\.|[^"])*"|[^;"])*/g) ?? []);
  const patterns = calls.flatMap((call) => call.match(/"(?:\\.|[^"])*"/g) ?? []);
  assert.ok(patterns.some((pattern) => pattern.includes("%016llx")));
  assert.deepEqual(patterns.filter((pattern) => pattern.replace(CONVERSION, "").includes("%")), []);
});

test("numbers are written as briefly as they read back", () => {
  const tuning = new Tuning();
  const values = [0.1, 1 / 3, 0.1 + 0.2, 1e-7, 5e-324, 2 ** -30, 123456.789, 999999.9999999999];
  for (const value of values) {
    const text = tuning.set("run.speed", value).text("run.speed");
    assert.equal(text, String(value));
    assert.equal(tuning.set("run.speed", 1).set("run.speed", text).get("run.speed"), value);
  }
});

test("a message keeps its accents, and one that is too long ends on a whole character", () => {
  assert.throws(() => new Replay("x", "café %s.txt"), { message: /^café %s\.txt:1/ });
  assert.throws(() => new Replay("x", "é".repeat(2000)), { message: /^é+[^\uFFFD]*$/ });
});
