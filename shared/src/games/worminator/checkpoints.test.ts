import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { copyPlain } from '../../engine/plain.ts';
import { seconds } from '../../engine/time.ts';
import { Action, Button } from './controls.ts';
import { activate, inside, thing, wait } from './levels/brushes.ts';
import { countdownOf } from './queries.ts';
import { WIPE } from './tables/staging.ts';
import { armedWith, type Playing, play, strip } from './testing/play.ts';
import { BAR } from './units.ts';

const { price } = WIPE.usual;

/** Everyone gives up. Returns the ticks until they are back. */
function wipe(game: Playing): number {
  const { restarts } = game.state;
  for (const { seat } of game.state.heroes) game.press([], seat).act(Action.GiveUp, 0, seat);
  return game.holdUntil([], () => game.state.restarts > restarts);
}

describe('after a wipe', () => {
  test('the team is back at the checkpoint in under 2 s, whole, with what it held there', () => {
    const legend = { m: 'minigun', k: 'redKey', r: 'rocketLauncher' } as const;
    const game = play(strip('.@..m..k..¶....r'), { legend, carry: { score: 1000 } }).walkTo(12);
    const { ammo } = copyPlain(game.hero);
    const { score } = game.state;
    game.walkTo(20).hold(['Fire'], 60);
    expect(wipe(game)).toBeLessThan(seconds(2));
    expect(game.column).toBe(11);
    expect(game.state).toMatchObject({ items: ['redKey'], score: score - price });
    expect(game.hero).toMatchObject({ weapons: ['minigun'], weapon: 'minigun', ammo, health: 10 * BAR });
    expect(game.heard('reachedCheckpoint')).toHaveLength(1);
  });

  test('bullet time does not draw out the wait', () => {
    expect(wipe(play(strip('.@')).tap('BulletTime'))).toBeLessThan(seconds(2));
  });

  test('with no checkpoint yet, it is back at the start with what it brought', () => {
    const game = play(strip('.@........¶'), { carry: { ...armedWith('railgun'), score: 1000, redKey: 1 } });
    wipe(game);
    wipe(game);
    expect([game.column, game.hero.weapon, game.state.items]).toEqual([2, 'railgun', ['redKey']]);
    expect(game.state.score).toBe(1000 - 2 * price);
  });

  test('a key spent, a wall broken and a room flooded since are as they were', () => {
    const game = play(['............K......%%', '............K......%%', '.@..k..¶....K..v...%%', '#'.repeat(30)], {
      legend: { k: 'redKey', K: 'redDoor', v: thing('lever', { to: 'flood' }) },
      objects: [{ kind: 'patch', x: 24, y: 0, width: 4, height: 3, tag: 'flood', tile: 'water' }],
      carry: armedWith('rocketLauncher'),
    }).walkTo(8);
    const { marks, broken, items } = copyPlain(game.state);
    game.walkTo(15).tap('Fire').wait(60);
    expect([game.state.items, game.heard('wallBroke').length > 0, game.heard('patched').length]).toEqual([[], true, 1]);
    wipe(game);
    expect(game.state).toMatchObject({ marks, broken, items });
  });

  test('a countdown has its whole time again', () => {
    const game = play(strip('.@.z................¶.....x'), {
      legend: { z: thing('zone', { tag: 'go' }), x: thing('generator', { tag: 'end', waits: true }) },
      triggers: [{ when: [inside('go')], actions: [wait(5, 'Run'), activate('end')] }],
    }).walkTo(22);
    wipe(game);
    expect(countdownOf(game.match)?.ticksLeft).toBe(seconds(5));
  });

  test('a tank that was driven past the checkpoint is there to drive again', () => {
    const game = play(strip('.@..t...........¶'), { legend: { t: 'tank' } }).walkTo(40);
    wipe(game);
    expect([game.wait(2).hero.gait, Math.round(game.column)]).toEqual(['tank', 17]);
  });

  test('the dead stay dead, and the wounded are back at their posts', () => {
    const game = play(strip('.@...g.......¶......t'), {
      legend: { g: 'generator', t: 'bigTurret' },
      carry: armedWith('minigun'),
    });
    game.holdUntil(['Fire'], () => game.actor('bigTurret').health < 18 * BAR);
    game.walkTo(14);
    wipe(game);
    expect([game.has('generator'), game.actor('bigTurret').health]).toEqual([false, 18 * BAR]);
  });

  test('whoever joined since is armed like the hero who reached it', () => {
    const game = play(strip('.@..m...¶'), { legend: { m: 'minigun' } }).walkTo(14);
    game.match.apply(1, { kind: 'join' });
    wipe(game);
    expect(game.heroAt(1)).toMatchObject({ status: 'playing', weapon: 'minigun', ammo: game.hero.ammo });
    expect(game.heroAt(1).ammo).not.toBe(game.hero.ammo);
  });

  test('the score is never above what it was at the checkpoint, whatever was done since', () => {
    const buttons = fc.subarray([Button.Left, Button.Right, Button.Jump, Button.Fire]);
    const life = fc.array(fc.tuple(buttons, fc.integer({ min: 1, max: 90 })), { maxLength: 6 });
    const property = fc.property(fc.array(life, { minLength: 1, maxLength: 3 }), (lives) => {
      const game = play(strip('.@.$..¶.$.g.$..l..W', 30), {
        legend: { g: 'generator', l: 'laserRebel' },
        carry: { ...armedWith('minigun'), score: 5000 },
      });
      game.holdUntil(['Right'], () => game.state.checkpoint);
      const [{ score }, { points }] = [game.state, game.hero.tally];
      for (const moves of lives) {
        for (const [keys, ticks] of moves) game.hold(keys, ticks);
        wipe(game);
        expect([game.state.score, game.hero.tally.points]).toEqual([score - game.state.restarts * price, points]);
      }
    });
    fc.assert(property, { numRuns: 25, seed: 1 });
  });
});

