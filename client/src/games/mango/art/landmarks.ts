// What players steer by. Each quarter of a maze has one, on top of a wall, with a beacon in the quarter's colour.
import type { WorldId } from '#shared/games/mango/maze.ts';
import { PALETTE } from '../../../palette.ts';
import { BONE, WHITE } from './colours.ts';
import {
  around,
  ball,
  bothSides,
  box,
  cone,
  cutOut,
  drum,
  gem,
  hoop,
  type Model,
  model,
  part,
  TIPPED,
} from './shapes.ts';

/** In squares, above the wall. Every landmark is about this tall, and has its light near the top. */
export const BEACON_HEIGHT = 1.9;

const TRIM = { isTinted: true } as const;
const LIT = { isTinted: true, glows: true } as const;
const TIMBER = '#8a5a3e';
const STEEL = '#b4bfd4';
const IRON = '#505a7a';
const ROCK = '#8f86a0';

const steps = <T>(count: number, make: (step: number) => T) => Array.from({ length: count }, (_, step) => make(step));

/** Four legs that lean together, with a brace at each level. */
function trestle(height: number, colour: string): Model {
  const leg = (angle: number) =>
    part(
      box(0.06, height, 0.06)
        .rotateZ(0.22 / height)
        .translate(0.34, height / 2, 0),
      colour,
      {
        turn: [0, angle + Math.PI / 4, 0],
      },
    );
  const brace = (level: number) => {
    const side = 0.62 - level * 0.11;
    return part(box(side, 0.04, side), colour, { at: [0, ((level + 1) * height) / 3, 0] });
  };
  return model(around(4, leg), steps(3, brace));
}

function lighthouse(): Model {
  const band = (step: number) =>
    part(drum(0.42 - step * 0.04, 0.33, 10, 0.38 - step * 0.04), BONE, {
      at: [0, 0.16 + step * 0.33, 0],
      isTinted: step % 2 === 0,
    });
  return model(
    steps(5, band),
    part(drum(0.32, 0.06), IRON, { at: [0, 1.68, 0] }),
    part(drum(0.18, 0.3), '#fff2b0', { at: [0, 1.86, 0], glows: true }),
    part(cone(0.26, 0.3, 10), WHITE, { ...LIT, at: [0, 2.15, 0] }),
  );
}

function mangoTree(): Model {
  const out = (angle: number, radius: number, y: number) =>
    [Math.cos(angle) * radius, y, Math.sin(angle) * radius] as const;
  return model(
    part(drum(0.2, 1.4, 7, 0.1), TIMBER, { at: [0, 0.7, 0] }),
    part(ball(0.42, 8), '#62b34f', { at: [0, 1.85, 0] }),
    around(5, (angle) => part(ball(0.3, 7), '#2f8d4e', { at: out(angle, 0.33, 1.5) })),
    around(8, (angle, index) =>
      part(ball(0.085, 6), '#ffffff', {
        ...LIT,
        at: index % 2 ? out(angle, 0.6, 1.45) : out(angle, 0.38, 2.02),
        stretch: [1, 1.5, 1],
      }),
    ),
  );
}

function ship(): Model {
  const hull = [
    [-0.55, 0.55],
    [-0.36, 0],
    [0.32, 0],
    [0.62, 0.5],
  ] as const;
  const sail = (reach: number, height: number) =>
    cutOut(
      [
        [0, 0],
        [reach, 0],
        [0, height],
      ],
      0.04,
    );
  return model(
    part(cutOut(hull, 0.5), TIMBER),
    part(box(1.06, 0.07, 0.54), BONE, { at: [0.02, 0.46, 0] }),
    part(drum(0.035, 1.9, 6), TIMBER, { at: [0, 1.4, 0] }),
    part(sail(0.6, 1.4), BONE, { at: [0.04, 0.7, 0], turn: [0, 0.5, 0] }),
    part(sail(-0.55, 1.55), WHITE, { ...LIT, at: [-0.04, 0.7, 0], turn: [0, -0.5, 0] }),
  );
}

function windmill(): Model {
  const vane = (angle: number) =>
    part(box(0.2, 0.56, 0.03).translate(0.06, 0.42, 0), WHITE, {
      ...LIT,
      at: [0, 1.55, 0.36],
      turn: [-0.3, 0, angle + 0.6],
    });
  return model(
    part(drum(0.44, 1.5, 8, 0.27), BONE, { at: [0, 0.75, 0] }),
    part(cone(0.34, 0.55, 8), '#b8543a', { at: [0, 1.77, 0] }),
    part(ball(0.08, 6), TIMBER, { at: [0, 1.55, 0.36] }),
    around(4, vane),
  );
}

