// What scripts/page/assemble.mjs defines.

declare const FILE_SIZES: string;
