// It is the same game.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, desktop, LEARNED, PHONE, playTest } from "./support/browser.js";

const ONE_ROUND = { ...LEARNED, "lobby.toml": "version = 1\n[options]\nwins = 1\nround_seconds = 30" };
const isLive = ({ phase }) => phase === "Live";

playTest(
  "a battle is played by keys, and the desktop verifies its replay",
  { stored: ONE_ROUND },
  async ({ open, folder }) => {
    const game = await open();
    for (let presses = 0; presses < 3; presses++) await game.key("Enter");
    const [start] = (await game.until(isLive)).players;
    for (const key of ["d", "a", "s", "w"]) {
      await game.page.keyboard.down(key);
      const { tick } = await game.frames();
      const { players } = await game.until((reading) => reading.tick > tick + 25);
      await game.page.keyboard.up(key);
      if (String(players[0]) !== String(start)) break;
    }
    assert.notDeepEqual((await game.frames()).players[0], start);
    assert.equal((await game.key("Space")).bombs.length, 1);
    await game.until(({ players }) => players[0] === null);
    await game.click("skip-round");
    await game.until(({ phase }) => phase?.Over);
    await game.click("to-title", "title-replays");
    if (!(await game.find("replay:0"))) await game.click("replays-unfinished");
    const verdict = desktop("replay", "verify", await game.download("replay-save:0", folder));
    assert.ok(verdict.ticks > 100 && verdict.differs_in_round === null, JSON.stringify(verdict));
  },
);

playTest("a desktop's replay goes on in the browser, and still verifies", {}, async ({ open, folder }) => {
  const game = await open();
  const theirs = readFileSync("tests/stored/1/replays/everything.json", "utf8");
  await game.drop(
    "backup.json",
    JSON.stringify({ backup_version: 1, records: {}, folders: { unfinished: { "a.json": theirs } } }),
  );
  await game.click("title-replays", "replays-unfinished", "replay-continue:0", "resume");
  const { tick } = await game.until(isLive);
  await game.until((reading) => reading.tick > tick + 30);
  await game.click("menu", "to-title", "title-replays", "replays-unfinished");
  const verdict = desktop("replay", "verify", await game.download("replay-save:0", folder));
  const before = desktop("replay", "verify", "tests/stored/1/replays/everything.json");
  assert.ok(verdict.ticks > before.ticks && verdict.differs_in_round === null, JSON.stringify(verdict));

  await game.choose("choose-file", "tests/stored/1/replays/match.json");
  assert.deepEqual(
    (await game.until(({ screen }) => screen === "BomberReplay")).notices.filter((notice) => !/imported/.test(notice)),
    [],
  );
});

playTest("the daily's link opens the desktop's puzzle, and a finger solves it", { device: PHONE }, async ({ open }) => {
  const { board, clicks } = desktop("drops", "generate", "--daily", "2027-01-31");
  const game = await open("#daily=2027-01-31");
  assert.equal((await game.until((reading) => reading.board)).board[0], board);
  for (const cell of clicks) await game.clickCell(...cell);
  await game.until((reading) => reading.board[1] === "Won");
  assert.match(await game.stored("puzzles.toml"), /2027-01-31/);
});

// The two are 25 hours apart, so at any time one of them has another date than UTC.
for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  playTest(
    `the daily is today's in ${timeZone}`,
    { device: { ...DESKTOP, timezoneId: timeZone } },
    async ({ open }) => {
      const game = await open();
      await game.click("game-drops", "title-puzzles", "puzzle-daily");
      const { board } = desktop("drops", "generate", "--daily", new Date().toLocaleDateString("en-CA", { timeZone }));
      assert.equal((await game.until((reading) => reading.board)).board[0], board);
    },
  );
}

playTest("a solver gives the desktop's answer", {}, async ({ open, folder }) => {
  const board = "2404/2434/0003/1230";
  const game = await open(`#puzzle=splash:${board}`);
  await game.click("analysis", "drops-plans", "solver:astar", "drops-auto");
  await game.until((reading) => reading.board[1] === "Won");
  await game.click("to-title", "title-replays");
  const replay = readFileSync(await game.download("replay-save:0", folder), "utf8");
  const { clicks } = desktop("drops", "solve", board, "--solver", "astar");
  assert.equal(replay.match(/\[\d,\d\]/g).join(), clicks.map((cell) => `[${cell}]`).join());
});

playTest("the stick and the bomb work together", { device: PHONE }, async ({ open }) => {
  const game = await open();
  await game.click("game-bomber", "title-lesson");
  const { touch_controls: controls, players } = await game.until(isLive);
  const [stick, bomb] = [await game.inWindow(controls.stick), await game.inWindow(controls.bomb)];
  const pushed = { x: stick.x + 40, y: stick.y };
  await game.fingers("touchStart", [stick]);
  await game.fingers("touchMove", [pushed]);
  await game.until((reading) => reading.players[0][1] > players[0][1]);
  await game.fingers("touchStart", [pushed, bomb]);
  assert.equal((await game.frames(4)).bombs.length, 1);
});
