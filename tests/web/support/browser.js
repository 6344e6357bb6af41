// Browsers from the PATH, and a new player in one for each test.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { Game } from "./game.js";
import { serve } from "./site.js";

export const DESKTOP = { viewport: { width: 960, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LEARNED = { "learned.toml": 'version = 1\nseen = ["title-drops-lesson", "title-lesson"]' };

const onPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** playwright-core is held at 1.64, since later ones send a command that Firefox ESR does not know. */
export function launchFirefox() {
  return firefox.launch({
    channel: "moz-firefox",
    executablePath: onPath("firefox-esr"),
    firefoxUserPrefs: { "network.dns.disabled": true, "webgl.force-enabled": true },
  });
}

export function launch() {
  return chromium.launch({
    executablePath: onPath("chromium"),
    chromiumSandbox: process.getuid() !== 0,
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      "--autoplay-policy=document-user-activation-required",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
    ],
  });
}

/** A browser's profile, with these small files stored already. `open` gives a new tab once the game shows in it. */
export async function newPlayer(browser, site, { device = DESKTOP, stored = LEARNED, before } = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  context.setDefaultTimeout(90_000);
  const errors = [];
  context.on("weberror", (error) => errors.push(String(error.error())));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await context.addInitScript((files) => {
    if (location.protocol !== "http:" || localStorage.length > 0) return;
    for (const [name, text] of Object.entries(files)) localStorage.setItem(`fuseflood/${name}`, text);
  }, stored);
  if (before) await context.addInitScript(before);
  const visit = async (address) => {
    const page = await context.newPage();
    await page.goto(address);
    return page;
  };
  return {
    context,
    errors,
    visit,
    open: async (link = "") => new Game(await visit(`${site.address}?probe${link}`), device.hasTouch).started(),
    async openInFrame() {
      const page = await visit(site.framing);
      await page.evaluate(() => scrollTo(0, 860));
      return new Game(page, device.hasTouch, page.frames()[1]).started();
    },
  };
}

/** A test that also fails if the page logs an error, or asks for a file that is not there. */
export function playTest(name, options, play) {
  test(name, async (t) => {
    const [browser, site, folder] = [
      await (options.launch ?? launch)(),
      await serve(),
      mkdtempSync(join(tmpdir(), "fuseflood-")),
    ];
    t.after(async () => {
      await browser.close();
      site.close();
      rmSync(folder, { recursive: true });
    });
    const player = await newPlayer(browser, site, options);
    await play({ ...player, site, folder, another: () => newPlayer(browser, site) });
    assert.deepEqual(site.missing, []);
    if (!options.mayLogErrors) assert.deepEqual(player.errors, []);
  });
}

/** What the desktop program says. */
export function desktop(...words) {
  return JSON.parse(execFileSync(process.env.FUSEFLOOD, [...words, "--json"], { encoding: "utf8" }));
}
