// Draws a link preview's picture. It runs on a worker thread, which takes the renderer's memory with it when it ends.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { escapeHtml } from '../html.ts';
import { PATHS } from '../paths.ts';
import { CARD_SIZE, type Card } from './preview.ts';

/** Those of the client's palette.ts. */
const COLOURS = {
  ink: '#14111f',
  shadow: '#07060d',
  border: '#7d73a8',
  text: '#f6efe0',
  muted: '#b3abd0',
  gold: '#ffc53d',
};
const MARGIN = 56;
const TEXT_WIDTH = 580;
const PICTURE = { x: 684, y: 140, width: 460, height: 345 };
const FONT_SIZES = { brand: 56, kicker: 48, heading: 104, line: 52 };
/** A little over the font's mean letter, as a share of its size. */
const LETTER_WIDTH = 0.42;
const MOST_LINES = 4;
/** The font has Latin letters only. The preview's title has every name in full. */
const UNDRAWABLE = /[^ -\u017f’…]+/gu;

const readArt = (name: string) => readFileSync(join(PATHS.client, 'preview-art', name));

await initWasm(readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
const fontBuffers = ['latin.woff2', 'latin-ext.woff2'].map(readArt);

/** Long text gets smaller, down to half its size, and is then cut short. */
function textAt(y: number, size: number, colour: string, text: string): string {
  const drawable = text.replace(UNDRAWABLE, '·');
  const mostLetters = Math.floor(TEXT_WIDTH / (LETTER_WIDTH * (size / 2)));
  const shown = drawable.length > mostLetters ? `${drawable.slice(0, mostLetters - 1)}…` : drawable;
  const fitted = Math.min(size, TEXT_WIDTH / (LETTER_WIDTH * shown.length));
  return `<text x="${MARGIN}" y="${y}" font-size="${fitted}" fill="${colour}">${escapeHtml(shown)}</text>`;
}

/** Several games share the frame in strips. */
function pictures(games: string[]): string {
  const { x, y, width, height } = PICTURE;
  const strips = games.map((game, index) => {
    const [left, source] = [x + (index * width) / games.length, readArt(`${game}.png`).toString('base64')];
    return `<image x="${left}" y="${y}" width="${width / games.length}" height="${height}"
      preserveAspectRatio="xMidYMid slice" href="data:image/png;base64,${source}"/>`;
  });
  const frame = `width="${width}" height="${height}" stroke-width="8"`;
  return `<rect x="${x + 16}" y="${y + 16}" ${frame} fill="${COLOURS.shadow}" stroke="${COLOURS.shadow}"/>
    ${strips.join('')}<rect x="${x}" y="${y}" ${frame} fill="none" stroke="${COLOURS.border}"/>`;
}

export function drawCard({ games, kicker, heading, lines }: Card): Uint8Array {
  const { width, height } = CARD_SIZE;
  const rows = lines
    .slice(0, MOST_LINES)
    .map((line, row) => textAt(350 + row * 62, FONT_SIZES.line, COLOURS.text, line));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="Jersey 10">
    <rect y="${height - 14}" width="${width}" height="14" fill="${COLOURS.gold}"/>
    ${textAt(88, FONT_SIZES.brand, COLOURS.gold, 'TRICADE')}
    ${textAt(172, FONT_SIZES.kicker, COLOURS.muted, kicker)}
    ${textAt(264, FONT_SIZES.heading, COLOURS.gold, heading)}
    ${rows.join('')}${pictures(games)}</svg>`;
  const renderer = new Resvg(svg, { background: COLOURS.ink, font: { fontBuffers } });
  const image = renderer.render();
  const png = image.asPng();
  image.free();
  renderer.free();
  return png;
}
