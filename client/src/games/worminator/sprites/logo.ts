import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { around, GOLDEN_TURN } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { letter } from '../art/lettering.ts';
import { times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { type Pen, sketch } from '../art/pen.ts';
import { eye, mouth } from './worm-parts.ts';

export const LOGO_FRAMES = 4;

const ELECTRODE_X = 58;
const LOBES = 11;

const wordmark = remember(() =>
  sketch(
    (pen) => {
      letter(pen, 'WORMINATOR', C.RED[0], 0, -17, 4);
      letter(pen, 'WORMINATOR', C.FIRE[2], 0, -20, 4);
      pen.band(C.FIRE[3], -96, -20, 192, 3);
    },
    { reach: 100 },
  ),
);

function electrode(pen: Pen, side: number, frame: number): void {
  const x = side * ELECTRODE_X;
  const jags = times(7).flatMap((jag) => [x - side * jag * 7, -24 + (jag && hash(jag, frame, side) * 14 - 7)]);
  pen.path(C.CYAN[2], 1.8, ...jags);
  pen.path(C.WHITE, 0.7, ...jags);
  for (const turn of times(4)) pen.box(C.RUST, x - 7 + turn, -5 - turn * 4, 14 - turn * 2, 4, 1);
  pen.ball(C.STEEL, x, -24, 6);
}

function brain(pen: Pen): void {
  pen.path(C.FLESH, 2.5, 0, -12, -2, -2);
  for (const lobe of times(LOBES)) {
    const [x, y] = around(lobe * GOLDEN_TURN, Math.sqrt(1 - lobe / LOBES));
    pen.ball(C.PINK, x * 15, y * 9 - 25, 7, 6);
  }
  for (const x of [-7, 2]) eye(pen, x, -26, 'round', C.RED[2]);
  mouth(pen, -3, -19, 'shout');
}

/** The game's name, under a brain that is being jolted to life. */
export const logoSprite = remember((frame: number) => {
  const logo = new Bitmap({ left: -94, top: -68, width: 188, height: 72 });
  const experiment = (pen: Pen) => {
    for (const side of [-1, 1]) electrode(pen, side, frame);
    pen.at((frame % 2) * 2 - 1, frame >> 1, () => brain(pen));
  };
  logo.draw(sketch(experiment, { reach: 68 }), 0, -22);
  logo.draw(wordmark(), 0, 0);
  return logo;
});
