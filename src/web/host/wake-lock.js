// Keeps the screen on, since a gamepad does not count as use.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} on */
export function keepScreenOn(on) {
  if (on === isWanted) return;
  isWanted = on;
  // The browser drops the lock whenever the tab is hidden.
  document.addEventListener("visibilitychange", renew);
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? request() : undefined;
}

async function request() {
  try {
    return await navigator.wakeLock.request("screen");
  } catch {
    // It is refused in a frame and on a low battery, and the game plays on.
    return undefined;
  }
}
