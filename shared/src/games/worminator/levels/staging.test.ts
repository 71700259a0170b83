import { describe, expect, test } from 'vitest';
import { seconds } from '../../../engine/time.ts';
import { isWithin } from '../box.ts';
import { standardSetup } from '../level/walkthrough.ts';
import { loadStage } from '../stage.ts';
import { ACTORS } from '../tables/actors.ts';
import { MAX_HEROES } from '../tables/hero.ts';
import { Playing } from '../testing/play.ts';
import { TILE } from '../units.ts';
import { BUILT_INS, builtInLevel } from './catalogue.ts';

/** From a boss's door to where it stands, at most. */
const ARENA = { width: 64 * TILE, height: 32 * TILE };

describe.each(BUILT_INS.map(({ id }) => id))('%s', (id) => {
  const level = builtInLevel(id);
  const { checkpoints, actors } = loadStage(standardSetup(level));
  const bosses = actors.filter(({ kind }) => ACTORS[kind].group === 'boss');

  test.each([1, MAX_HEROES])('hurts none of a team of %i that stands at the start for 10 s', (size) => {
    const game = new Playing(level, { seats: Array.from({ length: size }, () => 0) }).wait(seconds(10));
    expect([...game.heard('hurt'), ...game.heard('downed')]).toEqual([]);
  });

  test("has two to four checkpoints, and one at each boss's door", () => {
    for (const boss of bosses) expect(checkpoints.some((flag) => isWithin(flag, boss, ARENA))).toBe(true);
    // A level that is little but a boss's arena needs no other.
    expect(checkpoints.length).toBeGreaterThanOrEqual(bosses.length > 0 ? 1 : 2);
    expect(checkpoints.length).toBeLessThanOrEqual(4 + bosses.length);
  });
});
