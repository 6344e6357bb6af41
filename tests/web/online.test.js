// A page and the desktop in one room, through a relay on this machine.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LEARNED, launch, launchFirefox, playTest } from "./support/browser.js";

const started = [];
after(() => {
  for (const program of started) program.kill();
});

function run(folder, words) {
  const env = { ...process.env, FUSEFLOOD_HOME: folder };
  const stdio = ["ignore", "pipe", "inherit"];
  started.push(spawn(process.env.FUSEFLOOD, [...words.split(" "), "--json"], { cwd: folder, env, stdio }));
  return started.at(-1);
}

const { url: relay } = JSON.parse(await once(run("/", "room relay --bind 127.0.0.1:0").stdout, "data"));
const isLive = ({ screen, phase }) => screen === "Bomber" && phase === "Live";

async function desktopsRoom(folder, players) {
  const host = run(folder, `room host --local --relay ${relay} --players ${players} --rounds 1 --invite-file invite`);
  while (!existsSync(`${folder}/invite`)) await sleep(50);
  return {
    report: text(host.stdout),
    link: readFileSync(`${folder}/invite`, "utf8")
      .trim()
      .replace(/^[^#]*/, ""),
  };
}

for (const [name, browser] of Object.entries({ Chromium: launch, Firefox: launchFirefox })) {
  playTest(
    `${name} joins a desktop's room by its link, and has its seat again after a reload`,
    { launch: browser },
    async (player) => {
      const { report, link } = await desktopsRoom(player.folder, "guest,idle");
      const game = await player.open(link);
      await game.click("room-ready");
      await game.until(isLive);
      const pass = await game.stored("online.toml");
      await game.reload();
      await game.until(isLive);
      assert.equal(await game.stored("online.toml"), pass);
      // The stand-in may have laid the only bomb.
      await game.until(({ bombs }) => bombs.length === 0);
      await game.key("Space");
      await game.until(({ players }) => players[0] === null);
      assert.deepEqual(JSON.parse(await report).wins, [0, 1]);
    },
  );
}

playTest("a page whose frames have stopped is stood in for, and catches up", {}, async ({ open, folder }) => {
  const game = await open((await desktopsRoom(folder, "guest,idle")).link);
  await game.click("room-ready");
  const { tick } = await game.until(isLive);
  await game.page.evaluate(async () => {
    const [real, held] = [requestAnimationFrame, []];
    globalThis.requestAnimationFrame = (callback) => held.push(callback);
    await new Promise((resolve) => setTimeout(resolve, 12_000));
    globalThis.requestAnimationFrame = real;
    for (const callback of held) real(callback);
  });
  const back = await game.until((reading) => reading.tick > tick + 12 * 60);
  assert.ok(back.screen === "Bomber" && !back.paused && !back.notices.some((notice) => /differed/.test(notice)));
});

const HOST = { ...LEARNED, "online.toml": `version = 1\nrelay = "${relay}"` };

playTest("a page hosts, and a desktop's bot plays in its room", { stored: HOST }, async ({ open, folder, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const game = await open();
  await game.click("title-online", "online-host", "room-copy");
  const link = await game.page.evaluate(() => navigator.clipboard.readText());
  const report = text(run(folder, `room join ${link} --local --player easy`).stdout);
  await game.find("remove:1");
  await game.until(({ buttons }) => buttons["remove:1"]);
  await sleep(1000);
  await game.click("room-start");
  await game.until(isLive);
  await game.key("Space");
  await game.until(({ phase }) => phase?.Over);
  await game.click("room-close", "confirm-yes");
  assert.deepEqual(JSON.parse(await report).wins, [0, 1]);
});
