// Takes a picture of every screen on a phone, both ways up, reaching each by finger.
// FUSEFLOOD_WEB=target/web node tests/web/screens.js FOLDER [WIDTHxHEIGHT:LOCALE ...]

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, newPlayer, PHONE } from "./support/browser.js";
import { serve } from "./support/site.js";

const EVERY = ["390x844:en", "844x390:en", "390x844:zh-CN", "844x390:zh-CN"];
const KEYS = { space: "Space", Left: "ArrowLeft" };
const lines = readFileSync(new URL("../../scripts/tour.txt", import.meta.url), "utf8")
  .trim()
  .split("\n");
const tour = lines.filter((line) => !line.startsWith("#")).map((line) => line.split(/: (.*)/));

async function tap(game, name, { width, height }) {
  // A lesson lies over the Lab's tabs.
  if (name.startsWith("lab-panel") && (await game.find("lab-close-lesson"))) await game.click("lab-close-lesson");
  for (const way of [-1, -1, -1, -1, -1, 1, 1, 1, 1, 1, 1]) {
    if (await game.find(name)) break;
    await game.swipe({ x: Math.min(width / 2, 150), y: height - 110 + way * 60 }, way * 120);
  }
  await game.click(name);
}

const [folder, ...variants] = process.argv.slice(2);
const [browser, site] = [await launch(), await serve()];
for (const variant of variants.length > 0 ? variants : EVERY) {
  const [width, height, locale] = variant.split(/[x:]/);
  const viewport = { width: Number(width), height: Number(height) };
  const stored = { "lobby.toml": "version = 1\n[options]\nwins = 1" };
  const device = { ...PHONE, viewport, locale, deviceScaleFactor: 1 };
  const player = await newPlayer(browser, site, { device, stored });
  const game = await player.open();
  for (const [number, [name, steps]] of tour.entries()) {
    for (const step of steps.split(" ")) {
      if (step.startsWith("+")) await game.key(KEYS[step.slice(1)] ?? step.slice(1));
      else if (step.startsWith("#")) await game.clickCell(...step.slice(1).split(",").map(Number));
      else if (Number(step)) await sleep(step * 1000);
      else await tap(game, step, viewport);
    }
    await sleep(400);
    await game.page.screenshot({
      path: `${folder}/${width}x${height}-${locale}-${String(number).padStart(2, "0")}-${name}.png`,
    });
  }
  await player.context.close();
}
await browser.close();
site.close();
