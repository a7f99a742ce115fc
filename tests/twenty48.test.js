import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Origin } from "selenium-webdriver";
import { ARROWS, board, playRounds, playToTheEnd, slides, stage } from "./support/twenty48.js";
import { AppWindow, eventually } from "./support/window.js";

async function game(t, rows) {
  const window = await AppWindow.withProfile(t);
  await window.play("twenty48");
  await board(window);
  if (!rows) return window;
  await window.press("Back");
  await window.find(".game-card");
  stage(window, rows, 20_000);
  await window.play("twenty48");
  await eventually("the staged board", async () => (await board(window)) === rows);
  return window;
}

test("arrows, WASD, HJKL, buttons and drags all slide the right way", async (t) => {
  const window = await game(t);
  const letters = (keys) => (direction) => window.keys(keys[Object.keys(ARROWS).indexOf(direction)]);
  const drags = { left: { x: -90 }, down: { y: 90 }, right: { x: 90 }, up: { y: -90 } };
  const inputs = [
    (direction) => window.keys(ARROWS[direction]),
    letters("asdw"),
    letters("hjlk"),
    // An AZERTY keyboard, which WebDriver cannot be: the same four keys, with other letters on them.
    (direction) => {
      const [key, code] = {
        left: ["q", "KeyA"],
        down: ["s", "KeyS"],
        right: ["d", "KeyD"],
        up: ["z", "KeyW"],
      }[direction];
      return window.run("document.body.dispatchEvent(new KeyboardEvent('keydown', arguments[0]))", {
        key,
        code,
        bubbles: true,
      });
    },
    (direction) => window.press(direction[0].toUpperCase() + direction.slice(1)),
    async (direction) => {
      const start = window.driver.actions().move({ origin: await window.find(".tile-board"), duration: 0 });
      await start
        .press()
        .move({ origin: Origin.POINTER, ...drags[direction] })
        .release()
        .perform();
    },
  ];
  let moves = 0;
  for (const input of inputs) {
    for (const direction of Object.keys(ARROWS))
      moves += await slides(window, direction, () => input(direction));
  }
  assert.ok(moves >= 15);
  assert.equal(await window.stat("Moves"), moves);
});

test("keys pressed during animations are all applied, in order", async (t) => {
  // With the staged seed, each of these slides moves something.
  const window = await game(t, "0 0 0 0/0 512 0 0/0 0 0 0/0 0 0 0");
  const before = await window.stat("Moves");
  await window.keys(...["left", "right", "up", "down"].map((direction) => ARROWS[direction]));
  await eventually("four moves", async () => (await window.stat("Moves")) === before + 4);
  assert.match(
    window.sql("SELECT group_concat(entry) FROM entries WHERE number >= 2"),
    /^"L.*"R.*"U.*"D[^,]*$/,
  );
});

test("a killed game resumes where it stood, and ends in the high scores", async (t) => {
  const window = await game(t);
  await playRounds(window, 5);
  await window.keys("n");
  await window.sees("Start again?");
  await window.press("Cancel");
  const [position, score] = [await board(window), await window.stat("Score")];

  await window.kill();
  await window.launch();
  await window.press("Mei");
  await window.sees(`In progress: ${score}`);
  await window.press("Continue");
  assert.equal(await board(window), position);

  await playToTheEnd(window);
  await window.sees("No more moves");
  const [final] = await window.all(".big-score");
  await window.kill();
  await window.launch();
  await window.press("Mei");
  await window.press("High scores");
  await window.press("2048");
  await window.sees(`Mei Your best ${final}`, "tr");
});

test("making 2048 offers to go on, and undo says what it costs", async (t) => {
  const window = await game(t, "1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  await window.keys(ARROWS.left);
  await window.sees("You made 2048!");
  await window.press("Keep going");
  await window.press("Undo");
  await window.sees("later points will not count");
  await window.press("Undo");
  await window.sees("22,048 counts in the high scores");
  assert.match(await board(window), /^1024 1024/);
});

test("every tile to 131072 has its own colour and fits its cell", async (t) => {
  const window = await game(t, "0 8 16 32/64 128 256 512/1024 2048 4096 8192/16384 32768 65536 131072");
  const faces = () =>
    window.run(`return visible(".tile > span").map((face) =>
      [face.innerText, [getComputedStyle(face).backgroundColor, face.scrollWidth <= face.clientWidth]])`);
  const large = await faces();
  // The home screen's board has the 2 and the 4.
  await window.press("Back");
  await window.find(".game-card");
  const all = [...new Map([...large, ...(await faces())]).values()];
  assert.equal(new Set(all.map(([colour]) => colour)).size, 17);
  assert.ok(all.every(([, fits]) => fits));
});

test("a failed write is shown, changes nothing, and can be retried", async (t) => {
  const window = await game(t, "0 8 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
  const other = spawn("sqlite3", [window.database]);
  t.after(() => other.kill());
  other.stdin.write("BEGIN EXCLUSIVE; SELECT 'locked';\n");
  await once(other.stdout, "data");
  await window.keys(ARROWS.left, ARROWS.down);
  await window.sees("Another program is using");
  assert.equal(await window.run(`return document.querySelector("[data-value='8']").dataset.cell`), "1");
  other.stdin.end();
  await once(other, "exit");
  await window.press("Try again");
  await eventually("the move", async () => (await board(window)).startsWith("8 "));
});

test("the sound device rests in a silence, and wakes for the next move", async (t) => {
  const window = await AppWindow.withProfile(t);
  await window.run(`window.tones = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { tones.push(this); start.call(this, when); };`);
  await window.play("twenty48");
  await board(window);
  for (const round of [1, 2]) {
    await window.run("tones.length = 0");
    await window.keys(...Object.values(ARROWS));
    await eventually(`a tone in round ${round}`, () => window.run("return tones.length > 0"));
    await eventually("the device to rest", () => window.run("return tones[0].context.state === 'suspended'"));
  }
});

test("a move rewrites only the figures that it changes", async (t) => {
  const window = await game(t, "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4");
  await window.run(`window.written = [];
    new MutationObserver((changes) => written.push(...changes.map(({ target }) => target.parentNode.lastChild.textContent)))
      .observe(document.querySelector(".side"), { childList: true, subtree: true });`);
  await slides(window, "down", () => window.keys(ARROWS.down));
  await window.painted();
  assert.deepEqual(await window.run("return written"), ["Moves"]);
});

test("a tile has left its cell in the first frame of its slide", async (t) => {
  const window = await game(t, "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 4");
  await window.run(`const tile = visible(".stage .tile[data-value='2']")[0];
    const top = () => tile.getBoundingClientRect().top, before = top();
    new MutationObserver(() => (window.travelled ??= top() - before)).observe(tile, { attributes: true });`);
  // A slide that follows another drawing at once is not animated.
  await sleep(100);
  await slides(window, "down", () => window.keys(ARROWS.down));
  assert.ok((await window.run("return travelled")) > 0);
});
