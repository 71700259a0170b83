import { remember } from '../../../remember.ts';
import type { Colour } from './colour.ts';
import { type Pen, sketch } from './pen.ts';

/** Five rows to a letter. Each digit is a row, and its bits are the pixels, left one highest. */
const GLYPHS: Record<string, string> = Object.fromEntries(
  `A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447 Mhrlhh Nhpljh O25552 P65644
   Q25573 R65655 S34216 T72222 U55557 V55552 Whhlrh X55255 Y55222 Z71247 075557 126227 271747 371317 455711 574717
   674757 771122 875757 975717 +02720 -00700 !22202 ?61202 .00002 :02020`
    .split(/\s+/)
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);
const WIDE_LETTERS = 'MNW';

const widthOf = (letter: string) => (WIDE_LETTERS.includes(letter) ? 5 : 3);

/** Capitals for signs and scores, centred on `centreX`. What a player must read is in the HUD, in a real font. */
export function letter(pen: Pen, text: string, colour: Colour, centreX: number, top: number, size = 1): void {
  const width = [...text].reduce((sum, next) => sum + widthOf(next) + 1, -1);
  let left = Math.round(centreX - (width * size) / 2);
  for (const next of text) {
    for (const [row, digit] of [...(GLYPHS[next] ?? '')].entries()) {
      for (let column = 0; column < widthOf(next); column++) {
        const isSet = (Number.parseInt(digit, 32) >> (widthOf(next) - 1 - column)) & 1;
        if (isSet) pen.dot(colour, left + column * size, top + row * size, size, size);
      }
    }
    left += (widthOf(next) + 1) * size;
  }
}

export const labelSprite = remember((text: string, colour: Colour, size: number) =>
  sketch((pen) => letter(pen, text, colour, 0, -5 * size, size)),
);
