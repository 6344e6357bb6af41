// Nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { playTest } from "./support/browser.js";

const PUZZLE = "#puzzle=splash:110/101/011";
const ARENA = 'name = "Mine"\nmap = """\n1....\n.#.#.\n....2\n"""\n';

playTest("a game goes on after a reload, and after its tab is closed", {}, async ({ open }) => {
  let game = await open(PUZZLE);
  await game.clickCell(0, 0);
  await game.reload();
  assert.equal((await game.click("title-continue")).board[0], "210/101/011");
  await game.clickCell(2, 2);
  await game.page.close({ runBeforeUnload: true });
  game = await open();
  assert.equal((await game.click("title-continue")).board[0], "210/101/012");
});

playTest("two tabs do not undo each other", {}, async ({ open }) => {
  const [first, second] = [await open(), await open()];
  await first.click("settings-title", "settings-digits");
  await second.click("settings-title", "settings-less-motion");
  assert.match(await first.stored("settings.toml"), /digits = true[\s\S]*less_motion = true/);
});

playTest("everything is exported as one file, and imported elsewhere", {}, async ({ open, another, folder }) => {
  const game = await open(PUZZLE);
  await game.clickCell(0, 0);
  await game.click("menu", "to-title");
  await game.drop("mine.toml", ARENA);
  await game.click("back", "back", "settings-title", "settings-digits");
  const backup = await game.download("backup-export", folder);

  const elsewhere = await (await another()).open();
  await elsewhere.click("settings-title");
  await elsewhere.choose("backup-import", backup);
  await elsewhere.until(({ notices }) => notices.length > 0);
  await elsewhere.reload();
  assert.match(await elsewhere.stored("settings.toml"), /digits = true/);
  await elsewhere.click("game-bomber", "title-battle", "lobby-arena");
  assert.match(readFileSync(await elsewhere.download("gallery-save", folder), "utf8"), /name = "Mine"/);
  assert.equal((await elsewhere.click("back", "back", "back", "title-continue")).board[0], "210/101/011");
});

const FAULTS = {
  blocked: () => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: refuse });
  },
  full: () => {
    const filler = "x".repeat(1 << 20);
    for (let size = filler.length, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(String(key), filler.slice(0, size));
      } catch {
        size = Math.floor(size / 2);
      }
    }
  },
  cleared: undefined,
};

/** A notice may have come and gone before a slow machine looks. */
function noteNotices() {
  let shown = [];
  globalThis.told = [];
  globalThis.probe = {
    onReading({ notices }) {
      told.push(...notices.filter((notice) => !shown.includes(notice)));
      shown = notices;
    },
  };
}

for (const [fault, before] of Object.entries(FAULTS)) {
  playTest(
    `storage that is ${fault} is told of once, and play goes on`,
    { before },
    async ({ open, site, context }) => {
      await context.addInitScript(noteNotices);
      const game = await open(PUZZLE);
      if (!before) {
        await game.devtools("Storage.clearDataForOrigin", {
          origin: new URL(site.address).origin,
          storageTypes: "all",
        });
      }
      await game.clickCell(0, 0);
      await game.click("menu", "settings-title", "settings-digits");

      await game.until(({ notices }) => notices.length === 0);
      await game.click("settings-less-motion", "back", "to-title");
      assert.equal((await game.click("title-continue")).board[0], "210/101/011");
      assert.match((await game.page.evaluate(() => told)).join("\n"), /^This browser cannot keep.*$/);
    },
  );
}
