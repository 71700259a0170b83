import { describe, expect, test } from 'vitest';
import { readInputs } from '../engine/input-codec.ts';
import { Match } from '../engine/match.ts';
import type { Recording } from '../engine/recording.ts';
import { findById } from '../engine/selection.ts';
import { ACE, tierOf } from '../trophies/medals.ts';
import { createJudge, type Trophies } from '../trophies/trophies.ts';
import { WEARABLES } from '../trophies/wardrobe.ts';
import { ghostOf } from './mango/ghosts.ts';
import { GAMES } from './registry.ts';
import { TROPHIES } from './trophy-registry.ts';
import { walkthroughOf } from './worminator/levels/catalogue.ts';

const COURSES = Object.values(TROPHIES).flatMap(({ courses }) => courses);
const FEAT_IDS = Object.values(TROPHIES).flatMap(({ feats }) => feats.map(({ id }) => id));
const GHOSTS: Record<string, (levelId: string) => Recording | null> = { mango: ghostOf, worminator: walkthroughOf };

/** As the server judges it, had a person played it. */
function claimOf(recording: Recording) {
  const { setup, seed, inputs, length } = recording;
  const match = Match.start(findById(GAMES, setup.game, 'game').rules, setup, seed);
  const judge = createJudge(TROPHIES[setup.game] as Trophies, { ...setup, seats: [{ bot: 0 }] });
  match.emit = judge.hear;
  match.play(readInputs(inputs), length);
  const result = match.result();
  return result && judge.claimOf(result, 0, match.view(0));
}

test('each medal asks for more than the one before', () => {
  for (const course of COURSES) {
    expect(
      course.figures.map((figure) => tierOf(course, figure)),
      course.id,
    ).toEqual([1, 2, 3, 4]);
  }
});

test('every built-in level has medals, but for a board whose size the player picks', () => {
  const bare = GAMES.flatMap((game) =>
    game.levels.filter(({ id }) => !COURSES.some((course) => course.game === game.id && course.level === id)),
  );
  expect(bare.map(({ id }) => id)).toEqual(['custom']);
});

test('no two awards, and no two things to wear, share an id', () => {
  for (const ids of [[...COURSES.map(({ id }) => id), ...FEAT_IDS], WEARABLES.map(({ id }) => id)]) {
    expect(new Set(ids).size).toBe(ids.length);
  }
});

test('every feat that unlocks something exists', () => {
  expect(FEAT_IDS).toEqual(
    expect.arrayContaining(WEARABLES.flatMap(({ needs }) => ('feat' in needs ? needs.feat : []))),
  );
});

describe('a ghost earns the top medal (if not, run "npm run ghosts")', () => {
  test.each(COURSES.filter(({ hasGhost }) => hasGhost))('$id', (course) => {
    const mark = claimOf(GHOSTS[course.game]?.(course.level) as Recording)?.mark;
    expect(mark?.courseId).toBe(course.id);
    expect(tierOf(course, mark?.value ?? Number.NaN)).toBe(ACE);
  });
});
