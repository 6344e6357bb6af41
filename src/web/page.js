// Loads the game and starts it.

import init from "./fuseflood.js";
import { canvas, keepCanvasWithin, longestSide } from "./host/canvas.js";
import { watchPastes } from "./host/clipboard.js";
import { showFailure } from "./host/cover.js";
import { send } from "./host/events.js";
import { loadFiles } from "./host/files.js";
import { setChineseFont } from "./host/font.js";
import { watchLinks } from "./host/links.js";
import { watchTraps } from "./host/panic.js";
import { startProbe } from "./host/probe.js";
import { prepareWorker } from "./host/tasks.js";
import { watchDrops } from "./host/transfer.js";
import { downloadGame } from "./loader/download.js";
import { claimInput } from "./loader/input.js";
import { keepForOffline } from "./loader/offline.js";
import { shareFocusWithTextAgent } from "./loader/text-agent.js";

function watchPage() {
  claimInput();
  shareFocusWithTextAgent();
  watchPastes();
  watchLinks();
  watchTraps();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) send("hidden");
  });
  addEventListener("gamepadconnected", () => send("wake"));
  canvas().addEventListener("webglcontextlost", () => showFailure("graphics-lost"));
}

/** @param {import("./host/cover.js").Failure} failure */
function failWith(failure) {
  return (/** @type {unknown} */ error) => {
    showFailure(failure, String(error));
    return undefined;
  };
}

async function start() {
  const limit = longestSide();
  if (!limit) return showFailure("no-webgl2");
  keepCanvasWithin(limit);
  startProbe();
  watchDrops();

  const [game] = await Promise.all([downloadGame().catch(failWith("download-failed")), loadFiles()]);
  const module = await game?.compiling.catch(failWith("too-old"));
  if (!game || !module) return;
  setChineseFont(new Uint8Array(await game.files["chinese.ttf"].arrayBuffer()));
  prepareWorker(module, game.files["worker.js"]);
  watchPage();
  await init({ module_or_path: module });
  // Plain HTTP and blocked storage allow no copy, and the game plays without one.
  await keepForOffline(game.files).catch((error) => console.warn("The game will not work offline.", error));
}

start().catch(failWith("panic"));