function chimneys(): Model {
  const stack = (x: number, height: number) =>
    model(
      part(drum(0.21, height, 10, 0.15), '#c77b4a', { at: [x, height / 2, 0] }),
      steps(2, (band) => part(drum(0.18, 0.13), WHITE, { ...LIT, at: [x, height - 0.1 - band * 0.3, 0] })),
      part(drum(0.13, 0.02), PALETTE.ink, { at: [x, height, 0] }),
    );
  return model(part(box(0.9, 0.3, 0.6), IRON, { at: [0, 0.15, 0] }), stack(-0.22, 2.3), stack(0.22, 1.7));
}

function tank(): Model {
  return model(
    trestle(1.3, STEEL),
    part(ball(0.47, 10), STEEL, { at: [0, 1.7, 0] }),
    part(drum(0.485, 0.22, 12), WHITE, { ...LIT, at: [0, 1.72, 0] }),
    part(cone(0.14, 0.2), WHITE, { ...LIT, at: [0, 2.25, 0] }),
  );
}

function crane(): Model {
  return model(
    trestle(1.8, PALETTE.action),
    part(box(0.36, 0.3, 0.36), IRON, { at: [0, 1.95, 0] }),
    part(box(1.25, 0.13, 0.16), WHITE, { ...LIT, at: [0.1, 2.2, 0], turn: [0, 0.5, 0.15] }),
    part(box(0.02, 0.6, 0.02), STEEL, { at: [0.58, 1.95, -0.26] }),
    part(box(0.24, 0.24, 0.24), WHITE, { ...TRIM, at: [0.58, 1.55, -0.26] }),
  );
}

function coil(): Model {
  const winding = (step: number) =>
    part(hoop(0.4 - step * 0.06, 0.05), WHITE, { ...LIT, at: [0, 0.55 + step * 0.3, 0], turn: TIPPED });
  return model(
    part(drum(0.45, 0.3, 8, 0.3), IRON, { at: [0, 0.15, 0] }),
    part(drum(0.1, 1.7, 6), '#c77b4a', { at: [0, 1, 0] }),
    steps(4, winding),
    part(ball(0.25, 10), WHITE, { at: [0, 2, 0], glows: true }),
  );
}

function greatCrystal(): Model {
  const shard = (angle: number, index: number) =>
    part(gem(0.6 + (index % 2) * 0.3).translate(0, 0.45, 0), '#d8d8d8', {
      ...TRIM,
      turn: [0, angle, -0.42],
      stretch: [0.28, 1, 0.28],
    });
  return model(part(gem(1.25), WHITE, { ...LIT, at: [0, 1.1, 0], stretch: [0.28, 1, 0.28] }), around(6, shard));
}

function toadstool(): Model {
  const spot = (angle: number) =>
    part(ball(0.09, 6), WHITE, { at: [Math.cos(angle) * 0.36, 1.98, Math.sin(angle) * 0.36], glows: true });
  return model(
    part(drum(0.24, 1.6, 8, 0.13), BONE, { at: [0, 0.8, 0] }),
    part(ball(0.58, 12), '#c8c8c8', { ...LIT, at: [0, 1.75, 0], stretch: [1, 0.6, 1] }),
    around(6, spot),
  );
}

/** The winding wheel over a shaft. */
function pithead(): Model {
  const hub = { at: [0, 1.8, 0.1], turn: [-0.35, 0, 0] } as const;
  return model(
    trestle(1.5, '#b9824a'),
    part(hoop(0.46, 0.06), WHITE, { ...LIT, ...hub }),
    steps(3, (spoke) => part(box(0.9, 0.05, 0.05).rotateZ((spoke * Math.PI) / 3), STEEL, hub)),
  );
}

function idol(): Model {
  const eye = (side: number) =>
    part(box(0.17, 0.16, 0.72), WHITE, { ...LIT, at: [side * 0.17, 1.45, 0], turn: [0, 0, side * 0.3] });
  return model(
    part(box(0.56, 0.7, 0.5), ROCK, { at: [0, 0.35, 0] }),
    part(box(0.74, 1.2, 0.66), '#a99fb8', { at: [0, 1.25, 0] }),
    part(box(0.44, 0.14, 0.7), PALETTE.ink, { at: [0, 0.95, 0] }),
    bothSides(eye),
    bothSides((side) =>
      part(cone(0.15, 0.55, 5), WHITE, { ...LIT, at: [side * 0.33, 2.05, 0], turn: [0, 0, -side * 0.4] }),
    ),
  );
}

type Landmark = () => Model;

/** By quarter, as `TRIMS` is. */
export const LANDMARKS: Record<WorldId, readonly [Landmark, Landmark, Landmark, Landmark]> = {
  caribbean: [lighthouse, mangoTree, ship, windmill],
  industrial: [chimneys, tank, crane, coil],
  mines: [greatCrystal, toadstool, pithead, idol],
};
