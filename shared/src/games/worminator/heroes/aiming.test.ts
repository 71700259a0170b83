import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { angleOf, FULL_TURN, HALF_TURN, QUARTER_TURN } from '../../../engine/angles.ts';
import { distanceToBox, pointAlong } from '../combat/lines.ts';
import type { WeaponId } from '../tables/weapons.ts';
import { armedWith, type Playing, play, strip } from '../testing/play.ts';
import { px, TILE } from '../units.ts';
import { angleOfAim, pointing } from './aiming.ts';

const EIGHTH = FULL_TURN / 8;
const WAYS = [
  { name: 'right', keys: ['Right'], x: 1, y: 0 },
  { name: 'down and right', keys: ['Down', 'Right'], x: 1, y: 1 },
  { name: 'down', keys: ['Down'], x: 0, y: 1 },
  { name: 'down and left', keys: ['Down', 'Left'], x: -1, y: 1 },
  { name: 'left', keys: ['Left'], x: -1, y: 0 },
  { name: 'up and left', keys: ['Up', 'Left'], x: -1, y: -1 },
  { name: 'up', keys: ['Up'], x: 0, y: -1 },
  { name: 'up and right', keys: ['Up', 'Right'], x: 1, y: -1 },
] as const;

const armed = (weapon: WeaponId = 'minigun') => play(strip('..........@'), { carry: armedWith(weapon) }).wait(20);

/** The hero stands on a ledge that lets shots by, with a barrel hung in the air each of the eight ways. */
function surrounded(weapon: WeaponId, tiles: number): Playing {
  const game = play([...strip('..........@', 30).slice(0, 1), '='.repeat(30), ...Array(8).fill('.'), 'bbbbbbbb', '#'], {
    carry: armedWith(weapon),
    legend: { b: 'barrel' },
  });
  // The freeze keeps the barrels from falling, and from setting each other off.
  game.wait(20).state.cheats = 3;
  game.state.actors.forEach((barrel, index) => {
    const { x = 0, y = 0 } = WAYS[index] ?? {};
    Object.assign(barrel, { x: game.hero.x + x * tiles * TILE, y: game.hero.y + y * tiles * TILE - px(4) });
  });
  return game;
}

describe.each(WAYS)('aiming $name', ({ keys, x, y }) => {
  test('is the same by keys and by pointing, and Hold still keeps the hero on the spot', () => {
    const byKeys = armed().hold(['HoldStill', ...keys], 9);
    const byPointer = armed().press([], 0, pointing(angleOf(x, y)));
    expect([byKeys, byPointer.wait(9)].map(({ hero }) => angleOfAim(hero))).toEqual([angleOf(x, y), angleOf(x, y)]);
    expect(byKeys.hero).toMatchObject({ x: armed().hero.x, isDucking: false });
  });

  test.each([
    ['minigun', 4],
    ['shotgun', 4],
    ['rocketLauncher', 4],
    ['laser', 4],
    ['railgun', 4],
    ['flamethrower', 3],
    ['chainsaw', 2],
  ] as const)('the %s hits what lies that way, and nothing else', (weapon, tiles) => {
    const game = surrounded(weapon, tiles);
    const places = new Map(game.state.actors.map(({ id }, index) => [id, WAYS[index]]));
    game.holdUntil(['HoldStill', 'Fire', ...keys], () => game.heard('hit').length > 0);
    expect(game.heard('hit').map(({ id }) => places.get(id))).toMatchObject([{ x, y }]);
  });
});

test('any angle comes to the nearest of the eight ways, so that no device aims more finely', () => {
  const game = armed();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: FULL_TURN - 1 }), (angle) => {
      expect(angleOfAim(game.press([], 0, angle).wait(1).hero)).toBe((Math.round(angle / EIGHTH) % 8) * EIGHTH);
    }),
    { seed: 1 },
  );
});

test('a hero who points can back away while firing, and ducks with Down and a side', () => {
  const game = armed().press(['Right', 'Fire'], 0, pointing(HALF_TURN)).wait(10);
  expect([game.hero.vx > 0, game.state.shots.every(({ vx }) => vx < 0)]).toEqual([true, true]);
  expect(game.press(['Right', 'Down'], 0, pointing(0)).wait(1).hero).toMatchObject({ isDucking: true, facing: 1 });
});

test('Down alone ducks and fires low, with a side runs and aims down, and in the air aims straight down', () => {
  const game = armed().press(['Down', 'Fire']).wait(1);
  expect(game.hero).toMatchObject({ isDucking: true, pitch: 0 });
  expect(game.heard('fired')[0]?.y).toBe(game.hero.y - px(7));
  expect(game.press(['Down', 'Right']).wait(5).hero).toMatchObject({ isDucking: false, pitch: 1 });
  expect(game.hero.vx).toBeGreaterThan(0);
  expect(game.hold(['Jump'], 8).press(['Down']).wait(1).hero.pitch).toBe(2);
});

test('a shot at the feet does not pass through a thin floor, even from a duck', () => {
  const game = play(['.@..', '####', '....', '.b..', '####'], { carry: armedWith('minigun'), legend: { b: 'barrel' } });
  game.wait(20).press(['Duck', 'Fire'], 0, QUARTER_TURN).wait(60);
  expect([game.heard('fired').length > 5, game.heard('hit')]).toEqual([true, []]);
});

test('a line meets a box just where its points begin to lie inside it', () => {
  const box = { left: px(-10), top: px(-20), right: px(30), bottom: px(15) };
  const depthOf = ({ x, y }: { x: number; y: number }) =>
    Math.min(x - box.left, box.right - x, y - box.top, box.bottom - y);
  const near = fc.integer({ min: px(-60), max: px(60) });
  fc.assert(
    fc.property(near, near, fc.nat(FULL_TURN - 1), (x, y, angle) => {
      const line = { x, y, angle, length: px(80) };
      const distance = distanceToBox(line, 0, box);
      for (let before = 0; before < (distance ?? line.length); before += px(1)) {
        expect(depthOf(pointAlong(line, before))).toBeLessThan(3);
      }
      if (distance !== null) expect(depthOf(pointAlong(line, distance))).toBeGreaterThan(-3);
    }),
    { seed: 1 },
  );
});
