// Fetches the package's files and the user's, in a browser or in Node.

/** @typedef {string | URL | BufferSource} Source a URL, a path in Node, or the bytes */

const IN_NODE = Boolean(globalThis.process?.versions?.node);

/**
 * One of Node's own modules, which a bundler for the browser must leave alone.
 * @param {string} name
 */
function nodeModule(name) {
  return import(/* webpackIgnore: true */ /* @vite-ignore */ name);
}

/**
 * A relative URL starts from the page. In Node, which has none, it is a path.
 * @param {string | URL} url @returns {Promise<URL>}
 */
export async function absolute(url) {
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  if (base || !IN_NODE || /^\w{2,}:/.test(String(url))) return new URL(url, base);
  return (await nodeModule("node:url")).pathToFileURL(url);
}

/** @param {Source} source @returns {Promise<BufferSource>} */
export async function download(source) {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  if (IN_NODE) {
    const url = await absolute(source);
    if (url.protocol === "file:") return (await nodeModule("node:fs/promises")).readFile(url);
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`could not load ${source}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Makes a function that loads something on its first call, and again only if that failed.
 * @param {(source?: Source) => Promise<void>} load
 * @returns {(source?: Source) => Promise<void>}
 */
export function once(load) {
  /** @type {Promise<void> | undefined} */
  let loading;
  return (source) => (loading ??= load(source).catch((failure) => {
    loading = undefined;
    throw failure;
  }));
}
