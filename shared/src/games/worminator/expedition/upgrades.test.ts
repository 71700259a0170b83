import { expect, test } from 'vitest';
import { seconds } from '../../../engine/time.ts';
import { Action } from '../controls.ts';
import { thing } from '../levels/brushes.ts';
import { enterWith, type Travelling } from '../testing/expedition.ts';
import { armedWith, levelOf, strip } from '../testing/play.ts';
import { bars } from '../units.ts';
import { UPGRADE_IDS, type UpgradeId } from './upgrades.ts';

/** `s` is a target that can take a lot, and `r` shoots back. */
const LEGEND = {
  s: thing('blueSlime', { stays: 'spot' }),
  r: thing('laserRebel', { stays: 'spot', facing: 'left' }),
};

interface Trial {
  rows: string[];
  bars?: number;
  act(game: Travelling): unknown;
  /** The upgrade must raise it. */
  measure(game: Travelling): number;
}

const fire = (game: Travelling) => game.hold(['Fire'], seconds(2));
const stand = (game: Travelling) => game.wait(seconds(11));
const harmDone = ({ state }: Travelling) => -state.actors.reduce((sum, { health }) => sum + health, 0);
const health = ({ hero }: Travelling) => hero.health;
const walled = (things: string) => [...Array<string>(4).fill(things.replace(/[^#]/g, '.')), ...strip(things)];

const SHOOTING: Trial = { rows: strip('.@.........s'), act: fire, measure: harmDone };
const SHOT_AT: Trial = { rows: strip('.@.........r'), act: stand, measure: health };
const KILLING: Trial = {
  rows: strip('.@......r.s'),
  act: (game) => game.holdUntil(['Fire'], () => game.heard('killed')[0]) && game.press([]).wait(8),
  measure: harmDone,
};
const BESIDE: Trial = { rows: strip('.@.s'), act: (game) => game.wait(seconds(1)), measure: harmDone };
const MENDING: Trial = { rows: strip('.@'), bars: 3, act: stand, measure: health };

const TRIALS: Record<UpgradeId, Trial> = {
  hollowPoints: SHOOTING,
  hairTrigger: SHOOTING,
  luckyShot: SHOOTING,
  glassCannon: SHOOTING,
  shoulderCannon: SHOOTING,
  warBanner: SHOOTING,
  longShot: { ...SHOOTING, rows: strip('.@............s') },
  pointBlank: { ...SHOOTING, rows: strip('.@...s') },
  fanBarrel: { ...SHOOTING, rows: strip('.@...s') },
  adrenaline: { ...SHOOTING, bars: 4 },
  dugIn: { ...SHOOTING, act: (game) => game.hold(['Down', 'Fire'], seconds(2)) },
  airAce: { ...SHOOTING, rows: strip('.@...s'), act: (game) => game.hold(['Jump', 'Fire'], seconds(0.5)) },
  ricochet: { ...SHOOTING, rows: walled('.s.....@...#') },
  tailGun: { ...SHOOTING, rows: strip('.s.....@') },
  seekers: { ...SHOOTING, rows: ['........s...', '.......===..', '', ...strip('.@')] },
  drillBits: {
    ...SHOOTING,
    rows: strip('.@.....s...s'),
    measure: (game) => new Set(game.heard('hit').map(({ id }) => id)).size,
  },
  liveWire: { ...SHOOTING, rows: strip('.@.....s...s') },
  shortFuse: KILLING,
  shrapnel: { ...KILLING, measure: (game) => game.hero.shots },
  leech: { ...KILLING, bars: 5, measure: health },
  bountyHunter: { ...KILLING, measure: ({ state }) => state.score },
  stomp: { ...SHOOTING, act: (game) => game.tap('Jump').wait(seconds(2)) },
  drone: { ...SHOOTING, rows: strip('.....@.....s'), act: (game) => game.wait(seconds(2)) },
  buzzSaw: BESIDE,
  thorns: { ...BESIDE, act: (game) => game.holdUntil(['Right'], () => game.heard('hurt')[0]) },
  plating: SHOT_AT,
  bubble: SHOT_AT,
  flak: SHOT_AT,
  jammer: SHOT_AT,
  secondWind: { ...SHOT_AT, bars: 0.5, act: (game) => game.wait(seconds(3)) },
  soupKitchen: MENDING,
  regrowth: MENDING,
  quartermaster: { ...MENDING, act: (game) => fire(game).wait(seconds(5)), measure: ({ hero }) => hero.ammo.bullets },
  secondJump: {
    rows: strip('.@'),
    act: (game) => game.hold(['Jump'], 25).wait(1).hold(['Jump'], 25),
    measure: ({ hero }) => -hero.y,
  },
  longArm: {
    rows: strip('.@'),
    act: (game) => game.walkTo(10, 1).act(Action.GiveUp, 0, 1).wait(seconds(3)),
    measure: ({ hero }) => hero.tally.revives,
  },
  bulwark: {
    ...SHOT_AT,
    rows: strip('....@......r'),
    act: (game) => game.walkTo(2, 1).hold(['Down'], seconds(11)),
    measure: (game) => game.heroAt(1).health,
  },
};

const WITH_A_FRIEND: UpgradeId[] = ['longArm', 'bulwark'];

function measured({ rows, bars: left = 10, act, measure }: Trial, upgrades: UpgradeId[], hasFriend = false): number {
  const carry = { ...armedWith('minigun'), '0.health': bars(left) };
  const builds = hasFriend ? [upgrades, []] : [upgrades];
  const game = enterWith({ goal: 'exit', level: levelOf(rows, { legend: LEGEND }) }, builds, { carry });
  act(game.wait(1));
  return measure(game);
}

test.each(UPGRADE_IDS)('%s does what its card says', (id) => {
  const hasFriend = WITH_A_FRIEND.includes(id);
  expect(measured(TRIALS[id], [id], hasFriend)).toBeGreaterThan(measured(TRIALS[id], [], hasFriend));
});

test('copies stack, and different upgrades combine', () => {
  const builds: UpgradeId[][] = [['drone'], ['drone', 'drone'], ['drone', 'drone', 'hollowPoints']];
  const [one = 0, two = 0, combined = 0] = builds.map((build) => measured(TRIALS.drone, build));
  expect([two > one, combined > two]).toEqual([true, true]);
});
