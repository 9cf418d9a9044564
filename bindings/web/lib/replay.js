import { look } from "./actor.js";
import { putButtons, readButtons } from "./bridge/buttons.js";
import { textOf, tickOf, whole } from "./bridge/checks.js";
import {
  c, check, error, putBytes, putText, reserve, scoped, set32, textAt,
} from "./bridge/memory.js";
import { Handle, Native, innerOf, wrap } from "./bridge/native.js";
import { returned } from "./bridge/values.js";
import { Crowd, holdersOf, putAllButtons } from "./crowd.js";
import { Game, startGame } from "./game.js";
import { SureButtons, SureReplayHeader, SureReplayPlayer } from "./generated/layouts.js";
import { readReplayHeaderData, readReplayPlayerData } from "./generated/readers.js";
import { lineUp } from "./holder.js";
import { withOwnCode } from "./own_code.js";
import { readTuning } from "./tuning.js";
import { handleOf } from "./world.js";

/** @import { AnyButtons } from "./bridge/buttons.js" */
/** @import { GameOptions } from "./game.js" */
/** @import { ReplayHeaderData, ReplayPlayerData } from "./generated/readers.js" */
/** @import { Tuning } from "./tuning.js" */
/** @import { World } from "./world.js" */

/**
 * How a replay was set up, with its first player.
 * @typedef {ReplayHeaderData & {tuning: Tuning}} ReplayHeader
 */
/** As a Crowd takes it. @typedef {ReplayPlayerData & {tuning: Tuning}} ReplayPlayer */

/** @param {number} replay */
function ownReplay(replay) {
  return new Handle("Replay", check(replay), (pointer) => c.sure_replay_destroy(pointer));
}

/** @param {Replay} replay */
function handleOfReplay(replay) {
  return innerOf(replay, Replay);
}

/** @param {Game | Crowd} game */
function playersOf(game) {
  return game instanceof Crowd ? holdersOf(game) : [innerOf(game, Game)];
}

/** The array of games, and their number. @param {Game | Crowd} game @returns {[number, number]} */
function putGames(game) {
  const places = playersOf(game).map((holder) => holder.open());
  return [lineUp(places).games, places.length];
}

/**
 * An input script or a replay, in the format of the `surefoot` program.
 * @extends {Native<Handle>}
 */
export class Replay extends Native {
  /**
   * Reads a script or a replay.
   * @param {string} text
   * @param {string} [name] for messages, such as the file's
   */
  constructor(text, name = "replay") {
    const bytes = new TextEncoder().encode(textOf(text, "text"));
    super(scoped(() => ownReplay(
      c.sure_replay_parse(putBytes(bytes), bytes.length, putText(name, "name"), 0, error))));
  }

  /**
   * An empty replay of a game that is about to start. For a game in a Level the notes are that
   * level's, so that `surefoot sim` confirms the replay.
   * @param {Game | Crowd} game
   * @param {{level?: string, options?: string}} [notes] as in ReplayHeader
   * @returns {Replay}
   */
  static begin(game, { level, options } = {}) {
    const [first, ...others] = playersOf(game);
    const handle = look(first, ({ def }) => {
      const header = reserve(SureReplayHeader.SIZE);
      if (first.handle.level) c.sure_level_replay_header(header, first.handle.level, def);
      else c.sure_replay_header_default(header, def);
      if (level !== undefined) set32(header + SureReplayHeader.level, putText(level, "level"));
      if (options !== undefined) {
        set32(header + SureReplayHeader.options, putText(options, "options"));
      }
      return ownReplay(c.sure_replay_create(header, 0, error));
    });
    for (const other of others) {
      look(other, ({ def }) => check(c.sure_replay_add_player(handle.write(), def, error)));
    }
    return wrap(Replay, handle);
  }

  /** An empty script, for `append`. @returns {Replay} */
  static script() {
    return wrap(Replay, ownReplay(c.sure_replay_create(0, 0, error)));
  }

