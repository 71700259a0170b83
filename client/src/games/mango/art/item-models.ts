import { ITEM_IDS, type ItemId, isMalus } from '#shared/games/mango/items.ts';
import { PALETTE } from '../../../palette.ts';
import { ICE, WHITE } from './colours.ts';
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

interface ItemLook {
  colour: string;
  /** About 0.3 across, centred on the origin, with its best side to z. */
  model(colour: string): Model;
}

const INKED = { outline: 0.009 } as const;

/** A flat shape from x, y pairs, in hundredths of a square. */
function badge(colour: string, corners: readonly number[], depth = 0.05): Model {
  const points = corners.flatMap((x, at) => (at % 2 ? [] : [[x / 100, (corners[at + 1] ?? 0) / 100] as const]));
  return part(cutOut(points, depth), colour, INKED);
}

function bar(colour: string, width: number, height: number, x = 0, y = 0, lean = 0): Model {
  return part(box(width, height, 0.075), colour, { at: [x, y, 0], turn: [0, 0, lean] });
}

const coin = (colour: string, radius = 0.13) => part(drum(radius, 0.05, 16), colour, { ...INKED, turn: TIPPED });
const cross = (colour: string) => bothSides((side) => bar(colour, 0.24, 0.04, 0, 0, side * 0.8));
const blob = (colour: string, radius: number, x: number, y: number) =>
  part(ball(radius), colour, { ...INKED, at: [x, y, 0] });

function sweet(colour: string): Model {
  return model(
    part(ball(0.1, 16), colour, { ...INKED, stretch: [1.15, 1, 1] }),
    bothSides((side) => part(hoop(0.094, 0.011), WHITE, { at: [side * 0.04, 0, 0], turn: [0, Math.PI / 2, 0] })),
    bothSides((side) =>
      part(cone(0.07, 0.11), WHITE, { ...INKED, at: [side * 0.145, 0, 0], turn: [0, 0, (side * Math.PI) / 2] }),
    ),
  );
}

function bomb(colour: string): Model {
  return model(
    blob('#505a7a', 0.115, 0, -0.02),
    part(hoop(0.112, 0.016), colour, { at: [0, -0.02, 0], turn: TIPPED, glows: true }),
    part(drum(0.035, 0.06), '#d2dce6', { ...INKED, at: [0, 0.11, 0] }),
    part(gem(0.04), '#fff2b0', { at: [0.02, 0.18, 0], glows: true }),
  );
}

function stopwatch(colour: string): Model {
  return model(
    coin(colour),
    part(drum(0.1, 0.06, 16), WHITE, { turn: TIPPED, glows: true }),
    bar(PALETTE.ink, 0.018, 0.085, 0, 0.035),
    bar(PALETTE.ink, 0.06, 0.018, 0.025),
    bar(colour, 0.06, 0.04, 0, 0.155),
  );
}

function clover(colour: string): Model {
  const leaf = (angle: number) =>
    part(ball(0.066), colour, {
      ...INKED,
      at: [Math.cos(angle + 0.8) * 0.078, Math.sin(angle + 0.8) * 0.078, 0],
      stretch: [1, 1, 0.5],
    });
  return model(around(4, leaf), part(drum(0.012, 0.16, 5), '#2f7d4a', { at: [0, -0.1, 0] }));
}

function crescent(colour: string): Model {
  const arc = (radius: number, x: number, from: number, to: number) =>
    around(10, (_, step) => from + ((to - from) * step) / 10).flatMap((angle) => [
      x + Math.cos(angle) * radius,
      Math.sin(angle) * radius,
    ]);
  return badge(colour, [...arc(13, 2, 1, 2 * Math.PI - 1), ...arc(11, 8, -1.5, -4.8)]);
}

function snail(colour: string): Model {
  return model(
    part(ball(0.05), '#ffe9b8', { ...INKED, at: [0, -0.07, 0], stretch: [2.8, 0.7, 1] }),
    blob('#ffe9b8', 0.035, 0.115, -0.01),
    part(hoop(0.055, 0.035), colour, { ...INKED, at: [-0.02, 0.02, 0] }),
    blob('#8a5a3e', 0.04, -0.02, 0.02),
  );
}

function padlock(colour: string): Model {
  return model(
    part(box(0.18, 0.14, 0.07), colour, { ...INKED, at: [0, -0.04, 0] }),
    part(hoop(0.06, 0.018, Math.PI), '#d2dce6', { at: [0, 0.04, 0] }),
    bar(PALETTE.ink, 0.025, 0.06, 0, -0.04),
  );
}

function die(colour: string): Model {
  const pips = [-1, 0, 1].flatMap((step) => [
    part(drum(0.018, 0.165), PALETTE.ink, { at: [step * 0.045, step * 0.045, 0], turn: TIPPED }),
    part(drum(0.018, 0.165), PALETTE.ink, { at: [0, step * 0.045, step * 0.045], turn: [0, 0, Math.PI / 2] }),
  ]);
  return model(part(box(0.16, 0.16, 0.16), colour, INKED), pips)
    .rotateZ(0.4)
    .rotateX(0.4);
}

