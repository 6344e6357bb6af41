// All that the game asks of the page. The worker imports it too, so no file here touches the page on being imported.

export { canvas, pixelSize } from "./host/canvas.js";
export { copyText, requestPaste } from "./host/clipboard.js";
export { ready } from "./host/cover.js";
export { listen } from "./host/events.js";
export { listFiles, readFile, removeFile, writeFile } from "./host/files.js";
export { chineseFont } from "./host/font.js";
export { address, showLink } from "./host/links.js";
export { isWorker, showPanic } from "./host/panic.js";
export { probedButtons, report } from "./host/probe.js";
export { startSound } from "./host/sound.js";
export { cancelTask, startTask, taskNews } from "./host/tasks.js";
export { chooseFile, download } from "./host/transfer.js";
export { keepScreenOn } from "./host/wake-lock.js";
