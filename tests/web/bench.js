// Measures the browser's build. docs/benchmarks.md has the figures.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { downloadMegabytes } from "../../scripts/page/size.mjs";
import { LEARNED, launch, newPlayer, PHONE } from "./support/browser.js";
import { BUILT, serve } from "./support/site.js";

const WINDOW = { viewport: { width: 1280, height: 720 } };
const FRAMES = 600;
/** Thin, so that astar does not finish it. */
const HARD_BOARD = "10203232/21031302/00001301/10100201/00331033/00111000/30030030/00012200";
const CHARACTERS = ["ember", "tide", "moss", "sunny", "plum", "blossom", "frost", "soot"];
const seat = (character) => `[[seats]]\ncharacter = "${character}"\nteam = 0\noccupant = { bot = "hard" }`;
const EIGHT_BOTS = ['version = 3\narena = "grand"\n[options]\nmode = "paint"', ...CHARACTERS.map(seat)].join("\n");

function record() {
  globalThis.notes = { work: [], music: [], shownAt: undefined };
  globalThis.probe = {
    onReading: (reading) => notes.work.push(reading.work_ms),
    onPull: (isMusic, milliseconds) => isMusic && notes.music.push(milliseconds),
  };
  new MutationObserver(() => {
    if (document.body?.dataset.state === "playing") notes.shownAt ??= performance.now();
  }).observe(document, { attributes: true, subtree: true });
}

/** Drawn in software, a frame takes both cores for ten ticks' time, and so holds ten ticks' work and much waiting. */
function withoutDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl).filter((name) => /^(draw(Arrays|Elements)|blit|clearBuffer)/.test(name)))
    gl[name] = () => {};
}

const [browser, site] = [await launch(), await serve()];
const say = (what, figure) => console.log(`${what.padEnd(58)} ${figure}`);
const share = (values, part) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * part) - 1].toFixed(1);

async function withGame(device, link, measure, draws = false) {
  const stored = { ...LEARNED, "lobby.toml": EIGHT_BOTS };
  const player = await newPlayer(browser, site, { device, stored, before: record });
  if (!draws) await player.context.addInitScript(withoutDrawing);
  const result = await measure(await player.open(link));
  await player.context.close();
  return result;
}

async function frameWork(what, game) {
  await game.frames(30);
  await game.page.evaluate(() => notes.work.splice(0));
  await game.frames(FRAMES);
  const work = await game.page.evaluate(() => notes.work);
  say(`${what}: median, 99th percentile`, `${share(work, 0.5)}, ${share(work, 0.99)} ms in ${work.length} frames`);
}

const { gzip, plain } = downloadMegabytes(BUILT);
say("download from a host that uses gzip; from any", `${gzip.toFixed(2)}; ${plain.toFixed(2)} MB`);

const waits = [];
for (let visit = 0; visit < 5; visit++) {
  const wait = () =>
    notes.shownAt - performance.getEntriesByType("resource").find(({ name }) => name.endsWith("game.bin")).responseEnd;
  waits.push(await withGame(WINDOW, "", (game) => game.page.evaluate(wait), true));
}
say("the title after the download's end: median, longest of 5", `${share(waits, 0.5)}, ${share(waits, 1)} ms`);

await withGame(WINDOW, "", async (game) => {
  await game.click("title-records");
  await frameWork("a page of records, as a baseline", game);
  await game.click("back", "game-bomber", "title-battle", "lobby-start");
  await game.until(({ phase }) => phase === "Live");
  await frameWork("eight hard bots", game);
  say("making a piece of music: longest", `${share(await game.page.evaluate(() => notes.music), 1)} ms`);
});

await withGame(WINDOW, `#puzzle=splash:${HARD_BOARD}`, async (game) => {
  await game.click("analysis", "drops-plans", "solver:astar");
  await frameWork("while astar runs", game);
  assert.ok(await game.find("plans-stop"), "astar ran for all of those frames");
});

await withGame(WINDOW, "#puzzle=splash:440/441/010", async (game) => {
  await game.clickCell(2, 1);
  await sleep(5000);
  await game.page.evaluate(() => notes.work.splice(0));
  await sleep(10_000);
  say("frames of an idle puzzle in 10 s", await game.page.evaluate(() => notes.work.length));
});

for (const [name, device] of [
  ["1280×720", WINDOW],
  ["a 3× phone", { ...PHONE, deviceScaleFactor: 3 }],
]) {
  await withGame(device, "", async (game) => {
    const ways =
      "game-bomber title-campaign back title-battle lobby-arena back lobby-start menu to-title help-title \
      help-items back game-drops title-puzzles back title-classic";
    await game.page.evaluate(() => notes.work.splice(0));
    for (const button of ways.split(/\s+/)) {
      await game.click(button);
      await game.frames(10);
    }
    say(
      `first visits to the screens at ${name}: longest frame`,
      `${share(await game.page.evaluate(() => notes.work), 1)} ms`,
    );
  });
}

await browser.close();
site.close();
