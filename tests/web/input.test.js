// Keys, touches, the clipboard and sound, where a page is known to lose them.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, playTest } from "./support/browser.js";

playTest(
  "a tap lands on its cell, in a frame on a page that is scrolled",
  { device: PHONE },
  async ({ openInFrame }) => {
    const game = await openInFrame();
    await game.frame.evaluate(() => {
      location.hash = "puzzle=splash:1111/1111/1111/1111";
    });
    await game.until(({ board }) => board);
    for (let cell = 0; cell < 16; cell++) {
      const { board } = await game.clickCell(Math.floor(cell / 4), cell % 4);
      assert.equal(board[0].replaceAll("/", ""), "2".repeat(cell + 1).padEnd(16, "1"));
    }
    assert.equal(await game.page.evaluate(() => scrollY), 860);
  },
);

playTest("a list scrolls under a finger", { device: PHONE }, async ({ open }) => {
  const game = await open();
  await game.click("settings-title");
  assert.equal(await game.find("settings-safe-colours"), undefined);
  await game.swipe({ x: 100, y: 600 }, -400);
  await game.click("settings-safe-colours");
  assert.match(await game.stored("settings.toml"), /safe_colours = true/);
});

playTest("keys work in a frame and do not scroll it, and the browser keeps its own", {}, async ({ openInFrame }) => {
  const game = await openInFrame();
  await game.click("game-bomber", "title-lesson");
  await game.until(({ phase }) => phase === "Live");
  await game.frame.evaluate(() => {
    globalThis.taken = {};
    addEventListener("keydown", (event) => Object.assign(taken, { [event.code]: event.defaultPrevented }));
  });
  assert.equal((await game.key("Space")).bombs.length, 1);
  for (const key of ["ArrowDown", "F5", "F12"]) await game.key(key);
  assert.deepEqual(await game.frame.evaluate(() => taken), { Space: true, ArrowDown: true, F5: false, F12: false });
  assert.equal(await game.page.evaluate(() => scrollY), 860);
});

playTest("copy and paste go through the real clipboard", {}, async ({ open, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await open("#puzzle=spread:440/441/010");
  await game.click("menu", "drops-menu-copy");
  assert.equal(
    await game.page.evaluate(() => navigator.clipboard.readText()),
    `${site.address}#puzzle=spread:440/441/010`,
  );
  await game.page.evaluate(() => navigator.clipboard.writeText("12/34"));
  await game.key("Control+v");
  await game.until(({ board }) => board[0] === "12/34");
  await game.page.evaluate(() => navigator.clipboard.writeText("Try https://example.org/#puzzle=splash:43/21!"));
  await game.click("menu", "to-title", "game-drops", "title-puzzles", "puzzle-paste");
  await game.until(({ board }) => board?.[0] === "43/21");
});

function noteSound() {
  globalThis.sources = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...when) {
    sources.push(this);
    start.apply(this, when);
  };
}

playTest("sound starts with the first key, and is made in short pieces", { before: noteSound }, async ({ open }) => {
  const game = await open();
  assert.equal(await game.page.evaluate(() => sources.length), 0);
  await game.key("ArrowRight");
  await game.page.waitForFunction(() => sources[0]?.context.currentTime > 2);
  const pieces = await game.page.evaluate(() =>
    sources.map(({ buffer }) => [buffer.duration, Math.max(...buffer.getChannelData(0))]),
  );
  assert.ok(pieces.every(([seconds]) => seconds < 0.2) && pieces.some(([, peak]) => peak > 0.01));
});

playTest("a hidden tab pauses, and does not race when it is back", {}, async ({ open }) => {
  const game = await open();
  await game.click("game-bomber", "title-lesson");
  await game.until(({ phase }) => phase === "Live");
  // A browser without a screen hides no tab, so the page is told so, and then frozen as a hidden one is.
  const hide = (hidden) =>
    game.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return probe.reading.tick;
    }, hidden);
  const tick = await hide(true);
  await game.devtools("Page.setWebLifecycleState", { state: "frozen" });
  await sleep(60_000);
  await game.devtools("Page.setWebLifecycleState", { state: "active" });
  await hide(false);
  const back = await game.frames(10);
  assert.deepEqual([back.paused, back.tick], [true, tick]);
});
