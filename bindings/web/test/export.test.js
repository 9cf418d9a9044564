// The page that `surefoot export` writes, judged by what the native program makes of the files that
// it saves, and by the pictures of `render`.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { inflateSync } from "node:zlib";

import { PHONE, folder, open, read, surefoot, write } from "./export.support.js";
import { ROOT } from "./support.js";

/** @import { Tester } from "./export.support.js" */

const BROWSERS = /** @type {const} */ (["chromium", "firefox"]);
const RED = "200,20,30";
const TUNIC = "60,111,176";
// The lines of a replay that decide a run, and its last hash.
const SETTINGS = /^(set|hz|level_hash|end) .*/gm;

const LEDGE = write("ledge.txt", "...........#\n.@.......*.#\n.###########\n");
// Scripts tell up from jump, and the usual Up key is both.
const PLAIN_KEYS = write("keys.ini", "preset = acrobat\n[input]\njump = Space\n");

const TGA_HEADER = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 16, 0, 16, 0, 24, 0];
const TGA_PIXELS = Buffer.alloc(16 * 16 * 3, Uint8Array.of(30, 20, 200));
write("tile.tga", Buffer.concat([Uint8Array.from(TGA_HEADER), TGA_PIXELS]));

/** A level with a floor, a roof and some objects, whose tile 1 is red. @param {string} objects */
function yard(objects) {
  write("yard.tmx", `
    <map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
    <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.tga"/></tileset>
    <objectgroup name="things"><object id="1" type="solid" y="144" width="320" height="16"/>
    <object id="2" type="solid" width="320" height="16"/>${objects}</objectgroup></map>`);
  return ["yard.tmx", "--spawn", "24,144"];
}

/** @param {string} words */
function sign(words) {
  return `<object id="9" type="sign" x="16" y="128" width="16" height="16">
    <properties><property name="text" value="${words}"/></properties></object>`;
}

/** @param {Tester} tester @param {string} name */
async function pickPreset(tester, name) {
  await tester.click("#presets button", name);
}

/** @param {Tester} tester */
async function bakedOf(tester) {
  return JSON.parse(await tester.page.$eval("#level", (script) => script.textContent ?? ""));
}

/**
 * The saved character file, with no other option, must give the run of the page tick for tick.
 * @param {Tester} tester @param {string} script @param {string[]} options that no file can hold
 */
async function assertSavedFilePlaysAlike(tester, script, ...options) {
  await tester.click("#restart");
  await tester.play(script);
  const { stdout, text } = await tester.confirm();
  const file = await tester.download("#save-character");
  const native = surefoot(["sim", tester.level, "--character", file, ...options,
    "--input", write("script.txt", script), "--record", "native.replay"]);
  assert.equal(native.stdout, stdout);
  assert.deepEqual(read("native.replay").match(SETTINGS), text.match(SETTINGS));
  return read(file);
}

/**
 * How many of the page's pixels are not those of `render`, for the same run. The count of pickups
 * is left out, with the rest of the top rows.
 * @param {Tester} tester @param {string[]} options
 */
async function differenceFromRender(tester, ...options) {
  await tester.click("#pause"); // which shows the last tick itself, and no moment before it
  await tester.page.evaluate("windFrame(0)");
  const { name } = await tester.confirm();
  const size = await tester.page.$eval("canvas", ({ width, height }) => `${width}x${height}`);
  const tick = await tester.page.$eval("#score", (score) => score.getAttribute("data-tick") ?? "");
  surefoot(["render", tester.level, ...options, "--input", name, "--follow", "--size", size,
    "--from", tick, "--output", "frame.gif"]);
  const gif = readFileSync(join(folder, "frame.gif")).toString("base64");
  const difference = await tester.page.$eval("canvas", async (canvas, base64) => {
    const { width, height } = canvas;
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen?.drawImage(await createImageBitmap(new Blob([bytes])), 0, 0);
    const [ours, theirs] = [canvas.getContext("2d"), pen].map((one) =>
      new Uint32Array(one?.getImageData(0, 40, width, height - 40).data.buffer ?? []));
    const kept = 0xfcfcfc; // a GIF from `render` tells apart six bits of each channel
    return ours.length > 0 ? ours.filter((pixel, i) => (pixel ^ theirs[i]) & kept).length : -1;
  }, gif);
  await tester.click("#pause");
  await tester.wait(1);
  return difference;
}

