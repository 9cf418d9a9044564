// How an object of the API holds what it stands for in C, where only this package can reach it.

/**
 * What an object stands for. It must be of the class that is expected.
 * @type {<Inner>(object: Native<Inner>, type: Function) => Inner}
 */
export let innerOf;

/**
 * The same for a method's `this`, without the time that it takes to check the class.
 * @type {<Inner>(object: Native<Inner>) => Inner}
 */
export let ownInner;

/** @template Inner */
export class Native {
  #inner;

  /** @param {Inner} inner */
  constructor(inner) {
    this.#inner = inner;
  }

  static {
    ownInner = (object) => object.#inner;
    innerOf = (object, type) => {
      if (!(object instanceof type)) throw new TypeError(`expected a ${type.name}`);
      return object.#inner;
    };
  }
}

/**
 * An object for something that exists already. No constructor but Native's runs, so the class may
 * have no fields or private members of its own.
 * @template {Native<any>} Wrapper
 * @param {new (...values: any[]) => Wrapper} type
 * @param {Wrapper extends Native<infer Inner> ? Inner : never} inner
 */
export function wrap(type, inner) {
  return /** @type {Wrapper} */ (Reflect.construct(Native, [inner], type));
}

/** @type {FinalizationRegistry<() => void>} */
const abandoned = new FinalizationRegistry((destroy) => destroy());

/**
 * Binds a destructor to its pointer, where the closure can keep nothing else alive.
 * @param {(pointer: number) => void} destroy @param {number} pointer
 */
function bound(destroy, pointer) {
  return () => destroy(pointer);
}

/** @param {import("./callbacks.js").Used} used @param {string} what */
export function checkUnused(used, what) {
  if (used.uses > 0) throw new Error(`this ${what} cannot change while it is running your code`);
}

/** A block of the WebAssembly's memory. It is freed by `dispose`, or else once it is garbage. */
export class Handle {
  #what;
  #pointer;
  #destroy;
  /** How many calls that are under way need it to stay as it is. */
  uses = 0;
  /** Counts the times that it may have changed. */
  revision = 0;

  /**
   * @param {string} what @param {number} pointer
   * @param {(pointer: number) => void} destroy it must not refer to whatever has the handle
   */
  constructor(what, pointer, destroy) {
    this.#what = what;
    this.#pointer = pointer;
    this.#destroy = bound(destroy, pointer);
    abandoned.register(this, this.#destroy, this);
  }

  /** The pointer, for a call that only reads. */
  read() {
    if (!this.#pointer) throw new Error(`this ${this.#what} has been disposed of`);
    return this.#pointer;
  }

  /** The pointer, for a call that changes what it points to. */
  write() {
    checkUnused(this, this.#what);
    this.revision++;
    return this.read();
  }

  dispose() {
    if (!this.#pointer) return;
    checkUnused(this, this.#what);
    abandoned.unregister(this);
    this.#destroy();
    this.#pointer = 0;
  }
}
