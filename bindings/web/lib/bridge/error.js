/** A call that the library refused. It changed nothing. */
export class SurefootError extends Error {
  /**
   * @param {string} message
   * @param {import("../generated/names.js").Status} code
   * @param {number} line
   */
  constructor(message, code, line, column = 0) {
    super(message);
    this.name = "SurefootError";
    this.code = code;
    /** The place in a text, from 1; 0 when there is none. */
    this.line = line;
    this.column = column;
  }
}
