// The page's end of the work that worker.js does.

import { showFailure } from "./cover.js";

/** @typedef {{ module: WebAssembly.Module } | { start: number, kind: string, input: string } | { cancel: number }} Order */
/** @typedef {{ id: number, report: string } | { panic: string }} News */

/**
 * The latest report of each task that is wanted.
 * @type {Map<number, string | undefined>}
 */
const reports = new Map();
let lastId = 0;
/** @type {() => Worker} */
let startWorker;
/** @type {Worker | undefined} */
let worker;

/**
 * The script is held from the start, because an update may have taken it off the host by the time that it is needed.
 * @param {WebAssembly.Module} module
 * @param {Blob} script
 */
export function prepareWorker(module, script) {
  startWorker = () => {
    const started = new Worker(URL.createObjectURL(script), { type: "module" });
    started.onmessage = hear;
    started.onerror = (event) => showFailure("panic", event.message);
    started.postMessage(/** @satisfies {Order} */ ({ module }));
    return started;
  };
}

/**
 * @param {string} kind
 * @param {string} input
 */
export function startTask(kind, input) {
  reports.set(++lastId, undefined);
  order({ start: lastId, kind, input });
  return lastId;
}

/** @param {number} id */
export function taskNews(id) {
  const report = reports.get(id);
  if (report !== undefined) reports.set(id, undefined);
  return report;
}

/** @param {number} id */
export function cancelTask(id) {
  if (reports.delete(id)) order({ cancel: id });
}

/** @param {Order} message */
function order(message) {
  worker ??= startWorker();
  worker.postMessage(message);
}

/** @param {MessageEvent<News>} event */
function hear({ data }) {
  if ("panic" in data) showFailure("panic", data.panic);
  else if (reports.has(data.id)) reports.set(data.id, data.report);
}
