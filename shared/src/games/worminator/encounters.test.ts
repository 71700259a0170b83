import { describe, expect, test } from 'vitest';
import { seconds } from '../../engine/time.ts';
import { findFaults } from './check/faults.ts';
import { survey } from './check/survey.ts';
import { Action, Cheat } from './controls.ts';
import { isLockedIn } from './encounters.ts';
import type { LevelObject } from './level/format.ts';
import { activate, deactivate, done, thing, wait, wave } from './levels/brushes.ts';
import { ENCOUNTER } from './tables/staging.ts';
import { armedWith, levelOf, play, type Scene, strip } from './testing/play.ts';
import { TILE } from './units.ts';

const WALLS = '.......¦.......................¦........';
const legend = { a: wave(1, 'smallTurret'), b: wave(2, 'smallTurret'), t: 'smallTurret' } as const;

/** A room from column 7 to column 31, between two gates. */
function room(things: string, scene: Scene = {}, traits: Partial<LevelObject> = {}) {
  const game = play([...Array.from({ length: 7 }, () => WALLS), things, '#'.repeat(WALLS.length)], {
    objects: [{ kind: 'encounter', x: 8, y: 0, width: 23, height: 8, ...traits }],
    carry: armedWith('minigun'),
    ...scene,
    legend: { ...legend, ...scene.legend },
  });
  return game.act(Action.SetCheats, Cheat.Godly);
}

const TWO_WAVES = '.@.....¦..............a..a..b..¦.....E..';

describe('a room with gates', () => {
  test('locks when a hero is well inside, and opens when the last wave is dead', () => {
    const game = room(TWO_WAVES).walkTo(10);
    expect(isLockedIn(game.wait(10).state)).toBe(false);
    game.walkTo(13).hold(['Left'], 120);
    expect([isLockedIn(game.state), Math.floor(game.column)]).toEqual([true, 8]);
    game.tap('Right').holdUntil(['Fire'], () => !isLockedIn(game.state));
    expect([game.heard('killed').length, game.heard('cleared').length]).toEqual([3, 1]);
    game.holdUntil(['Right'], () => game.match.isOver);
  });

  test('warns of each wave for a second, and calls the next while one enemy is left', () => {
    const game = room(TWO_WAVES);
    game.holdUntil(['Right'], () => game.heard('waveCalled').length > 0);
    expect(game.holdUntil([], () => game.has('smallTurret'))).toBe(ENCOUNTER.warningTicks);
    game.holdUntil(['Fire'], () => game.heard('waveCalled').length > 1);
    expect(game.heard('killed')).toHaveLength(1);
  });

  test('brings in a teammate who is outside, even one who is down', () => {
    const game = room(TWO_WAVES, { seats: [0, 0, 0] }).act(Action.GiveUp, 0, 2);
    game.holdUntil(['Right'], () => isLockedIn(game.state));
    game.wait(1);
    expect(game.state.heroes.map(({ x }) => x > 8 * TILE)).toEqual([true, true, true]);
  });

  test.each([0, 1, 2, 3])('shuts a hatch only behind a hero who drops through it after %i ticks', (ticks) => {
    const hall = '#'.padEnd(19, '.').concat('#');
    const drawn = [
      '........@',
      '########==##########',
      '########¦¦##########',
      hall,
      hall,
      hall,
      '#...............a..#',
    ];
    const objects: LevelObject[] = [{ kind: 'encounter', x: 1, y: 3, width: 18, height: 4 }];
    const game = play([...drawn, '#'.repeat(20)], { legend, objects });
    const { y } = game.wait(10 + ticks).hero;
    game.hold(['Down', 'Jump'], 2).wait(60);
    expect([isLockedIn(game.state), (game.hero.y - y) / TILE]).toEqual([true, 6]);
  });

  test('sends a wave from the far end of a long hall, over what is in its way', () => {
    const hall = (things: string) => `${things.padEnd(69, '.')}#`;
    const rows = [...Array.from({ length: 7 }, () => hall('.¦')), hall(`.¦....@.......##${'.'.repeat(50)}s`)];
    const objects: LevelObject[] = [{ kind: 'encounter', x: 2, y: 0, width: 67, height: 8 }];
    const game = play([...rows, '#'.repeat(70)], { legend: { s: wave(1, 'stalker') }, objects });
    expect(game.holdUntil([], () => game.heard('hurt').length > 0)).toBeLessThan(seconds(15));
  });

  test('is not set off by a bot that has run ahead of a person', () => {
    expect(isLockedIn(room(TWO_WAVES, { seats: [0, 3] }).walkTo(20, 1).state)).toBe(false);
  });

  test('opens in the end for a team that cannot kill, and pays nothing', () => {
    const game = room(TWO_WAVES, { carry: {} }).walkTo(13);
    expect(game.holdUntil([], () => !isLockedIn(game.state))).toBeLessThan(2 * ENCOUNTER.patienceTicks + seconds(3));
    expect([game.state.score, game.has('smallTurret')]).toEqual([0, false]);
  });

  test('gives bullets to a hero who has nothing left to fire', () => {
    const game = room(TWO_WAVES, { carry: { '0.minigun': 1, '0.laser': 2 } }).walkTo(13);
    expect(game.wait(ENCOUNTER.rearmingTicks).hero).toMatchObject({ weapon: 'minigun', ammo: { bullets: 40 } });
  });

  test('opens if everyone is taken out of it, and goes on from the same wave later', () => {
    const game = room('.@.o...¦........i.....a..a..b..¦', {
      legend: { i: thing('tunnel', { to: 'out' }), o: thing('zone', { tag: 'out' }) },
    });
    game.walkTo(17).wait(70).tap('Up').wait(8);
    expect([game.column < 7, isLockedIn(game.state)]).toEqual([true, false]);
    game.wait(60).walkTo(14).wait(90);
    expect([isLockedIn(game.state), game.heard('appeared').length]).toEqual([true, 2]);
  });

  test('is open and unfought again after a wipe', () => {
    const game = room(TWO_WAVES).walkTo(14).wait(90).act(Action.GiveUp).wait(100);
    expect([isLockedIn(game.state), game.has('smallTurret')]).toEqual([false, false]);
    expect(isLockedIn(game.walkTo(14).state)).toBe(true);
  });

  test('is cleared by a bot', () => {
    expect(room(TWO_WAVES, { seats: [3] }).runBots([0], seconds(40)).match.isOver).toBe(true);
  });
});

