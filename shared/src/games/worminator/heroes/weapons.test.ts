import { describe, expect, test } from 'vitest';
import { sightOf } from '../combat/rays.ts';
import { Action, Habit, weaponButton } from '../controls.ts';
import { ACTORS } from '../tables/actors.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { idsOf } from '../tables/table.ts';
import { AMMO, type AmmoId, WEAPON_IDS, type WeaponId } from '../tables/weapons.ts';
import { armedWith, type Playing, play, strip } from '../testing/play.ts';
import { BAR, TILE } from '../units.ts';

/** A worm cannon that faces away is a target that stands still and takes a lot. */
const legend = { t: 'wormCannon', g: 'generator' } as const;
const range = (weapon: WeaponId, things: string) => play(strip(things), { legend, carry: armedWith(weapon) });
const dealt = (game: Playing) => game.state.actors.map(({ kind, health }) => (ACTORS[kind].health - health) / BAR);

interface Row {
  weapon: WeaponId;
  ammo: AmmoId;
  isAlternate?: boolean;
  cap: number;
  cost?: number;
  cycle: number;
  damage: [least: number, most: number];
  isNear?: boolean;
}

const ROWS: Row[] = [
  { weapon: 'minigun', ammo: 'bullets', cap: 400, cycle: 4, damage: [0.2, 0.2] },
  { weapon: 'minigun', ammo: 'plasmaBolts', isAlternate: true, cap: 250, cycle: 4, damage: [0.45, 0.45] },
  { weapon: 'shotgun', ammo: 'shells', cap: 50, cycle: 48, damage: [1, 1.9] },
  { weapon: 'shotgun', ammo: 'explosiveShells', isAlternate: true, cap: 25, cycle: 48, damage: [2, 2.9] },
  { weapon: 'rocketLauncher', ammo: 'rockets', cap: 75, cycle: 24, damage: [2, 2] },
  { weapon: 'rocketLauncher', ammo: 'microNukes', isAlternate: true, cap: 1, cycle: 24, damage: [10, 10] },
  { weapon: 'splitRockets', ammo: 'rockets', cap: 75, cost: 2, cycle: 48, damage: [4, 4], isNear: true },
  { weapon: 'laser', ammo: 'cells', cap: 75, cycle: 12, damage: [0.4, 0.875] },
  { weapon: 'flamethrower', ammo: 'gasoline', cap: 100, cycle: 5, damage: [2, 2], isNear: true },
  { weapon: 'mortarCannon', ammo: 'mortars', cap: 25, cycle: 36, damage: [3, 3] },
  { weapon: 'bfg', ammo: 'plasma', cap: 10, cycle: 144, damage: [28.4, 30] },
  { weapon: 'chainsaw', ammo: 'fuel', cap: 666, cycle: 3, damage: [0.45, 0.45], isNear: true },
  { weapon: 'railgun', ammo: 'rails', cap: 50, cycle: 192, damage: [2.5, 2.5] },
  { weapon: 'starduster', ammo: 'stars', cap: 9, cost: 3, cycle: 384, damage: [45, 45] },
];

test('every weapon has a row, but for the minelayer, which has tests of its own', () => {
  expect(WEAPON_IDS.filter((id) => !ROWS.some(({ weapon }) => weapon === id))).toEqual(['minelayer']);
});

describe.each(ROWS)('$weapon with $ammo', ({ weapon, ammo, isAlternate, cap, cost = 1, cycle, damage, isNear }) => {
  const ready = () => {
    const game = range(weapon, isNear ? '.@..t' : '.@........t');
    return isAlternate ? game.tap('AlternateAmmo') : game;
  };

  test(`one pull deals ${damage.join(' to ')}, for ${cost} of ${cap}`, () => {
    const game = ready().tap('Fire').wait(150);
    expect(dealt(game)[0]).toBeGreaterThanOrEqual(damage[0]);
    expect(dealt(game)[0]).toBeLessThanOrEqual(damage[1]);
    expect([game.hero.ammo[ammo], game.bars]).toEqual([cap - cost, 10]);
  });

  test(`it fires every ${cycle} ticks`, () => {
    const game = ready();
    game.holdUntil(['Fire'], () => game.heard('fired').length === 1);
    expect(game.holdUntil(['Fire'], () => game.heard('fired').length === 2)).toBe(cycle);
  });
});

