// The largest of the C library's functions on text, which JavaScript has already and the
// WebAssembly need not carry. src/libc.c is the other half.
import { f64, heap, i32, stringAt, textAt, u32 } from "./memory.js";

/** The conversions that `format` knows. A test sees that the library uses no others. */
export const CONVERSION = /%(0?)(\d*)(?:\.(\d+|\*))?(ll|z)?([dexus%])/g;

const wideDecoder = new TextDecoder("utf-16le");

/**
 * Text with one character for each byte, so that lengths are as C counts them.
 * @param {number} at
 */
function bytesAsText(at) {
  return wideDecoder.decode(new Uint16Array(stringAt(at)));
}

/** The arguments of a variadic call, each aligned to its size. */
class Arguments {
  #at;

  /** @param {number} at a va_list */
  constructor(at) {
    this.#at = at;
  }

  /** The address of the next one. @param {4 | 8} size */
  next(size) {
    const at = Math.ceil(this.#at / size) * size;
    this.#at = at + size;
    return at;
  }

  /** @param {boolean} wide @param {boolean} signed */
  integer(wide, signed) {
    const readTop = signed ? i32 : u32;
    if (!wide) return readTop(this.next(4));
    const at = this.next(8);
    return (BigInt(readTop(at + 4)) << 32n) + BigInt(u32(at));
  }
}

/** @param {string} pattern @param {Arguments} values */
function format(pattern, values) {
  return pattern.replace(CONVERSION, (_, zero, width, places, length, kind) => {
    if (kind === "%") return kind;
    const precision = places === "*" ? i32(values.next(4)) : places && Number(places);
    let text;
    if (kind === "s") text = bytesAsText(u32(values.next(4))).slice(0, precision);
    else if (kind === "e") text = f64(values.next(8)).toExponential(precision);
    else text = values.integer(length === "ll", kind === "d").toString(kind === "x" ? 16 : 10);
    return text.padStart(Number(width), zero || " ");
  });
}

export const LIBC = {
  /** @param {number} buffer @param {number} size @param {number} pattern @param {number} list */
  format(buffer, size, pattern, list) {
    const text = format(bytesAsText(pattern), new Arguments(list));
    if (size > 0) {
      const [bytes, fitted] = [heap(), text.slice(0, size - 1) + "\0"];
      for (let i = 0; i < fitted.length; i++) bytes[buffer + i] = fitted.charCodeAt(i);
    }
    return text.length;
  },

  /** @param {number} text */
  parse(text) {
    return parseFloat(textAt(text));
  },

  /** @param {number} text @param {number} wanted */
  find(text, wanted) {
    const index = bytesAsText(text).indexOf(bytesAsText(wanted));
    return index < 0 ? 0 : text + index;
  },
};
