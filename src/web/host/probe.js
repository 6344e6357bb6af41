// The page's side of src/app/probe.rs.

export function startProbe() {
  globalThis.probe = new URLSearchParams(location.search).has("probe") ? (globalThis.probe ?? {}) : undefined;
}

export function probedButtons() {
  return globalThis.probe && (globalThis.probe.buttons ?? "");
}

/** @param {string} json */
export function report(json) {
  if (!globalThis.probe) return;
  const reading = /** @type {Reading} */ (JSON.parse(json));
  globalThis.probe.reading = reading;
  globalThis.probe.onReading?.(reading);
}