const HEART = [0, -14, 13, 0, 15, 6, 12, 12, 6, 13, 0, 7, -6, 13, -12, 12, -15, 6, -13, 0];
const SHIELD = [0, -16, 10, -8, 13, 2, 13, 12, 0, 15, -13, 12, -13, 2, -10, -8];
const BOLT = [-6, -17, 11, 4, 2, 4, 7, 17, -11, -3, -2, -3];
const STAR = around(10, (angle, point) =>
  [Math.sin(angle), Math.cos(angle)].map((along) => along * (point % 2 ? 7 : 16)),
).flat();
const BOTH_WAYS = [-15, 0, -5, 10, -5, 3, 5, 3, 5, 10, 15, 0, 5, -10, 5, -3, -5, -3, -5, -10];
const UP_TO_ROOF = [-4, -13, 4, -13, 4, -3, 10, -3, 1, 8, 11, 8, 11, 12, -11, 12, -11, 8, -1, 8, -10, -3, -4, -3];
const FOLDED_MAP = [-12, -10, -4, -7, 4, -10, 12, -7, 12, 10, 4, 7, -4, 10, -12, 7];
const SACK = [-11, -12, 11, -12, 12, -2, 4, 7, 7, 13, -7, 13, -4, 7, -12, -2];

export const ITEM_LOOKS: Record<ItemId, ItemLook> = {
  shmixGum: { colour: '#ff7ad1', model: sweet },
  life: { colour: '#ff6b6b', model: (colour) => badge(colour, HEART, 0.07) },
  shield: {
    colour: '#6aa5ff',
    model: (colour) => model(badge(colour, SHIELD), bar(WHITE, 0.04, 0.2), bar(WHITE, 0.17, 0.04, 0, 0.03)),
  },
  armaggedon: { colour: '#ff8a4c', model: bomb },
  shockwave: {
    colour: '#4fe8e0',
    model: (colour) =>
      model(
        blob(WHITE, 0.05, 0, 0),
        part(hoop(0.095, 0.016), colour),
        part(hoop(0.15, 0.014), colour, { turn: [1, 0, 0] }),
      ),
  },
  stopTime: { colour: '#c7a4ff', model: stopwatch },
  ultraPoints: { colour: '#ffc53d', model: (colour) => badge(colour, STAR, 0.06) },
  frozen: {
    colour: ICE,
    model: (colour) => part(box(0.18, 0.18, 0.18), colour, { ...INKED, turn: [0.6, 0, 0.6] }),
  },
  highSpeed: { colour: '#fff066', model: (colour) => badge(colour, BOLT) },
  luck: { colour: '#5fe0a0', model: clover },
  night: { colour: '#ffe9b8', model: crescent },
  loseBonus: { colour: '#d9a566', model: (colour) => model(badge(colour, SACK), cross('#c01c28')) },
  invertKeys: { colour: '#ffa23a', model: (colour) => badge(colour, BOTH_WAYS) },
  ceiling: { colour: '#c7a4ff', model: (colour) => badge(colour, UP_TO_ROOF) },
  deepFog: {
    colour: '#d2dce6',
    model: (colour) =>
      model(blob(colour, 0.08, 0, 0.02), blob(colour, 0.055, -0.085, -0.02), blob(colour, 0.06, 0.085, -0.015)),
  },
  malusMap: { colour: '#bfe36e', model: (colour) => model(badge(colour, FOLDED_MAP), cross(PALETTE.ink)) },
  negativeBoxes: { colour: '#ff6b6b', model: (colour) => model(coin(colour, 0.115), bar(WHITE, 0.15, 0.045)) },
  freeze: { colour: '#84c7ff', model: padlock },
  lowSpeed: { colour: '#e0955a', model: snail },
  random: { colour: '#f6efe0', model: die },
};

/** For its halo, its name and its timer. Every malus is red, so that harm reads at a glance. */
export function colourOfItem(item: ItemId): string {
  return isMalus(item) ? PALETTE.danger : ITEM_LOOKS[item].colour;
}

export const ITEM_MODELS = Object.fromEntries(
  ITEM_IDS.map((id) => [id, () => ITEM_LOOKS[id].model(ITEM_LOOKS[id].colour)]),
) as Record<ItemId, () => Model>;

/** Whatever sits in this does harm. */
export function spikedFrame(): Model {
  const spike = (angle: number) =>
    model(
      part(cone(0.036, 0.095, 4).translate(0, 0.245, 0), PALETTE.danger, {
        turn: [0, 0, angle],
        glows: true,
        ...INKED,
      }),
      part(cone(0.019, 0.048, 4).translate(0, 0.271, 0), WHITE, { turn: [0, 0, angle], glows: true }),
    );
  return model(part(hoop(0.195, 0.02), '#6e1030', INKED), around(10, spike));
}
