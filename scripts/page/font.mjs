// Cuts Noto Sans SC down to the characters that the game's texts use.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGES, ROOT, subsetFont } from "./packages.mjs";

const PACKAGE = join(PACKAGES, "@expo-google-fonts/noto-sans-sc");
/** The names of its copyright and licence, which must stay in every copy. */
const NOTICES = [0, 13, 14];

export const FONT_LICENCE = join(PACKAGE, "LICENSE_FONT");

export function cutChineseFont() {
  const locales = join(ROOT, "assets/locales");
  const files = readdirSync(locales, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ftl"));
  const text = files.map((file) => readFileSync(join(locales, file), "utf8")).join("");
  const characters = [...new Set(text.match(/\P{ASCII}/gu))].sort().join("");
  const whole = readFileSync(join(PACKAGE, "500Medium/NotoSansSC_500Medium.ttf"));
  return subsetFont(whole, characters, { targetFormat: "sfnt", preserveNameIds: NOTICES });
}