  /** Null for a script. @returns {ReplayHeader | null} */
  get header() {
    const at = c.sure_replay_header(handleOfReplay(this).read());
    if (!at) return null;
    return { ...readReplayHeaderData(at), tuning: readTuning(at + SureReplayHeader.tuning) };
  }

  /** How each player was set up. A script has no such thing. @returns {ReplayPlayer[]} */
  get players() {
    const players = [];
    for (let at; (at = c.sure_replay_player(handleOfReplay(this).read(), players.length)); ) {
      const tuning = readTuning(at + SureReplayPlayer.tuning);
      players.push({ ...readReplayPlayerData(at), tuning });
    }
    return players;
  }

  /** From 1, for a script too. */
  get playerCount() {
    return c.sure_replay_player_count(handleOfReplay(this).read());
  }

  /** Of the format: 0 for a script, and 1 for a replay from before levels had things. */
  get version() {
    return c.sure_replay_version(handleOfReplay(this).read());
  }

  /** In ticks. */
  get length() {
    return Number(c.sure_replay_length(handleOfReplay(this).read()));
  }

  /**
   * What is held during a step, counted from 1.
   * @param {number} tick @param {number} [player] from 0
   */
  buttons(tick, player = 0) {
    const replay = handleOfReplay(this).read();
    return scoped(() => returned(SureButtons.SIZE, readButtons,
      (at) => c.sure_replay_player_buttons(at, replay, whole(player, "player", 0), tickOf(tick))));
  }

  /** The first player's buttons of each tick in turn. */
  *[Symbol.iterator]() {
    for (let tick = 1; tick <= this.length; tick++) yield this.buttons(tick);
  }

  /** Adds input to the end of a script. @param {AnyButtons} buttons */
  append(buttons, ticks = 1) {
    scoped(() => check(c.sure_replay_append(handleOfReplay(this).write(), putButtons(buttons),
      tickOf(ticks), error)));
  }

  /**
   * Records the step that has just been made. After a rollback it first drops what came later.
   * @param {AnyButtons | AnyButtons[]} buttons for a Crowd, one for each player
   * @param {Game | Crowd} game
   */
  record(buttons, game) {
    scoped(() => {
      const [games, count] = putGames(game);
      check(c.sure_replay_record_crowd(handleOfReplay(this).write(),
        putAllButtons([buttons].flat(), count), games, count, error));
    });
  }

  /** Drops all that comes after an earlier state of the recorded game. @param {Game} game */
  truncate(game) {
    look(innerOf(game, Game),
      (place) => c.sure_replay_truncate(handleOfReplay(this).write(), place.game));
  }

  /**
   * Call it after each step: it throws a `mismatch` if the game has strayed.
   * @param {Game | Crowd} game
   */
  check(game) {
    const replay = handleOfReplay(this).read();
    scoped(() => check(c.sure_replay_check_crowd(replay, ...putGames(game), error)));
  }

  /** Throws a `mismatch` unless it was recorded in this world. @param {World} world */
  checkLevel(world) {
    check(c.sure_replay_check_level(handleOfReplay(this).read(), handleOf(world).read(), error));
  }

  /**
   * Runs the whole replay, and throws a `mismatch` unless it comes out as it was recorded.
   * @param {World} world
   * @param {GameOptions} [options] as for Game; every player gets the same move and rule
   */
  verify(world, options = {}) {
    const { header } = this;
    if (!header) throw new Error("this is an input script, which has no outcome to verify");
    const handle = handleOfReplay(this);
    const holder = startGame(world, header.tuning, header.spawn, options);
    look(holder, ({ def }) => withOwnCode([holder.options], [handle, holder.handle],
      () => check(c.sure_replay_verify(handle.read(), def, error))));
  }

  toString() {
    const replay = handleOfReplay(this).read();
    return scoped(() => {
      const capacity = c.sure_replay_write(replay, 0, 0) + 1;
      const text = reserve(capacity);
      c.sure_replay_write(replay, text, capacity);
      return textAt(text);
    });
  }

  /** Frees its memory now, without waiting for the garbage collector. */
  dispose() {
    handleOfReplay(this).dispose();
  }
}
