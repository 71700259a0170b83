import { around } from '../art/circle.ts';
import * as C from '../art/colour.ts';
import { times } from '../art/lists.ts';
import type { Pen } from '../art/pen.ts';
import { type Act, type ActorLook, isOnTheMove, kickOf } from './actor-look.ts';
import { GUN_LOOKS } from './guns.ts';
import { atHead, eye, mouth, type Pose, sagOf, skull, tail } from './worm-parts.ts';

interface Kit {
  skin: C.Ramp;
  uniform: C.Ramp;
  /** How much broader, or slimmer, than a plain worm it is. */
  bulk?: number;
  /** Each is drawn about its own anchor: the feet, the middle of the head, and the shoulder. */
  pack?(pen: Pen): void;
  headgear(pen: Pen): void;
  gun(pen: Pen, act: Act): void;
  /** Drawn last, about the feet. */
  front?(pen: Pen, act: Act): void;
}

/** A worm takes cover as a worm would: in the ground, up to its eyes. */
function dugIn(pen: Pen, { skin, headgear }: Pick<Kit, 'skin' | 'headgear'>): void {
  pen.at(0, -3, () => {
    skull(pen, skin);
    headgear(pen);
    eye(pen, 2, -4, 'round');
  });
  pen.erase(-24, 0, 48, 16);
  for (const x of [-11, 12]) pen.dome(C.SOIL, x, 0, 6, 5);
}

export function soldier({ skin, uniform, bulk = 0, pack, headgear, gun, front }: Kit): ActorLook {
  return {
    gibs: [skin, C.RED, uniform],
    draw(pen, act) {
      if (act.phase === 'cover') {
        dugIn(pen, { skin, headgear });
        return;
      }
      const stance = act.phase === 'leap' ? 'rise' : isOnTheMove(act) ? 'walk' : 'stand';
      const pose: Pose = { stance, frame: act.frame };
      const isShaken = act.phase === 'startled' || act.phase === 'flee';
      const isAiming = act.phase === 'windUp' || act.phase === 'attack';
      const sag = sagOf(pose);
      pen.at(0, sag, () => pack?.(pen));
      tail(pen, pose, skin);
      pen.ball(skin, 0.5, -5, 5.5 + bulk / 2, 5);
      pen.box(uniform, -6 - bulk, -19 + sag, 12 + bulk * 2, 13, 2);
      pen.band(C.SOIL, -6 - bulk, -9 + sag, 12 + bulk * 2, 2);
      pen.at(isAiming ? -3 : 0, 0, () =>
        atHead(pen, pose, () => {
          skull(pen, skin);
          eye(pen, 2, -3, isShaken ? 'round' : act.phase === 'stunned' ? 'shut' : 'fierce');
          mouth(pen, 1, 3, isAiming || isShaken ? 'shout' : 'frown');
          headgear(pen);
        }),
      );
      // It carries its gun at the hip, and raises it to fire.
      pen.at(4 - kickOf(act) - (act.phase === 'attack' ? 3 : 0), (isAiming ? -20 : -12) + sag, () => {
        gun(pen, act);
        pen.ball(skin, 1, 4, 2.4);
      });
      front?.(pen, act);
    },
  };
}

const isFiring = ({ phase }: Act) => Number(phase === 'attack');

function rayGun(pen: Pen, body: C.Ramp, { phase }: Act): void {
  pen.tube(C.STEEL, 5, -1, 8, 2);
  pen.box(C.RED, 9, -3, 2, 6);
  pen.ball(body, 2, 0, 5, 3.2);
  pen.ball(phase === 'windUp' ? C.WHITE : C.RED[2], 14, 0, phase === 'windUp' ? 2.6 : 1.6);
}

