// The Chinese font, which the loader downloads.

/** @type {Uint8Array} */
let font = new Uint8Array();

/** @param {Uint8Array} bytes */
export function setChineseFont(bytes) {
  font = bytes;
}

export function chineseFont() {
  return font;
}
