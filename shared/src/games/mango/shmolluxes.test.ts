import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { Button } from './buttons.ts';
import { Grid, UNREACHABLE } from './grid.ts';
import { type Shmollux, TEMPERAMENTS, type Temperament } from './state.ts';
import { isOut } from './status.ts';
import { cornerOf, HUNTS } from './temperaments.ts';
import { corridor, Play } from './testing/play.ts';
import { SHMOLLUX } from './tuning.ts';

const OPEN_ROW = '.'.repeat(15);

/** An open field of 15 by 15, with some letters on it. */
function field(letters: Record<string, [x: number, y: number]>): string {
  const rows = Array.from(OPEN_ROW, () => [...OPEN_ROW]);
  for (const [letter, [x, y]] of Object.entries(letters)) (rows[y] as string[])[x] = letter;
  return rows.map((row) => row.join('')).join(' ');
}

test('they leave a hut one by one, with a temperament each', () => {
  const game = new Play(field({ '>': [14, 7], H: [0, 7] }), { shmolluxesPerHut: 4 });
  const { shmolluxes } = game.match.state;
  const countOut = () => shmolluxes.filter((shmollux) => isOut(shmollux, game.match.now)).length;
  expect(shmolluxes.map(({ temperament }) => temperament)).toEqual(TEMPERAMENTS);
  expect(countOut()).toBe(0);
  game.wait(SHMOLLUX.firstOutTicks + SHMOLLUX.queueTicks);
  expect(countOut()).toBe(2);
});

describe('each temperament has its own goal', () => {
  function goalOf(temperament: Temperament, hut: [number, number]) {
    const game = new Play(field({ '>': [7, 7], H: hut }), { shmolluxesPerHut: 4 }).wait(SHMOLLUX.firstOutTicks);
    const { grid } = game.match.stage;
    const shmollux = game.match.state.shmolluxes[TEMPERAMENTS.indexOf(temperament)] as Shmollux;
    return grid.spotOf(HUNTS[temperament](game.match, shmollux, game.me));
  }

  test.each<[string, Temperament, [number, number], { x: number; y: number }]>([
    ['the chaser goes for the player', 'chaser', [7, 0], { x: 7, y: 7 }],
    ['the ambusher goes four squares ahead', 'ambusher', [7, 0], { x: 11, y: 7 }],
    ['the ambusher pounces from close by', 'ambusher', [7, 5], { x: 7, y: 7 }],
    ['the flanker goes opposite the chaser', 'flanker', [7, 2], { x: 11, y: 12 }],
    ['the shy one follows from afar', 'shy', [7, 0], { x: 7, y: 7 }],
    ['the shy one makes for its corner from close by', 'shy', [7, 3], { x: 0, y: 14 }],
  ])('%s', (_, temperament, hut, goal) => {
    expect(goalOf(temperament, hut)).toEqual(goal);
  });

  test('they scatter to four different corners', () => {
    const { stage, state } = new Play(field({ '>': [7, 7], H: [0, 0] }), { shmolluxesPerHut: 4 }).match;
    expect(new Set(state.shmolluxes.map((shmollux) => cornerOf(stage.grid, shmollux))).size).toBe(4);
  });
});

test('they scatter, then chase, then scatter again', () => {
  const game = new Play(field({ '>': [1, 13], S: [2, 13], H: [12, 2] }), { itemSeconds: 100 }).walkTo(2);
  const stepsAt = (time: number) => {
    const { grid } = game.wait(seconds(time) - game.match.now).match.stage;
    return grid.distance(grid.squareUnder(game.shmollux), grid.squareUnder(game.me));
  };
  expect(stepsAt(6.9)).toBeGreaterThan(20);
  expect(stepsAt(26.9)).toBeLessThan(4);
  expect(stepsAt(33.9)).toBeGreaterThan(12);
});

test('they hunt whoever is nearest', () => {
  const game = new Play(field({ '>': [0, 14], '<': [14, 7], H: [12, 1] }));
  game.shmollux.temperament = 'chaser';
  game.until(() => game.eventsOf('caught').length > 0);
  expect(game.eventsOf('caught')[0]?.seat).toBe(game.player(0).seat);
  expect(game.spotOf(game.player(0))).toEqual([14, 7]);
});

test('they run from ShmixGum', () => {
  const game = corridor('>G......H..........');
  game.until(() => game.spotOf(game.shmollux)[0] <= 6).walkTo(2);
  const { x } = game.shmollux;
  expect(game.wait(seconds(2)).shmollux.x).toBeGreaterThan(x);
});

test('one that is eaten is reborn in its own hut', () => {
  const game = corridor('H#>F..H').wait(seconds(2.6)).walkTo(4);
  game.hands({ held: Button.Forward }).until(() => game.me.tally.shmolluxes === 1);
  game.hands({ held: Button.Back });
  const eaten = game.match.state.shmolluxes[1] as Shmollux;
  expect(game.spotOf(eaten)).toEqual([7, 1]);
  expect(isOut(eaten, game.wait(SHMOLLUX.rebirthTicks - 2).match.now)).toBe(false);
  expect(isOut(eaten, game.wait(1).match.now)).toBe(true);
});

test('they cannot use a teleport', () => {
  const game = corridor('>1#1..H').wait(seconds(60));
  expect(game.me.lives).toBe(3);
  expect(game.spotOf(game.shmollux)[0]).toBeGreaterThan(3);
});

test('in any maze they keep to the floor, and a chaser finds any player that it can reach', () => {
  const tiles = fc.array(fc.constantFrom('.', '.', '.', '#'), { minLength: 79, maxLength: 79 });
  fc.assert(
    fc.property(tiles, (middle) => {
      const rows = `>${middle.join('')}H`.match(/.{9}/g) ?? [];
      const isInReach = new Grid(rows).distance(0, 80) !== UNREACHABLE;
      const game = new Play(rows.join(' '));
      for (let tick = 0; tick < seconds(27) && game.me.lives === 3; tick += 3) {
        if (!game.match.stage.grid.isFloor(...game.spotOf(game.wait(3).shmollux))) return false;
      }
      return game.me.lives < 3 === isInReach;
    }),
    { seed: 1, numRuns: 80 },
  );
});
