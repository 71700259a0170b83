import { seconds } from '../../../engine/time.ts';
import { bars, px, pxPerSecond } from '../units.ts';
import { type ActorKind, rowOf } from './actor-kind.ts';
import type { Assault, BossPlan } from './boss-plan.ts';
import { fireBlast, type ShotId } from './shots.ts';

export const BOSS = {
  /** No opening takes more than this part of its health, so a fight has this many however strong the team is. */
  rounds: 7,
  openingTicks: seconds(4),
  /** In hundredths: what a hit does in an opening, and on its weakness. */
  damage: { open: 300, weak: 50 },
  roarTicks: seconds(1.2),
  /** Between attacks, by stage. */
  pauseTicks: [seconds(0.7), seconds(0.5), seconds(0.3)],
  /** It waits until a hero has come this near, or is locked in with it. */
  notice: px(288),
} as const;

const volley = (
  pattern: 'level' | 'aimed' | 'lobbed' | 'ring',
  shot: ShotId,
  height: number,
  count: number,
  gap: number,
) =>
  ({
    type: 'volley',
    pattern,
    shot,
    height: px(height),
    count,
    gapTicks: seconds(gap),
    windUpTicks: seconds(0.7),
  }) as const;
const fan = (...speeds: number[]) => ({ fan: speeds.map(pxPerSecond) });

const CALL: Assault = { type: 'call', windUpTicks: seconds(0.6) };

const MEMOS = volley('aimed', 'memo', 30, 3, 0.55);
const CIRCULARS: Assault = { ...volley('aimed', 'memo', 30, 2, 0.8), ...fan(-72, 0, 72) };
const LAYOFFS: Assault = {
  type: 'strafe',
  shot: 'briefcase',
  speed: pxPerSecond(200),
  gapTicks: seconds(0.45),
  windUpTicks: seconds(0.7),
};
const STAMP: Assault = { type: 'stamp', windUpTicks: seconds(1.1) };

/** Over the head of a hero who ducks. */
const ROCKETS = volley('level', 'largeRocket', 26, 3, 0.45);
const SHELLS = volley('lobbed', 'grenade', 88, 2, 0.7);
const LEAP: Assault = { type: 'leap', windUpTicks: seconds(0.7) };
const RAM: Assault = { type: 'charge', speed: pxPerSecond(200), windUpTicks: seconds(1) };

const BUBBLES = volley('level', 'bubble', 24, 3, 0.5);
const SAND = volley('lobbed', 'grenade', 40, 2, 0.7);
const SCUTTLE: Assault = { type: 'charge', speed: pxPerSecond(240), windUpTicks: seconds(0.8) };
const BURROW: Assault = { type: 'burrow', windUpTicks: seconds(0.5) };

const BLINK: Assault = { type: 'blink', windUpTicks: seconds(0.4) };
const TOXIN = volley('aimed', 'toxin', 56, 3, 0.6);
const NOVA = volley('ring', 'glitch', 48, 2, 0.8);
const MISSILES = volley('level', 'homingMissile', 88, 1, 0.8);
const BEAM: Assault = { type: 'beam', height: px(48), damage: bars(2), windUpTicks: seconds(1.3) };

function bossRow(name: string, figures: Parameters<ReturnType<typeof rowOf>>[2], boss: BossPlan): ActorKind {
  const death = { ticks: seconds(3), blast: { ...fireBlast(1, 48), sparesHeroes: true } };
  return { ...rowOf('boss')(name, 'boss', figures), boss, death };
}

export const BOSS_ROWS = {
  /** The head of Cyberslime, in a swivel chair with a rotor. It stamps its papers in person, and sticks to them. */
  chairworm: bossRow(
    'The Chairworm',
    { size: [64, 64], health: 130, speed: 96, touch: 1, score: 3000 },
    {
      rounds: [
        [MEMOS, LAYOFFS, STAMP],
        [CALL, CIRCULARS, LAYOFFS, STAMP],
        [CALL, LAYOFFS, STAMP, CIRCULARS, STAMP],
      ],
      weakness: 'underside',
      flightHeight: px(104),
    },
  ),
  /** The scientist in a walking siege engine, which has no brakes. */
  warMachine: bossRow(
    'The War Machine',
    { size: [96, 96], health: 150, speed: 56, touch: 1, score: 5000 },
    {
      rounds: [
        [ROCKETS, LEAP, RAM],
        [CALL, SHELLS, ROCKETS, RAM],
        [CALL, LEAP, SHELLS, LEAP, RAM],
      ],
      weakness: 'back',
    },
  ),
  /** A hermit crab that has moved into a pillbox. It bursts out of the sand so hard that it lands on its back. */
  beachmaster: bossRow(
    'The Beachmaster',
    { size: [72, 40], health: 160, speed: 64, touch: 1, score: 6000 },
    {
      rounds: [
        [BUBBLES, SCUTTLE, BURROW],
        [CALL, SAND, SCUTTLE, BURROW],
        [CALL, SCUTTLE, BUBBLES, BURROW],
      ],
      weakness: 'top',
    },
  ),
  /** DirtNet's own body. It fades out, strikes from somewhere else, and overheats. */
  phantom: bossRow(
    'The DirtNet Phantom',
    { size: [96, 96], health: 200, speed: 72, touch: 1, score: 10000 },
    {
      rounds: [
        [BLINK, TOXIN, BEAM],
        [CALL, NOVA, BLINK, BEAM],
        [MISSILES, BLINK, NOVA, BEAM, BEAM],
      ],
      weakness: 'windUp',
    },
  ),
} as const satisfies Record<string, ActorKind>;
