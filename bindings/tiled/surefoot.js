// Surefoot in Tiled's Map menu: play the open map, or check it and draw its route.
//
// Every extension shares one scope, so this one keeps to a single name. Qt's engine has ES2016.
/* exported Surefoot */
var Surefoot = (function () {
  "use strict";

  const PLAY_KEY = "F6";
  const CHECK_KEY = "F7";

  // Tiled cannot do anything else while a script waits, so a search gets this long.
  const CHECK_SECONDS = 30;

  // `surefoot init --editor` puts its own path here.
  const INSTALLED_PROGRAM = "@PROGRAM@";

  // Surefoot's reader passes over a layer with this property, whatever its name.
  const ROUTE_PROPERTY = "surefoot_route";
  const ROUTE_COLOR = "#ff2fd0";

  // A hero who moves further in one tick went through a portal or respawned, so the line breaks.
  const LONGEST_STEP_IN_TILES = 3;

  const STATUS_DONE = 0;
  const STATUS_CHECK_FAILED = 1;

  /** @typedef {{x: number, y: number}} Point */
  /** @typedef {{status: number, out: string, err: string}} Outcome */

  /** @param {string} name */
  function environment(name) {
    const process = new Process();
    const value = process.getEnv(name);
    process.close();
    return value;
  }

  /**
   * @param {Process} process
   * @param {string[]} words
   */
  function start(process, words) {
    const chosen = environment("SUREFOOT");
    const programs = chosen ? [chosen] : [INSTALLED_PROGRAM, "surefoot"];
    process.codec = "UTF-8";
    if (!programs.some((program) => process.start(program, words))) {
      throw new Error(
        `The program surefoot was not found. Tried: ${programs.join(", ")}\n` +
          "Run `surefoot init --editor` again, or set SUREFOOT to its path."
      );
    }
  }

  /**
   * Runs a command to its end. Bad input is thrown, in the program's own words.
   * @param {string[]} words
   * @returns {Outcome}
   */
  function run(words) {
    const process = new Process();
    try {
      start(process, words);
      process.waitForFinished(-1);
      const status = process.exitCode;
      const outcome = { status, out: process.readStdOut(), err: process.readStdErr() };
      if (status !== STATUS_DONE && status !== STATUS_CHECK_FAILED) {
        throw new Error(outcome.out + outcome.err || `It ended with the status ${status}.`);
      }
      return outcome;
    } finally {
      process.close();
    }
  }

  /**
   * The game of each file. One that nothing referred to would be collected, and its window closed.
   * @type {Map<string, Process>}
   */
  const games = new Map();

  /**
   * Returns at once. A game that is still open is left alone, since it follows the file by itself.
   * @param {string} file
   */
  function play(file) {
    run(["info", file]); // nobody would read the game's own complaint
    const game = games.get(file) || new Process();
    games.set(file, game);
    start(game, ["play", file]);
  }

  /**
   * The path of the feet, from the CSV that `surefoot sim` prints.
   * @param {string} trace
   * @param {number} longestStep
   * @returns {Point[][]}
   */
  function linesOfTrace(trace, longestStep) {
    /** @type {Point[][]} */
    const lines = [];
    /** @type {Point | undefined} */
    let last;
    for (const row of trace.trim().split("\n").slice(1)) {
      const [, x, y] = row.split(",").map(Number);
      const step = last ? Math.hypot(x - last.x, y - last.y) : Infinity;
      if (step > longestStep) {
        lines.push([]);
      }
      if (step > 0) {
        last = { x, y };
        lines[lines.length - 1].push(last);
      }
    }
    return lines.filter((line) => line.length > 1);
  }

  /**
   * @param {TileMap | GroupLayer} parent
   * @returns {Layer[]}
   */
  function drawnRoutes(parent) {
    const routes = [];
    for (let i = 0; i < parent.layerCount; i++) {
      const layer = parent.layerAt(i);
      if (layer.property(ROUTE_PROPERTY) !== undefined) {
        routes.push(layer);
      } else if (layer.isGroupLayer) {
        routes.push(...drawnRoutes(/** @type {GroupLayer} */ (layer)));
      }
    }
    return routes;
  }

  /** @param {Point[][]} lines */
  function routeLayer(lines) {
    const layer = new ObjectGroup("Surefoot route");
    layer.setProperty(ROUTE_PROPERTY, true);
    layer.color = ROUTE_COLOR;
    for (const line of lines) {
      const object = new MapObject();
      const first = line[0];
      object.shape = MapObject.Polyline;
      object.x = first.x;
      object.y = first.y;
      object.polygon = line.map((point) => ({ x: point.x - first.x, y: point.y - first.y }));
      layer.addObject(object);
    }
    layer.locked = true;
    return layer;
  }

  /**
   * Replaces the route, as one step of the undo history. With no lines, the old one only goes.
   * @param {TileMap} map
   * @param {Point[][]} lines
   */
  function draw(map, lines) {
    const old = drawnRoutes(map);
    if (old.length === 0 && lines.length === 0) {
      return; // even an empty step would mark the map as changed
    }
    const layer = routeLayer(lines);
    map.macro("Surefoot Route", () => {
      old.forEach((route) => (route.parentLayer || map).removeLayer(route));
      if (lines.length > 0) {
        map.addLayer(layer);
      }
    });
  }

  function temporaryFolder() {
    const parent = environment("TMPDIR") || environment("TEMP") || "/tmp";
    return `${parent}/surefoot-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  }

  /**
   * Checks a map as it is saved in a file, and draws what was proved.
   * @param {TileMap} map
   * @param {string} file
   * @returns {Outcome}
   */
  function check(map, file) {
    const proofs = temporaryFolder();
    const longestStep = LONGEST_STEP_IN_TILES * Math.max(map.tileWidth, map.tileHeight);
    try {
      const outcome = run(["check", file, "--proofs", proofs, "--time-limit", `${CHECK_SECONDS}`]);
      /** @type {Point[][]} */
      const lines = [];
      for (const name of File.directoryEntries(proofs, File.Files, File.Name)) {
        const trace = run(["sim", file, "--input", `${proofs}/${name}`]).out;
        lines.push(...linesOfTrace(trace, longestStep));
      }
      draw(map, lines);
      return outcome;
    } finally {
      if (File.exists(proofs)) {
        File.remove(proofs);
      }
    }
  }

  /**
   * The first line is fixed, so that Qt never takes a name from the level for HTML.
   * @param {string} heading
   * @param {string} text
   */
  function tell(heading, text) {
    tiled.alert(`${heading}\n\n${text.trim()}`, "Surefoot");
  }

  /** @param {TileMap} map */
  function savedFile(map) {
    if (map.modified || !map.fileName) {
      tiled.trigger("Save");
    }
    if (map.modified || !map.fileName) {
      throw new Error("Save the map first: Surefoot reads its file.");
    }
    return map.fileName;
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {string} shortcut
   * @param {(map: TileMap) => void} act
   */
  function addAction(id, text, shortcut, act) {
    const action = tiled.registerAction(id, () => {
      try {
        const asset = tiled.activeAsset;
        if (!asset || !asset.isTileMap) {
          throw new Error("Open a map first.");
        }
        act(/** @type {TileMap} */ (asset));
      } catch (error) {
        tell("That did not work.", /** @type {Error} */ (error).message);
      }
    });
    action.text = text;
    action.shortcut = shortcut;
    return { action: id };
  }

  /** @param {TileMap} map */
  function checkAndTell(map) {
    const outcome = check(map, savedFile(map));
    if (outcome.status === STATUS_DONE) {
      tiled.log(outcome.out);
    } else {
      tell("The map is not proved.", outcome.out + outcome.err);
    }
  }

  const items = [
    { separator: true },
    addAction("SurefootPlay", "Play in Surefoot", PLAY_KEY, (map) => play(savedFile(map))),
    addAction("SurefootCheck", "Check and Draw the Route", CHECK_KEY, checkAndTell),
    addAction("SurefootClear", "Remove the Route", "", (map) => draw(map, [])),
  ];
  // There are no menus when Tiled only converts a file.
  if (tiled.menus.includes("Map")) {
    tiled.extendMenu("Map", items);
  }

  return { play, check };
})();
