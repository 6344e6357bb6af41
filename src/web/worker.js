// A second copy of the game, which draws nothing and runs the solvers. Tasks take turns, a step at a time.

import init, { RunningTask } from "./fuseflood.js";

/** @typedef {import("./host/tasks.js").Order} Order */
/** @typedef {import("./host/tasks.js").News} News */
/** @typedef {{ task: RunningTask, unsent?: string, sentAt: number }} Turn */

const REPORT_EVERY_MS = 30;

/**
 * In the order of their next steps.
 * @type {Map<number, Turn>}
 */
const turns = new Map();
/** A message to itself lets orders in between steps, without the 4 ms that a timer would wait. */
const { port1: nextStep, port2: stepDue } = new MessageChannel();
let isStepping = false;
let obeyed = Promise.resolve();

addEventListener("message", (/** @type {MessageEvent<Order>} */ { data }) => {
  obeyed = obeyed.then(() => obey(data)).catch(reportError);
});

/** @param {Order} order */
async function obey(order) {
  if ("module" in order) {
    await init({ module_or_path: order.module });
  } else if ("cancel" in order) {
    turns.get(order.cancel)?.task.free();
    turns.delete(order.cancel);
  } else {
    turns.set(order.start, { task: new RunningTask(order.kind, order.input), sentAt: -Infinity });
    if (!isStepping) nextStep.postMessage(null);
    isStepping = true;
  }
}

stepDue.onmessage = () => {
  const [first] = turns;
  if (first) step(...first);
  isStepping = turns.size > 0;
  if (isStepping) nextStep.postMessage(null);
};

/**
 * @param {number} id
 * @param {Turn} turn
 */
function step(id, turn) {
  turns.delete(id);
  turn.unsent = turn.task.step() ?? turn.unsent;
  const isDone = turn.task.isDone();
  if (turn.unsent !== undefined && (isDone || performance.now() - turn.sentAt >= REPORT_EVERY_MS)) {
    postMessage(/** @satisfies {News} */ ({ id, report: turn.unsent }));
    turn.unsent = undefined;
    turn.sentAt = performance.now();
  }
  if (isDone) turn.task.free();
  else turns.set(id, turn);
}