test('a checkpoint is reached by jumping over it, but not from the storey above', () => {
  const jumper = play(strip('.@......¶')).walkTo(4);
  jumper.holdUntil(['Right', 'Jump'], () => jumper.column > 14);
  const upstairs = play(['.@............', '##############', '', '', '......¶', '##############']).walkTo(12);
  expect([jumper, upstairs].map(({ state }) => state.checkpoint !== null)).toEqual([true, false]);
});

test('the captain can give up the checkpoints and start the level over', () => {
  const game = play(strip('.@..$..¶'), { seats: [0, 0], carry: { score: 1000 } }).walkTo(12);
  expect(game.act(Action.StartOver, 0, 1).state.restarts).toBe(0);
  expect(game.act(Action.StartOver).state).toMatchObject({ checkpoint: null, score: 1000 - price });
  expect(game.column).toBeLessThan(5);
});

test('under the 2003 rules there are none: a wipe restarts the level, unarmed and 5,000 poorer', () => {
  const game = play(strip('.@..¶..$'), {
    options: { classic: 1 },
    carry: { ...armedWith('railgun'), score: 12_000, redKey: 1 },
  }).walkTo(10);
  for (const score of [7000, 2000, 0]) {
    expect(wipe(game)).toBe(seconds(2));
    expect([game.column, game.hero.weapons, game.state.items, game.state.score]).toEqual([2, [], [], score]);
  }
  expect(game.heard('reachedCheckpoint')).toEqual([]);
});

test.each([
  { classic: 0, pitch: -2, duckedShots: 1 },
  { classic: 1, pitch: 0, duckedShots: 0 },
])('with the 2003 rules at $classic, Up aims at $pitch and a ducked hero fires $duckedShots', (row) => {
  const game = play(strip('.@'), { options: { classic: row.classic }, carry: armedWith('railgun') });
  expect(game.press(['Up']).wait(2).hero.pitch).toBe(row.pitch);
  expect(game.press(['Down']).wait(2).hold(['Down', 'Fire'], 2).heard('fired')).toHaveLength(row.duckedShots);
});
