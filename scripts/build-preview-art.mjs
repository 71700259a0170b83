// What the server draws link previews with: the arcade's font, and each game's picture as a PNG, since its SVG
// renderer reads no WebP.
import { copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import decodeWebp, { init } from '@jsquash/webp/decode.js';
import { encode } from 'fast-png';

const GAMES = 'client/src/games';
const OUTPUT = 'dist/client/preview-art';

export async function buildPreviewArt() {
  await mkdir(OUTPUT, { recursive: true });
  for (const letters of ['latin', 'latin-ext']) {
    const font = `node_modules/@fontsource/jersey-10/files/jersey-10-${letters}-400-normal.woff2`;
    await copyFile(font, `${OUTPUT}/${letters}.woff2`);
  }
  await init(await WebAssembly.compile(await readFile('node_modules/@jsquash/webp/codec/dec/webp_dec.wasm')));
  for (const game of await readdir(GAMES, { withFileTypes: true })) {
    if (!game.isDirectory()) continue;
    const { width, height, data } = await decodeWebp(await readFile(`${GAMES}/${game.name}/picture.webp`));
    await writeFile(`${OUTPUT}/${game.name}.png`, encode({ width, height, data }));
  }
}