test.each(WEAPON_IDS)('only the minigun and the shotgun fire under water: %s', (weapon) => {
  const game = play(['~~~~~~', '~~~~~~', '~@~~~~', '######'], { carry: armedWith(weapon) }).hold(['Fire'], 90);
  expect(game.heard('fired').length > 0).toBe(weapon === 'minigun' || weapon === 'shotgun');
});

test.each([
  ...(['minigun', 'shotgun', 'rocketLauncher', 'bfg', 'starduster'] as const).map((weapon) => ({
    weapon,
    breaks: true,
  })),
  ...(['laser', 'railgun', 'mortarCannon'] as const).map((weapon) => ({ weapon, breaks: false })),
])('$weapon breaks walls: $breaks', ({ weapon, breaks }) => {
  expect(range(weapon, '.@......%').tap('Fire').wait(300).heard('wallBroke').length > 0).toBe(breaks);
});

test('bullets fall short beyond 384 px, and a shotgun does not', () => {
  const far = `.@${'.'.repeat(27)}t`;
  expect(dealt(range('minigun', far).tap('Fire').wait(90))).toEqual([0]);
  expect(dealt(range('shotgun', far).tap('Fire'))[0]).toBeGreaterThan(0);
});

test('a shotgun hits the first in line, a laser each a little less, and a railgun all alike', () => {
  const hits = (weapon: WeaponId) => dealt(range(weapon, '.@...g..g..#..g').tap('Fire'));
  expect(hits('shotgun').slice(1)).toEqual([0, 0]);
  const [first = 0, second, behindWall] = hits('laser');
  expect([second, behindWall]).toEqual([expect.closeTo(first - 0.1), 0]);
  expect(hits('railgun')).toEqual([2.5, 2.5, 0]);
});

test('the laser sight falls on the first enemy, or the wall', () => {
  const sight = (game: Playing) => sightOf(game.match, game.hero).x / TILE;
  expect([sight(range('shotgun', '.@...g..#')), sight(range('shotgun', '.@......#'))]).toEqual([5, 8]);
});

test("the BFG's rays drain enemies through walls", () => {
  const game = play([...strip('.@'), '.', '.', '.', ...strip('......t')], { legend, carry: armedWith('bfg') });
  expect(dealt(game.tap('Fire').wait(150))[0]).toBeGreaterThan(1);
});

test('a flame reaches further as it starts than as it burns', () => {
  const game = range('flamethrower', '.@.....t').press(['Fire']).wait(10);
  const early = dealt(game);
  expect(early[0]).toBeGreaterThan(0);
  expect(dealt(game.wait(30))).toEqual(early);
});

test('a blast hurts the shooter', () => {
  expect(range('rocketLauncher', '.@.#').tap('Fire').wait(20).bars).toBe(8);
});

test('a mortar that hits nothing bounces for 3.2 to 4.8 s', () => {
  const game = range('mortarCannon', '.@').tap('Fire');
  const ticks = game.holdUntil([], () => game.heard('blast').length);
  expect([ticks >= 190, ticks <= 288, game.heard('ricochet').length > 2]).toEqual([true, true, true]);
});

test('a mine arms in 1.6 s, and then goes off under anyone', () => {
  const game = range('minelayer', '.@').tap('Fire');
  expect(game.holdUntil([], () => game.has('mine'))).toBe(24);
  expect(game.holdUntil([], () => game.bars < 10)).toBe(97);
  expect([game.bars, game.hero.ammo.mines]).toEqual([6, 14]);
});

test('a walking mine goes the way that its layer faced, and goes off on an enemy', () => {
  const game = range('minelayer', '......@...t').tap('AlternateAmmo').tap('Fire').wait(30).walkTo(2);
  game.holdUntil([], () => game.heard('blast').length);
  expect([dealt(game)[0], game.hero.ammo.walkingMines, game.bars]).toEqual([4, 9, 10]);
});

