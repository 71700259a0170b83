import { type Colour, INK, type Ramp, RED, WHITE } from '../art/colour.ts';
import { cycle } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';

export const WALK_FRAMES = 6;

export type Stance = 'stand' | 'walk' | 'rise' | 'fall' | 'duck' | 'swim';

export interface Pose {
  stance: Stance;
  frame: number;
}

/** How far the head and hands sink below where they are at rest. */
export function sagOf({ stance, frame }: Pose): number {
  if (stance === 'duck') return 13;
  if (stance === 'walk') return cycle([0, -1, -1, 0, 1, 1], frame);
  return stance === 'stand' ? frame % 2 : 0;
}

/** From the tip of the tail to the hips: x, y and radius of each ring. */
function tailRings({ stance, frame }: Pose): [number, number, number][] {
  const wave = (ring: number) => Math.sin(((frame / WALK_FRAMES) * 2 + ring * 0.5) * Math.PI);
  return [2.4, 3.2, 4, 4.8].map((radius, ring) => {
    const back = 3 - ring;
    const x = -2.5 - back * 4.2;
    switch (stance) {
      case 'walk':
        return [
          x + Math.round(wave(0) * back * 0.5),
          -radius - Math.round(Math.max(0, wave(ring)) * Math.min(3, back * 2)),
          radius,
        ];
      case 'rise':
        return [-1.5 - back * 2.4, -6 + back * 2.6, radius];
      case 'fall':
        return [-2.5 - back * 3.8, -radius - back * back * 1.1, radius];
      case 'swim':
        return [x - 1, -7 + Math.round(wave(ring) * back), radius];
      default:
        return [x - (stance === 'duck' ? 3 : 0), -radius - (back === 3 ? (frame % 2) * 2 : 0), radius];
    }
  });
}

/** A worm's tail. With two ramps, its rings take turns. */
export function tail(pen: Pen, pose: Pose, ...skins: Ramp[]): void {
  for (const [ring, [x, y, radius]] of tailRings(pose).entries())
    pen.ball(cycle(skins, ring), x, y, radius + 0.6, radius);
}

/** The upright part of a worm, in a vest. */
export function trunk(pen: Pen, pose: Pose, skin: Ramp, vest: Ramp): void {
  const sag = sagOf(pose);
  pen.ball(skin, 0.5, -5, 5.5, 5);
  if (pose.stance === 'duck') pen.ball(vest, -3, -6, 7, 6);
  else {
    pen.box(vest, -11, -19 + sag, 6, 10, 1);
    pen.box(vest, -7, -19 + sag, 13, 13 - Math.max(0, sag), 2);
    pen.band(vest[0], -7, -9, 13, 1);
  }
}

/** From the feet to the middle of the head. */
export function headOf(pose: Pose): { x: number; y: number } {
  const isDucked = pose.stance === 'duck';
  return { x: isDucked ? 5 : 1, y: -24 + sagOf(pose) + (isDucked ? 3 : 0) };
}

/** Draws with the anchor in the middle of the head. */
export function atHead(pen: Pen, pose: Pose, draw: () => void): void {
  const { x, y } = headOf(pose);
  pen.at(x, y, draw);
}

export function skull(pen: Pen, skin: Ramp): void {
  pen.ball(skin, 0, 0, 8, 7.5);
}

const EYES = {
  fierce: 'kk... wkkk. wwwkk wwppw wwppw .www.',
  round: '.www. wwwww wwppw wwppw .www.',
  shut: 'kk... .kkk. ...kk .kkk. kk...',
  dead: 'k...k .k.k. ..k.. .k.k. k...k',
};

export function eye(pen: Pen, x: number, y: number, look: keyof typeof EYES, pupil: Colour = INK): void {
  pen.grid(x, y, EYES[look], { k: INK, w: WHITE, p: pupil });
}

const MOUTHS = {
  grit: 'kkkkkk kwwkww .kkkkk',
  smile: 'k..... .kkkkk',
  frown: '.kkkkk k.....',
  shout: '.kkkk. kwwwwk kkrrkk .kkkk.',
  fangs: 'kkkkkk .w..w. .w..w.',
};

export function mouth(pen: Pen, x: number, y: number, look: keyof typeof MOUTHS): void {
  pen.grid(x, y, MOUTHS[look], { k: INK, w: WHITE, r: RED[2] });
}

/** A machine's eye. */
export function lens(pen: Pen, x: number, y: number, glass: Ramp = RED, radius = 2): void {
  pen.ball(INK, x, y, radius + 1);
  pen.ball(glass[2], x, y, radius);
  pen.dot(WHITE, x - 1, y - 1);
}
