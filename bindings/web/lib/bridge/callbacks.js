// Calls from C back into JavaScript; src/callbacks.c is the other half.
//
// An exception must never unwind through C, which would lose its stack and leave its work half
// done. So one from the user's code is kept until C has returned, and thrown then.
import { c, scoped } from "./memory.js";

const TYPES = /** @type {const} */ ([
  "SureMoveFn", "SureStepFn", "SureGameRuleFn", "SurePlayKeyFn", "SureOutlineFn", "SureLineFn",
  "SureFillFn", "SureHasArtFn", "SureSpriteFn",
]);

// How many calls with callbacks may be under way at once. The stack has room for this many.
const MAX_DEPTH = 8;

/** @typedef {(typeof TYPES)[number]} CallbackType */
/** @typedef {{[Type in CallbackType]?: (...numbers: any[]) => unknown}} Handlers */

/** Something that may not be changed or freed while C uses it. @typedef {{uses: number}} Used */

/** The calls under way, the innermost last. @type {{handlers: Handlers, thrown: unknown[]}[]} */
const calls = [];

/** What the WebAssembly imports. */
export const CALLBACKS = Object.fromEntries(TYPES.map((type) => [
  type,
  (/** @type {unknown[]} */ ...numbers) => calls[calls.length - 1].handlers[type]?.(...numbers),
]));

/** The function pointer that leads to the handler of a type. @param {CallbackType} type */
export function callback(type) {
  return /** @type {Record<CallbackType, () => number>} */ (/** @type {unknown} */ (c))[type]();
}

/**
 * Runs `work` in a scope, during which C may call the handlers. They must not throw: see
 * `attempt`.
 * @template Result
 * @param {Handlers} handlers @param {Used[]} used @param {() => Result} work
 */
export function withHandlers(handlers, used, work) {
  if (calls.length === MAX_DEPTH) {
    throw new RangeError(`steps with your own code may be at most ${MAX_DEPTH} deep`);
  }
  const call = { handlers, thrown: [] };
  calls.push(call);
  for (const each of used) each.uses++;
  try {
    return scoped(work);
  } finally {
    for (const each of used) each.uses--;
    calls.pop();
    // It explains whatever else went wrong, such as a replay's mismatch.
    // eslint-disable-next-line no-unsafe-finally
    if (call.thrown.length > 0) throw call.thrown[0];
  }
}

/**
 * Runs the user's code within a handler, unless it has thrown already in this call.
 * @template Result @param {() => Result} code
 */
export function attempt(code) {
  const { thrown } = calls[calls.length - 1];
  try {
    return thrown.length === 0 ? scoped(code) : undefined;
  } catch (exception) {
    thrown.push(exception);
    return undefined;
  }
}

/**
 * Gathers all that C gives to a callback.
 * @template Item
 * @param {CallbackType} type @param {(...numbers: number[]) => Item} read
 * @param {(pointer: number) => void} work
 */
export function gather(type, read, work) {
  /** @type {Item[]} */
  const items = [];
  const take = (/** @type {number[]} */ ...numbers) => attempt(() => items.push(read(...numbers)));
  withHandlers({ [type]: take }, [], () => work(callback(type)));
  return items;
}