describe('changing weapons', () => {
  test('a change waits for the firing cycle, and goes back to normal ammunition', () => {
    const game = range('shotgun', '.@').tap('AlternateAmmo').tap('Fire').tap(weaponButton('laser'));
    expect(game.hero.weapon).toBe('shotgun');
    expect(game.wait(48).hero).toMatchObject({ weapon: 'laser', usesAlternate: false });
  });

  test('next, previous and best pass over what is empty', () => {
    const carry = { ...armedWith('minigun'), '0.shells': 0, '0.stars': 0 };
    const inHand = (...keys: ('NextWeapon' | 'PreviousWeapon' | 'BestWeapon' | 'NoWeapon')[]) =>
      keys.reduce((game, key) => game.tap(key).wait(1), play(strip('.@'), { carry })).hero.weapon;
    expect([inHand('NextWeapon'), inHand('PreviousWeapon'), inHand('BestWeapon')]).toEqual([
      'rocketLauncher',
      'railgun',
      'railgun',
    ]);
    expect([inHand('NoWeapon'), inHand('NoWeapon', 'NextWeapon'), inHand('NoWeapon', 'PreviousWeapon')]).toEqual([
      null,
      'minigun',
      'railgun',
    ]);
  });

  test.each([
    { habits: Habit.SwitchWhenEmpty, weapon: 'mortarCannon' },
    { habits: 0, weapon: 'minigun' },
  ])('with habits $habits, running dry leaves $weapon in hand', ({ habits, weapon }) => {
    const carry = { ...armedWith('minigun'), '0.bullets': 1, '0.stars': 0, '0.rails': 0 };
    expect(play(strip('.@'), { carry }).act(Action.SetHabits, habits).tap('Fire').wait(10).hero.weapon).toBe(weapon);
  });

  test.each([
    { habits: 0, weapon: 'minigun' },
    { habits: Habit.SwitchOnPickup, weapon: 'rocketLauncher' },
  ])('with habits $habits, a second weapon leaves $weapon in hand', ({ habits, weapon }) => {
    const game = play(strip('.@..m..r'), { legend: { m: 'minigun', r: 'rocketLauncher' } });
    expect(game.act(Action.SetHabits, habits).walkTo(10).hero.weapon).toBe(weapon);
  });
});

describe('pickups', () => {
  const spent = { ...Object.fromEntries(WEAPON_IDS.map((id) => [`0.${id}`, 1])), '0.health': BAR };

  test.each(idsOf(PICKUPS))('%s gives what its row says, once', (kind) => {
    const { gift, points } = PICKUPS[kind];
    const game = play(strip('.@...x'), { legend: { x: kind }, carry: gift.type === 'weapon' ? {} : spent });
    const { hero, state } = game.walkTo(9).walkTo(2);
    expect([state.score, game.heard('took').length]).toEqual([points, 1]);
    if (gift.type === 'weapon') expect([hero.weapons, hero.weapon]).toEqual([gift.weapons, gift.weapons[0]]);
    if ('amount' in gift) expect(Math.max(...Object.values(hero.ammo))).toBe(gift.amount);
    if ('health' in gift) expect(hero.health).toBe(Math.min(10 * BAR, BAR + gift.health));
    if (gift.type === 'item') expect(state.items).toEqual([gift.item]);
    if (gift.type === 'letter') expect(state.letters).toBe(gift.letter);
  });

  test('what a hero has no use for is left lying', () => {
    const things = { legend: { b: 'bulletsLarge', m: 'minigun', k: 'redKey' } } as const;
    expect(play(strip('.@..h.b'), things).walkTo(12).heard('took')).toEqual([]);
    expect(
      play(strip('.@..m..b.k.k'), { ...things, carry: armedWith('minigun') })
        .walkTo(14)
        .heard('took'),
    ).toHaveLength(1);
  });

  test('ammunition stops at its cap', () => {
    const game = play(strip('.@..b'), { legend: { b: 'bulletsLarge' }, carry: { '0.minigun': 2, '0.bullets': 399 } });
    expect(game.walkTo(8).hero.ammo.bullets).toBe(AMMO.bullets.cap);
  });

  test.each([
    { letters: 'W..O..R..M', score: 6000 },
    { letters: 'W..R..O..M', score: 2000 },
  ])('$letters scores $score', ({ letters, score }) => {
    expect(play(strip(`.@..${letters}`)).walkTo(16).state.score).toBe(score);
  });
});