test('a won encounter activates its target, and counts as done', () => {
  const game = room(
    '.@.....¦..............t........¦.x..y',
    {
      legend: { x: thing('car', { tag: 'prize', waits: true }), y: thing('crate', { tag: 'more', waits: true }) },
      triggers: [{ when: [done('fight')], actions: [activate('more')] }],
    },
    { tag: 'fight', to: 'prize' },
  ).walkTo(13);
  expect(game.has('car')).toBe(false);
  game.holdUntil(['Fire'], () => game.has('car') && game.has('crate'));
});

test('a trigger can arm an encounter, and call it off', () => {
  const triggers = [{ when: [], actions: [wait(3), activate('fight'), wait(3), deactivate('fight')] }];
  const game = room(TWO_WAVES, { triggers }, { tag: 'fight', waits: true }).walkTo(14);
  const locks = [0, 3, 3].map((time) => isLockedIn(game.wait(seconds(time)).state));
  expect(locks).toEqual([false, true, false]);
});

describe('the level check', () => {
  const area = { kind: 'encounter', x: 8, y: -4, width: 12, height: 5 } as const;

  test.each([
    ['.@..a...E', [], 'The small turret has a wave, but lies in no encounter.'],
    ['.@..¦...E', [], 'The gate touches no encounter, so it never shuts.'],
    ['.@......E', [area], 'The encounter has no enemies.'],
    ['.@......E', [{ kind: 'checkpoint', x: 4, y: -8 }], 'The checkpoint has no safe floor to return to.'],
  ] as const)('reads %s with %j', (things, objects, message) => {
    const level = levelOf(strip(things), { legend, objects: [...objects] });
    expect(findFaults(level).map((problem) => problem.message)).toEqual([message]);
  });

  test('goes through gates, and through what an encounter opens', () => {
    const game = room(
      '.@.....¦..............a........¦..x..',
      { legend: { x: thing('exit', { tag: 'way', waits: true }) } },
      { to: 'way' },
    );
    expect(survey(game.match.stage)).toMatchObject({ reachesExit: true, problems: [] });
  });
});
