import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(PACKAGE, "../..");

/** A folder outside the checkout, which is removed when the tests end. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "surefoot-web-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * Returns what a command printed, and throws if it fails.
 * @param {string} cwd @param {string} command @param {string[]} words
 */
export function run(cwd, command, ...words) {
  return execFileSync(command, words, { cwd, encoding: "utf8", stdio: "pipe" });
}

/** @param {string} setting of the environment @param {string[]} names */
export function findProgram(setting, names) {
  const path = process.env[setting] ?? (process.env.PATH ?? "").split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${setting} to its path`);
  return path;
}

export function launchBrowser() {
  const executablePath = findProgram("CHROMIUM", ["chromium", "chromium-browser"]);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The `surefoot` program. */
export const PROGRAM = process.env.SUREFOOT ?? join(ROOT, "build/surefoot");