export const REBELS = {
  laserRebel: soldier({
    skin: C.TAN,
    uniform: C.RED,
    pack(pen) {
      pen.path(C.STEEL[2], 0.6, -10.5, -18, -12.5, -36);
      pen.ball(C.STEEL, -13, -35, 3, 4);
      pen.box(C.STEEL, -15, -22, 9, 12, 1);
    },
    headgear(pen) {
      pen.ball(C.RED, -2, -6.5, 9, 3.5);
      pen.dot(C.GOLD[2], 2, -7, 2, 2);
    },
    gun: (pen, act) => rayGun(pen, C.STEEL, act),
  }),
  rocketRebel: soldier({
    skin: C.TAN,
    uniform: C.OLIVE,
    pack(pen) {
      for (const x of [-13, -9]) {
        pen.limb(C.STEEL, x + 2, -10, x, -24, 2);
        pen.shape(C.RED, x - 2.5, -24, x - 0.5, -31, x + 2.5, -24);
      }
    },
    headgear(pen) {
      pen.band(C.RED, -9, -6, 18, 3);
      pen.path(C.RED, 1, -7, -5, -11, -8);
    },
    gun: (pen, act) => pen.at(-3, 0, () => GUN_LOOKS.rocketLauncher.draw(pen, isFiring(act))),
  }),
  rifleRebel: soldier({
    skin: C.TAN,
    uniform: C.OLIVE,
    headgear(pen) {
      pen.dome(C.OLIVE, -0.5, -3, 9, 8);
      pen.box(C.OLIVE, -11, -4, 22, 2);
      pen.grid(-5, -9, 'aa...a ....aa .aa...', { a: C.OLIVE[0] });
    },
    gun: (pen) => GUN_LOOKS.rifle.draw(pen, 0),
  }),
  heavyRebel: soldier({
    skin: C.TAN,
    uniform: C.IRON,
    bulk: 4,
    pack(pen) {
      pen.post(C.IRON, -13, -30, 4, 16);
      pen.box(C.OLIVE, -19, -40, 20, 11, 1);
      for (const y of [-37, -33]) pen.ball(C.RED, 2, y, 3, 1.8);
    },
    headgear(pen) {
      pen.box(C.STEEL, -8, -7, 17, 14, 3);
      pen.dot(C.INK, -1, -3, 10, 4);
      pen.dot(C.FIRE[2], 3, -2, 5, 2);
      for (const x of [2, 4, 6]) pen.dot(C.STEEL[0], x, 3, 1, 2);
    },
    gun(pen) {
      pen.tube(C.IRON, -4, -5, 18, 9);
      pen.tube(C.GOLD, 12, -6, 3, 11);
    },
  }),
  thug: soldier({
    skin: C.FLESH,
    uniform: C.STEEL,
    bulk: 3,
    pack(pen) {
      pen.shape(C.STEEL, -6, -22, -14, -24, -12, -18, -20, -6, -4, -6);
    },
    headgear(pen) {
      pen.box(C.PURPLE, -6, -15, 12, 11, 1);
      pen.band(C.BONE, -6, -7, 12, 2);
      pen.box(C.PURPLE, -14, -5, 29, 2);
      pen.dot(C.SOIL[2], 7, 4, 5, 2);
      pen.dot(C.FIRE[2], 12, 4, 1, 2);
    },
    gun(pen) {
      GUN_LOOKS.rifle.draw(pen, 0);
      pen.ball(C.STEEL, 7, 4, 3.6);
    },
  }),
  punk: soldier({
    skin: C.BONE,
    uniform: C.PURPLE,
    bulk: -2,
    headgear(pen) {
      for (const angle of [-1.3, -0.75, -0.2, 0.35]) {
        const at = (turn: number, reach: number) => [Math.sin(angle + turn) * reach, -Math.cos(angle + turn) * reach];
        pen.shape(C.TOXIC, ...at(-0.35, 6), ...at(0, 20), ...at(0.35, 6));
      }
      pen.dot(C.GOLD[2], -3, 2, 2, 3);
    },
    gun: (pen, act) => rayGun(pen, C.PINK, act),
  }),
  wormCannon: {
    gibs: [C.IRON, C.SOIL, C.RED],
    draw(pen, act) {
      pen.shape(C.SOIL, -47, 0, -40, -12, -8, -28, 20, -24, 20, -10, -30, 0);
      pen.at(kickOf(act) * 2, 0, () => {
        pen.ball(C.GOLD, -33, -21, 5);
        pen.limb(C.RED, -16, -26, 32, -38, act.phase === 'windUp' ? 14 : 12);
        for (const x of [-10, 14]) pen.dye(() => pen.path(C.GOLD, 2, x - 4, -46, x + 4, -14));
        if (act.phase !== 'attack') {
          pen.ball(C.TAN, 45, -42, 6.5);
          pen.dome(C.OLIVE, 44, -44, 7, 6);
          eye(pen, 45, -44, 'round');
        }
        pen.limb(C.IRON, 34, -50, 40, -27, 3.5);
        pen.path(C.BONE[1], 0.7, -24, -36, -28, -42, -26, -46);
        pen.ball(C.FIRE[2 + (act.frame % 2)] ?? 0, -26, -47, 1.5 + (act.frame % 2));
      });
      for (const spoke of times(4)) {
        const [x, y] = around(spoke / 8, 13);
        pen.limb(C.TAN, 2 - x, -15 - y, 2 + x, -15 + y, 1.3);
      }
      pen.ring(C.SOIL, 2, -15, 13, 4);
      pen.ball(C.GOLD, 2, -15, 4);
    },
  },
} satisfies Record<string, ActorLook>;

/** Those who only talk. */
export const CHARACTERS = {
  elder(pen: Pen, pose: Pose) {
    tail(pen, pose, C.BONE);
    pen.path(C.SOIL, 1, 11, 0, 11, -27, 14, -30);
    pen.shape(C.PURPLE, -5, -19, 6, -19, 9, 0, -8, 0);
    atHead(pen, pose, () => {
      skull(pen, C.BONE);
      pen.shape(C.SNOW, -1, 2, 9, 2, 4, 16);
      eye(pen, 1, -3, 'round');
      pen.box(C.SNOW, 0, -5, 8, 2);
    });
  },
  shopkeeper(pen: Pen, pose: Pose) {
    pen.ball(C.CYAN, -11, -19, 5, 19);
    pen.band(C.FIRE, -12, -38, 2, 38);
    tail(pen, pose, C.TAN);
    pen.box(C.PINK, -6, -19, 12, 19, 2);
    atHead(pen, pose, () => {
      skull(pen, C.TAN);
      pen.ball(C.GOLD, -1, -6, 9, 4);
      pen.dot(C.INK, 0, -2, 8, 3);
      mouth(pen, 1, 3, 'smile');
    });
  },
  scientist(pen: Pen, pose: Pose) {
    tail(pen, pose, C.FLESH);
    pen.shape(C.SNOW, -6, -19, 6, -19, 8, 0, -8, 0);
    pen.dot(C.RED[2], 2, -16, 2, 7);
    atHead(pen, pose, () => scientistHead(pen));
  },
};

export function scientistHead(pen: Pen): void {
  for (const [x, y] of [
    [-13, 1],
    [-13, -6],
    [-8, -12],
    [0, -13],
  ] as const)
    pen.shape(C.SNOW, -5, 3, x, y, 3, -5);
  skull(pen, C.FLESH);
  for (const x of [0, 6]) {
    pen.ball(C.INK, x, -1, 3.8);
    pen.ball(C.CYAN, x, -1, 2.8);
  }
  mouth(pen, 0, 4, 'grit');
}
