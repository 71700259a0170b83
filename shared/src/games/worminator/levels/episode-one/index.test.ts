import { expect, test } from 'vitest';
import type { Level } from '../../level/format.ts';
import { isActorId } from '../../stage.ts';
import { ACTORS, isKillable } from '../../tables/actors.ts';
import { builtInLevel } from '../catalogue.ts';
import { EPISODE_ONE } from './index.ts';

const LEVELS = EPISODE_ONE.levels.map(({ id }) => builtInLevel(id));

const kindsIn = ({ objects }: Level) => objects.map(({ kind }) => kind);

test('it has eight levels and a secret one, each in its own theme, and ends with a boss', () => {
  expect(EPISODE_ONE.levels.filter(({ isSecret }) => isSecret).map(({ id }) => id)).toEqual(['wormgypt']);
  expect(LEVELS).toHaveLength(9);
  expect(new Set(LEVELS.map(({ theme }) => theme)).size).toBe(9);
  expect(LEVELS.slice(-1).flatMap(kindsIn)).toContain('warMachine');
});

test.each(LEVELS)('$name is of full size, with a briefing, a secret and one of each letter', (level) => {
  const kinds = kindsIn(level);
  expect(level.width * level.height).toBeGreaterThanOrEqual(10_000);
  expect(kinds.filter((kind) => isActorId(kind) && isKillable(ACTORS[kind])).length).toBeGreaterThanOrEqual(40);
  expect(level.briefing).toBeTruthy();
  expect(kinds).toContain('secret');
  expect(kinds.filter((kind) => kind.startsWith('letter')).sort()).toEqual([
    'letterM',
    'letterO',
    'letterR',
    'letterW',
  ]);
});
