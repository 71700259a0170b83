import { mkdir, readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

const OUTPUT = new URL('./src/generated/', import.meta.url);
const FACES = [
  'jersey-10 400',
  'atkinson-hyperlegible-next 400',
  'atkinson-hyperlegible-next 700',
  'atkinson-hyperlegible-mono 700',
];
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Cuts the fonts down for ui/fonts.css. Most pages need nothing past ASCII, and that halves their weight. */
export function asciiFonts() {
  return {
    name: 'ascii-fonts',
    async buildStart() {
      await mkdir(OUTPUT, { recursive: true });
      for (const [family, weight] of FACES.map((face) => face.split(' '))) {
        const whole = new URL(
          `../node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`,
          import.meta.url,
        );
        const subset = await subsetFont(await readFile(whole), ASCII, { targetFormat: 'woff2' });
        await writeFile(new URL(`${family}-${weight}.woff2`, OUTPUT), subset);
      }
    },
  };
}
