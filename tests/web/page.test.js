// Loading, failing, updating, and the canvas.

import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { buildOf } from "../../scripts/page/size.mjs";
import { PHONE, playTest } from "./support/browser.js";
import { BUILT } from "./support/site.js";

function lowestLimits() {
  const { getParameter, MAX_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return [MAX_TEXTURE_SIZE, MAX_RENDERBUFFER_SIZE].includes(name) ? 2048 : getParameter.call(this, name);
  };
}

/** The canvas's box, its buffer and the page's extent, which must be the same in each of so many frames. */
async function steadySizes(game, frames) {
  await game.frames(5);
  await game.page.evaluate(() => {
    globalThis.sizes = new Set();
    probe.onReading = () => {
      const [canvas, page] = [document.getElementById("game"), document.documentElement];
      const { width, height } = canvas.getBoundingClientRect();
      sizes.add(
        String([width, height, page.scrollWidth, page.scrollHeight, canvas.width, canvas.height].map(Math.round)),
      );
    };
  });
  await game.frames(frames);
  const seen = await game.page.evaluate(() => [...sizes]);
  assert.equal(seen.length, 1, seen.join(" then "));
  return seen[0].split(",").map(Number);
}

for (const ratio of [1, 2, 3]) {
  const device = { ...PHONE, deviceScaleFactor: ratio };
  playTest(`the canvas is steady at a pixel ratio of ${ratio}, also after turning`, { device }, async ({ open }) => {
    const game = await open("#puzzle=splash:1");
    for (const [width, height] of [
      [390, 844],
      [844, 390],
    ]) {
      await game.page.setViewportSize({ width, height });
      assert.deepEqual(await steadySizes(game, 100), [width, height, width, height, width * ratio, height * ratio]);
    }
  });
}

for (const [name, device] of [
  ["a 3× phone", { ...PHONE, deviceScaleFactor: 3 }],
  ["a 4K screen", { viewport: { width: 3840, height: 2160 } }],
]) {
  playTest(`${name} plays within WebGL2's lowest limits`, { device, before: lowestLimits }, async ({ open }) => {
    const game = await open("#puzzle=splash:11/11");
    assert.equal((await game.clickCell(1, 0)).board[0], "11/21");
    await game.click("menu", "to-title", "game-bomber", "title-campaign");
    const [width, height, , , ...buffer] = await steadySizes(game, 10);
    assert.deepEqual({ width, height }, device.viewport);
    assert.ok(Math.max(...buffer) <= 2048);
  });
}

playTest(
  "a bar shows while it loads, and one visit is enough to play offline",
  {},
  async ({ context, visit, open, site }) => {
    const { promise: hold, resolve: release } = deferred();
    await context.route("**/game.bin", (route) => hold.then(() => route.continue()));
    const page = await visit(site.address);
    await page.waitForFunction(() => document.getElementById("progress").value > 0);
    assert.ok(await page.isVisible("#progress"));
    release();
    await page.evaluate(() => navigator.serviceWorker.ready);
    const { installabilityErrors } = await (await context.newCDPSession(page)).send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await page.close();
    await context.unrouteAll();
    site.close();
    const game = await open("#daily=2027-01-31");
    assert.equal((await game.until(({ board }) => board)).screen, "Drops");
  },
);

function deferred() {
  let resolve;
  return {
    promise: new Promise((done) => {
      resolve = done;
    }),
    resolve,
  };
}

playTest("an update mixes no files, and keeps the game in progress", {}, async ({ open, site, folder }) => {
  const game = await open("#puzzle=splash:11/11");
  await game.clickCell(0, 0);
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  const [old, next] = [buildOf(BUILT), "0123456789ab"];
  cpSync(BUILT, folder, { recursive: true });
  renameSync(`${folder}/${old}`, `${folder}/${next}`);
  for (const page of [`${folder}/index.html`, `${folder}/${next}/index.html`]) {
    writeFileSync(page, readFileSync(page, "utf8").replaceAll(old, next));
  }
  site.publish(folder);
  await game.reload();
  const loaded = await game.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(
    [old, next].map((build) => loaded.some((name) => name.includes(build))),
    [false, true],
  );
  assert.equal((await game.click("title-continue")).board[0], "21/11");
  assert.deepEqual(
    (await game.page.evaluate(() => caches.keys())).map((name) => name.includes(next)),
    [true],
  );
});

function withoutWebGL2() {
  HTMLCanvasElement.prototype.getContext = () => null;
}

playTest("a browser without WebGL2 gets a sentence", { before: withoutWebGL2 }, async ({ visit, site }) => {
  const page = await visit(site.address);
  await page.waitForSelector("#no-webgl2");
  assert.match(await page.innerText("[role=alert]"), /^The game needs WebGL2.*\.$/);
});

/** The page's own check passes, and the engine then finds no graphics, at which it panics. */
function withoutGraphicsForTheGame() {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...wanted) {
    return this.id === "game" && !sessionStorage.mended ? null : getContext.apply(this, wanted);
  };
}

playTest(
  "a panic gets a sentence and Reload",
  { before: withoutGraphicsForTheGame, mayLogErrors: true },
  async ({ visit, site }) => {
    const page = await visit(site.address);
    await page.waitForSelector("#panic");
    assert.match(await page.innerText("#cause"), /panicked/);
    await page.evaluate(() => sessionStorage.setItem("mended", "yes"));
    await page.click("#reload");
    await page.waitForSelector('body[data-state="playing"]');
  },
);
