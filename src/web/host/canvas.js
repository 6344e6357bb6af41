// The canvas, and keeping its drawing buffer within what WebGL2 allows.

let stretch = 1;

export function canvas() {
  return /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
}

export function focusCanvas() {
  canvas().focus({ preventScroll: true });
}

/** How many of the screen's pixels one of the drawing buffer's spans. */
export function pixelSize() {
  return stretch;
}

/** The longest side that a drawing buffer may have, or nothing without WebGL2. */
export function longestSide() {
  // The game's own canvas must be left for the game to choose its context's options.
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return undefined;
  const side = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * Both events come before winit's resize observer, which so never sees a size that is too large.
 * @param {number} limit
 */
export function keepCanvasWithin(limit) {
  // Where Chromium emulates a phone, this ignores the pixel ratio that touches are scaled by, and they land beside
  // the finger. Without it winit multiplies by the ratio, as it does in Safari.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  const fit = () => {
    // innerWidth and innerHeight are rounded down.
    const wanted = (Math.max(innerWidth, innerHeight) + 1) * devicePixelRatio;
    stretch = Math.max(1, wanted / limit);
    canvas().style.setProperty("--pixel-size", String(stretch));
  };
  const fitToNewScreen = () => {
    fit();
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", fitToNewScreen, { once: true });
  };
  addEventListener("resize", fit);
  fitToNewScreen();
}