for (const browser of BROWSERS) {
  describe(`in ${browser}`, () => {
    test("the cavern is finished by keyboard, and sim confirms the run on offer", async (t) => {
      const viewport = { width: 640, height: 300 };
      const tester = await open(t, ["cavern", "--character", PLAIN_KEYS], { browser, viewport });
      await tester.play(readFileSync(join(ROOT, "assets/cavern-tour.txt"), "utf8"));
      const { stdout, events } = await tester.confirm("#save-finished");
      assert.ok(events.includes("goal") && !events.includes("respawn"));
      const ticks = Number(stdout.trim().split("\n").at(-1)?.split(",")[0]);
      assert.equal(await tester.text("#finish-words"), `Finished in ${(ticks / 60).toFixed(2)} s`);
    });

    test("the picture is that of render, pixel for pixel", async (t) => {
      const tester = await open(t, ["forest", "--spawn", "400,100"], { browser });
      for (const script of ["40\n25 right\n9 right jump\n4 right dash", "30\n12 left jump"]) {
        await tester.play(script);
        assert.equal(await tester.text("#message"), "");
        assert.equal(await differenceFromRender(tester), 0);
      }
    });

    test("a preset that is picked replaces the one under [character]", async (t) => {
      const lines = ["# Mine", "[character]", "preset = snappy  # now", "[jump]", "speed = 300"];
      const words = [LEDGE, "--character", write("mine.ini", `${lines.join("\n")}\n`)];
      const tester = await open(t, words, { browser });
      await tester.click("#tune");
      await pickPreset(tester, "momentum");
      const saved = await assertSavedFilePlaysAlike(tester, "5\n20 right jump\n30");
      assert.match(saved, /^# Mine\n\[character\]\npreset = momentum +# now\n/);
    });

    test("values typed in one box after another are all set, and outlast a reload", async (t) => {
      const tester = await open(t, [LEDGE], { browser });
      await tester.click("#tune");
      await tester.type("run.speed", "111");
      await tester.type("run.acceleration", "fast");
      await tester.type("jump.speed", "333");
      assert.match(await tester.text("#refusal"), /run\.acceleration/);
      await tester.page.keyboard.press("Enter");
      for (let loads = 0; loads < 2; loads++) {
        await tester.play("10 right");
        const { text, xs } = await tester.confirm();
        assert.match(text, /^set run\.speed=111$[^]*^set jump\.speed=333$/m);
        assert.ok(Math.max(...xs) > xs[0], "Enter gives the keys back to the hero");
        await tester.reload();
      }
    });
  });
}

describe("the level", () => {
  const HEAR = `
    window.heard = 0;
    AudioContext = class extends AudioContext {
      constructor() { super(); window.audio = this; }
    };
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      heard += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.1);
      start.call(this);
    };`;

  test("the forest is seen, heard and played on the browser's own clock", async (t) => {
    const tester = await open(t, ["forest"], { script: HEAR, inRealTime: true });
    const { page } = tester;
    for (const color of ["140,199,85", "169,215,207", TUNIC]) assert.ok(await tester.find(color));
    await tester.until("score.dataset.tick > 30"); // by when the hero is on the ground
    await page.keyboard.press("KeyQ"); // a page is silent until a key has been pressed
    await tester.until("audio.state === 'running'");
    await page.keyboard.down("KeyD");
    await page.keyboard.press("Space");
    const tick = await page.evaluate("score.dataset.tick");
    await tester.until(`heard > 0 && score.dataset.tick > ${tick}`);
    await page.keyboard.up("KeyD");
    const { xs, events } = await tester.confirm();
    assert.ok(events.includes("jump") && Math.max(...xs) > xs[0]);
  });

  test("things are seen, heard and counted, and R puts them back", async (t) => {
    write("vault.txt", "#.....D.....#\n#.@.okD.o.~~#\n#############\n");
    const tester = await open(t, ["vault.txt", "--goal", "all"], { script: HEAR });
    const planks = "138,90,59";
    assert.equal(await tester.text("#pickups"), "Pickups 0/2");
    assert.ok(await tester.find(planks));
    await tester.page.keyboard.press("KeyQ"); // a page is silent until a key has been pressed
    await tester.until("audio.state === 'running'");
    await tester.play("60 right");
    assert.ok(Number(await tester.page.evaluate("heard")) >= 5, "2 pickups, key, door and goal");
    assert.equal(await tester.text("#pickups"), "Pickups 2/2");
    assert.ok(!(await tester.find(planks)));
    assert.ok((await tester.confirm()).events.includes("goal"));
    await tester.play("1 KeyR");
    assert.equal(await tester.text("#pickups"), "Pickups 0/2");
    assert.ok(await tester.find(planks));
  });

  test("things that are taken, pushed and turned are where render has them", async (t) => {
    const tester = await open(t, [...yard(`
      <object id="3" type="pickup" gid="1" x="36" y="144" width="16" height="16"/>
      <object id="4" type="crate" gid="1" x="64" y="144" width="16" height="16"/>
      <object id="5" type="solid" gid="1" x="160" y="88" width="64" height="16">
      <properties><property name="spin" type="float" value="45"/></properties></object>`),
    "--preset", "acrobat"]);
    assert.ok(await tester.find(RED));
    await tester.play("70 right sprint");
    assert.equal(await differenceFromRender(tester), 0);
    const { events } = await tester.confirm();
    assert.ok(events.includes("pickup") && events.includes("push"));
  });

  test("a room's backdrop stays in its room, as in render", async (t) => {
    const tester = await open(t, [join(ROOT, "tests/level/rooms/rooms.ldtk")]);
    await tester.wait(10);
    assert.ok((await tester.find("255,0,0")) && !(await tester.find("0,0,255")));
    assert.equal(await differenceFromRender(tester), 0);
  });

  test("a TGA tileset and an .aseprite hero in split layers are drawn", async (t) => {
    write("tga.tmx", `
      <map orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tile.tga"/></tileset>
      <layer name="ground" width="3" height="3">
      <data encoding="csv">0,0,0,0,0,0,1,1,1</data></layer></map>`);
    // The file's blue third frame, under a part of its green second one.
    write("layers.json", JSON.stringify({ frames: {
      "hero (body).ase": { frame: { x: 0, y: 8, w: 8, h: 8 } },
      "hero (coat).ase": { frame: { x: 8, y: 0, w: 4, h: 8 } },
    } }));
    cpSync(join(ROOT, "fuzz/seeds/aseprite/hero.aseprite"), join(folder, "hero.aseprite"));
    write("layers.ini", "[sprite]\nsheet = layers.json\nimage = hero.aseprite\nscale = 1.5");
    const tester = await open(t, ["tga.tmx", "--spawn", "24,32", "--character", "layers.ini"]);
    for (const color of [RED, "0,0,255", "0,255,0"]) assert.ok(await tester.find(color), color);
    await tester.wait(1);
    assert.equal(await differenceFromRender(tester, "--character", "layers.ini"), 0);
  });

  test("a slow device gets fewer pixels, down to one for each of the art", async (t) => {
    const script = "{ let now = 0; performance.now = () => (now += 20); }";
    const viewport = { ...PHONE, deviceScaleFactor: 2 };
    const tester = await open(t, yard(""), { script, viewport });
    const sizes = () => tester.page.$eval("canvas", (it) => [it.width, it.clientWidth]);
    assert.deepEqual(await sizes(), [1136, 568]);
    await tester.page.evaluate("for (let i = 0; i < 70; i++) windFrame(0)");
    assert.deepEqual(await sizes(), [568, 568]);
  });

  test("a pack is exported as its source is, with its hero", async (t) => {
    surefoot(["pack", ...yard('<object id="3" gid="1" x="64" y="144" width="16" height="16"/>'),
      "--preset", "momentum", "--scale", "1.7", "--output", "yard.pack"]);
    const tester = await open(t, ["yard.pack"]);
    await tester.play("20 right");
    assert.ok(await tester.find(RED));
    assert.equal(await differenceFromRender(tester), 0);
    await tester.click("#tune");
    assert.match(await assertSavedFilePlaysAlike(tester, "1\n20 right jump"), /^scale = 1\.7$/m);
  });

  test("a scaled pack's hero is that of sim to the last bit, in round numbers", async (t) => {
    surefoot(["pack", LEDGE, "--preset", "momentum", "--scale", "1.1", "--output", "odd.pack"]);
    const tester = await open(t, ["odd.pack"]);
    await tester.click("#tune");
    assert.match(await tester.text("#scale"), /multiplied by 1\.1\.$/);
    assert.equal(await tester.valueOf("run.acceleration"), "1500");
    assert.equal(await tester.valueOf("wall.jump_push"), "180");
    await tester.play("20 right");
    const { text } = await tester.confirm();
    surefoot(["sim", "odd.pack", "--input", write("script.txt", "20 right"),
      "--record", "native.replay"]);
    assert.deepEqual(read("native.replay").match(SETTINGS), text.match(SETTINGS));
  });

  test("names stay text in any alphabet, and no folder is named", async (t) => {
    const words = '</script><b id="made">é 跳べ "quoted" \\ <!-- @LEVEL@';
    const escaped = words.replaceAll("<", "&lt;").replaceAll('"', "&quot;");
    const [, ...options] = yard(`${sign(escaped)}<object id="3" gid="1" x="64" y="144"><properties>
      <property name="music" type="file" value="${folder}/a.ogg"/></properties></object>`);
    const name = "<i>wald & 'feld' ü.tmx";
    write(name, read("yard.tmx"));
    const tester = await open(t, [join(folder, name), ...options]);
    assert.equal(await tester.text("#message"), words);
    assert.equal(await tester.page.title(), name);
    assert.equal(await tester.page.$("#made, i"), null);
    const pack = inflateSync(Buffer.from((await bakedOf(tester)).deflated.level, "base64"));
    assert.ok(pack.includes(words));
    assert.ok(!pack.includes(folder) && !(await tester.page.content()).includes(folder));
    await tester.wait(5);
    await tester.confirm();
  });
});

describe("saving a character file", () => {
  test("its comments, keys, art and rules stay, whatever its encoding", async (t) => {
    cpSync(join(ROOT, "assets"), join(folder, "saved"), { recursive: true });
    const rest = ["[sprite]", "sheet = companion.json # Füchslein", "scale = 2",
      "[input]", "dash = Z", "[level]", "hazard = thorns"];
    const lines = ["\ufeffpreset = agile", "scale = 1.5", "[Jump]", "Air Jumps = 2", "speed = 400"];
    write("saved/fox.ini", Buffer.from([...lines, ...rest].join("\r\n"), "utf16le"));
    const level = yard('<object id="3" type="thorns" x="96" y="128" width="16" height="16"/>');
    const tester = await open(t, [...level, "--character", "saved/fox.ini", "--hz", "100"]);
    assert.ok(await tester.find("230,126,53"), "the fox is orange");
    await tester.click("#tune");
    await tester.set("jump.speed", "333");
    const script = "60 right\n20 jump";
    const saved = await assertSavedFilePlaysAlike(tester, script, ...level.slice(1), "--hz", "100");
    assert.equal(saved, [...lines, ...rest].join("\r\n").replace("400", "333"));
  });

  test("it gains the scale, the values and the rules of the command line", async (t) => {
    const level = yard('<object id="3" type="hedge" x="96" y="64" width="16" height="80"/>');
    const options = ["--scale", "2", "--preset", "agile", "--set", "run.speed=111.1",
      "--solid", "hedge"];
    const file = write("small.ini", "scale = 0.5\n[run]\nspeed = 90\n");
    for (const character of [[], ["--character", file]]) {
      const tester = await open(t, [...level, ...options, ...character]);
      await tester.click("#tune");
      await tester.set("jump.height", "20");
      await assertSavedFilePlaysAlike(tester, "50 right\n20 jump", ...level.slice(1));
    }
  });
});

describe("finishing", () => {
  test("the finished run is kept through tuning, a restart and a reload", async (t) => {
    const tester = await open(t, [LEDGE]);
    assert.equal(await tester.text("#save-finished"), "");
    await tester.play("10\n45 right\n10");
    const time = (await tester.text("#goal")).match(/^You made it!\n(.*)$/)?.[1];
    const { text, events } = await tester.confirm("#save-finished");
    assert.ok(events.includes("goal"));

    await tester.click("#tune");
    await tester.set("run.speed", "150");
    await tester.wait(20);
    assert.equal(await tester.text("#goal"), "", "the hero was put down in the goal");
    await tester.play("30 left\n60 right");
    assert.equal(await tester.text("#goal"), "You made it!");
    await tester.click("#restart");
    await tester.reload();
    assert.equal(await tester.text("#finish-words"), `Finished in ${time}`);
    assert.equal((await tester.confirm("#save-finished")).text, text);
  });

  test("a change of tuning ends the timing, and a click with no change does not", async (t) => {
    const tester = await open(t, [LEDGE]);
    await tester.click("#tune");
    await tester.play("30 right");
    await tester.set("run.speed", "150");
    await tester.play("40 right");
    assert.equal(await tester.text("#score"), "untimed");
    assert.equal(await tester.text("#finish-words"), "Finished");
    assert.ok((await tester.confirm("#save-finished")).xs[0] > 80, "it began where the hero stood");

    await tester.click("#restart");
    await tester.wait(10);
    await pickPreset(tester, "as sent"); // before the first step, so the run is still whole
    await tester.play("30 right");
    await pickPreset(tester, "as sent");
    await tester.play("30 right");
    const { xs } = await tester.confirm("#save-finished");
    assert.ok(xs[0] < 30);
    assert.match(await tester.text("#finish-words"), /^Finished in 0\.[6-9]\d s$/);
  });
});

describe("tuning", () => {
  test("a slider changes the next jump, and goes back to none", async (t) => {
    const tester = await open(t, [...yard(""), "--preset", "snappy"]);
    await tester.click("#tune");
    await tester.type("jump.cut", "0.25");
    const { x, width, middleY } = await tester.boxOf('[id="jump.height"]');
    const { mouse } = tester.page;
    await mouse.click(x + width * 0.3, middleY);
    assert.equal(await tester.valueOf("jump.cut"), "0.25");
    const height = Number(await tester.valueOf("jump.height"));
    await tester.play("2\n40 jump");
    assert.ok(Math.abs((await tester.confirm()).rise - height) < 1, `${height}`);

    await mouse.move(x + width * 0.3, middleY);
    await mouse.down();
    await mouse.move(x - 20, middleY, { steps: 3 });
    await mouse.up();
    assert.equal(await tester.valueOf("jump.height"), "none");
    assert.notEqual(await tester.valueOf("jump.speed"), "auto");
  });

  test("no part of the panel keeps the arrow keys, and each row shows its help", async (t) => {
    const tester = await open(t, yard(""));
    await tester.click("#tune");
    const row = '.row:has([id="run.speed"])';
    assert.match(await tester.text(`${row} > small`), /\w+ \w+/);
    for (const part of [`${row} > span`, `${row} .track`, '[id="jump.flips"] button', "summary"]) {
      await tester.click("#restart");
      await tester.click(part);
      const speed = await tester.valueOf("run.speed");
      await tester.play("1\n5 right");
      assert.match((await tester.confirm()).text, /^5 right$/m, part);
      assert.equal(await tester.valueOf("run.speed"), speed);
    }
  });

  test("a body that is widened beside spikes is put down in safety", async (t) => {
    const tester = await open(t, [write("spikes.txt", "#........#\n#..@...^.#\n##########\n")]);
    await tester.play("12 right\n20");
    await tester.click("#tune");
    await tester.set("body.width", "48");
    await tester.wait(60);
    const { events, xs } = await tester.confirm();
    assert.ok(!events.includes("respawn"));
    assert.equal(new Set(xs).size, 1);
  });

  test("a new export of a changed character has none of the old values", async (t) => {
    const words = [LEDGE, "--character", write("changing.ini", "run.speed = 100")];
    const tester = await open(t, words, { output: "changing" });
    await tester.click("#tune");
    await tester.set("jump.speed", "333");
    await tester.play("90 right");
    write("changing.ini", "run.speed = 120");
    surefoot(["export", ...words, "--output", "changing"]);
    await tester.reload();
    assert.equal(await tester.valueOf("run.speed"), "120");
    assert.equal(await tester.valueOf("jump.speed"), "420");
    assert.equal(await tester.text("#finish-words"), "");
  });

  test("storage and gamepads may be denied", async (t) => {
    const tester = await open(t, [LEDGE], { script: `
      const deny = () => { throw new DOMException("denied", "SecurityError"); };
      Object.defineProperty(window, "localStorage", { get: deny });
      navigator.getGamepads = deny;` });
    await tester.click("#tune");
    await tester.set("run.speed", "150");
    await tester.play("70 right");
    assert.match((await tester.confirm("#save-finished")).text, /^set run\.speed=150$/m);
  });
});

describe("devices", () => {
  /** @param {Tester} tester @param {object[]} pads */
  function plugIn(tester, ...pads) {
    const list = JSON.stringify([null, ...pads]);
    return tester.page.evaluate(`navigator.getGamepads = () => ${list}; 0`);
  }

  test("a gamepad that is plugged in later plays, and pedals do not", async (t) => {
    const tester = await open(t, ["forest"]);
    const pedals = { mapping: "", axes: [-1, -1], buttons: [] };
    await plugIn(tester, pedals);
    await tester.wait(5);
    assert.equal(await tester.text("#message"), "Arrows or A and D to run");
    const pad = { mapping: "standard", axes: [0.7], buttons: [{ pressed: true }] };
    await plugIn(tester, pedals, pad);
    await tester.wait(5);
    assert.match((await tester.confirm()).text, /^5\n5 jump x=0\.6$/m);
    assert.equal(await tester.text("#message"), "Left and Right to run");
    assert.match(await tester.text("#help"), /south jump west dash/);
  });

  test("no key sticks after Command, which hides the releases of others", async (t) => {
    const tester = await open(t, yard(""));
    const { keyboard } = tester.page;
    for (const key of /** @type {const} */ (["KeyD", "MetaLeft", "KeyA"])) await keyboard.down(key);
    await tester.wait(3);
    await keyboard.up("MetaLeft");
    await tester.wait(4);
    for (const key of /** @type {const} */ (["KeyD", "KeyA"])) await keyboard.up(key);
    assert.match((await tester.confirm()).text, /^3 right\n4$/m);
  });

  test("the browser does not also act on a key that the hero uses", async (t) => {
    const keys = write("tab.ini", "[input]\njump = Tab\n");
    const tester = await open(t, [LEDGE, "--character", keys]);
    await tester.play("2 Tab\n5 right");
    assert.match((await tester.confirm()).text, /^2 jump\n5 right$/m);
  });

  test("only moves that work are listed, and export hints as play and reach do", async (t) => {
    write("tower.tmx", `
      <map orientation="orthogonal" width="9" height="9" tilewidth="64" tileheight="64">
      <objectgroup name="things"><object id="1" type="solid" y="512" width="576" height="64"/>
      <object id="2" type="ladder" x="64" width="64" height="512"/>
      <object id="3" type="water" x="256" y="448" width="64" height="64"/></objectgroup></map>`);
    const { stderr } = surefoot(["export", "tower.tmx", "--output", "tower"]);
    assert.match(stderr, /--set ladder\.speed=[^]*--set swim\.speed=[^]*--scale 4/);
    const tester = await open(t, ["tower.tmx"]);
    assert.equal(await tester.text("#help"), "← → move Space jump ");
    await tester.click("#tune");
    await pickPreset(tester, "acrobat");
    assert.equal(await tester.text("#help"), "← → move Space jump Shift dash X sprint ");
  });

  test("a sign lingers for one who runs past, as in play", async (t) => {
    const tester = await open(t, yard(sign("Run")));
    await tester.play("50 right");
    assert.equal(await tester.text("#message"), "Run");
    await tester.wait(30);
    assert.equal(await tester.text("#message"), "");
  });
});

describe("a phone", () => {
  /** @param {Tester} tester @param {string} selector */
  async function touch(tester, selector, words = "") {
    const { middleX, middleY } = await tester.boxOf(selector, words);
    return tester.page.touchscreen.touchStart(middleX, middleY);
  }

  test("the pad holds when the other thumb lifts, and letting go stops", async (t) => {
    // Whether a browser takes two thumbs for a gesture varies, so it must be refused the chance.
    const script = `window.refused = 0;
      addEventListener("touchstart", (event) => (refused += event.defaultPrevented));`;
    const tester = await open(t, yard(""), { viewport: PHONE, script });
    const jump = await touch(tester, "[data-action=jump]");
    const pad = await touch(tester, "#pad span", "▶");
    await tester.wait(3);
    assert.equal(await tester.page.evaluate("refused"), 2);
    await jump.end();
    const { middleX, middleY } = await tester.boxOf("#pad span", "◀");
    for (const x of [70, 50, 30, 10, 0]) await pad.move(middleX + x, middleY);
    await tester.wait(1);
    await tester.wait(9);
    await pad.end();
    await tester.wait(5);
    assert.match((await tester.confirm()).text, /^3 right jump\n10 left\n5$/m);
  });

  test("a finger that scrolls from a slider only scrolls; one that slides sets it", async (t) => {
    const tester = await open(t, yard(""), { viewport: PHONE });
    await tester.click("#tune");
    const before = await tester.valueOf("run.speed");
    /** @param {number} across @param {number} down */
    async function drag(across, down) {
      const { x, width, middleY } = await tester.boxOf('[id="run.speed"]');
      const start = x + 0.8 * width;
      const finger = await tester.page.touchscreen.touchStart(start, middleY);
      for (let i = 1; i <= 5; i++) await finger.move(start + i * across, middleY + i * down);
      await finger.end();
    }
    await drag(-8, 0);
    const slid = await tester.valueOf("run.speed");
    assert.notEqual(slid, before);
    const top = await tester.page.evaluate("panel.scrollTop");
    await drag(1, -20);
    await tester.until(`panel.scrollTop > ${top}`);
    assert.equal(await tester.valueOf("run.speed"), slid);
  });

  test("no control covers the hero or is too small, and signs name the buttons", async (t) => {
    const words = [...yard(sign("Space to jump. Hold X and Right. A sign, from A to B")),
      "--preset", "acrobat"];
    for (const viewport of [PHONE, { ...PHONE, width: 320, height: 568 }]) {
      const tester = await open(t, words, { viewport });
      assert.equal(await tester.text("#message"),
        "The jump button to jump. Hold the sprint button and Right. A sign, from A to B");
      const controls = await tester.page.$$eval("header button, #touch > div", (all) =>
        all.map((it) => it.getBoundingClientRect().toJSON()));
      for (const { width, height, right } of controls) {
        assert.ok(width >= 44 && height >= 44 && right <= viewport.width);
      }
      for (const script of ["1", "85 right"]) {
        await tester.play(script);
        const hero = await tester.find(TUNIC);
        assert.ok(hero);
        const y = hero.y + (await tester.boxOf("#view")).y;
        assert.deepEqual(controls.filter((box) => box.left < hero.x + hero.width &&
          hero.x < box.right && box.top < y + hero.height && y < box.bottom), []);
      }
    }
  });
});

test("the WebAssembly stays small", () => {
  const page = read(surefoot(["export", LEDGE, "--output", "small"]).stdout.trim());
  const carried = Buffer.from(page.match(/"wasm":"(.*?)"/)?.[1] ?? "", "base64");
  assert.ok(carried.length <= 185_000 && inflateSync(carried).length <= 370_000);
});

test("export leaves other people's pages alone", () => {
  mkdirSync(join(folder, "site"));
  write("site/index.html", "mine");
  assert.match(surefoot(["export", "forest", "--output", "site"], 2).stderr,
    /site\/index\.html is not from export/);
  assert.match(surefoot(["export", "forest", "--output", "site/index.html/x"], 2).stderr,
    /site\/index\.html\/x/);
  assert.equal(read("site/index.html"), "mine");
});
