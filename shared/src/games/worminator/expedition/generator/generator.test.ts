import { describe, expect, test } from 'vitest';
import { createRandom } from '../../../../engine/random.ts';
import { findFaults } from '../../check/faults.ts';
import { survey } from '../../check/survey.ts';
import type { Level } from '../../level/format.ts';
import { levelSchema } from '../../level/schema.ts';
import { standardSetup } from '../../level/walkthrough.ts';
import { loadStage } from '../../stage.ts';
import { Tag } from '../plan.ts';
import { mirrored } from '../rooms/room.ts';
import { dealLoneSector, dealRun, levelOf, outlineRun, roomLevels } from './deal.ts';

const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);

const canBeFinished = (level: Level) => survey(loadStage(standardSetup(level))).reachesExit;
const tagged = ({ objects }: Level, tag: string) => objects.filter((object) => object.tag === tag);

/** The names of the rooms on one route through a run. */
function roomsOfRun(seed: number): string[] {
  return outlineRun(createRandom(String(seed))).flatMap((ways) => ways.at(-1)?.rooms.map(({ name }) => name) ?? []);
}

describe('rooms', () => {
  const rooms = roomLevels();
  const vaults = rooms.filter((level) => tagged(level, Tag.Relic).length > 0);

  test('there are at least 80, each with a name of its own, in at least four themes', () => {
    expect(new Set(rooms.map(({ name }) => name)).size).toBe(rooms.length);
    expect(rooms.length).toBeGreaterThanOrEqual(80);
    expect(new Set(rooms.map(({ theme }) => theme)).size).toBeGreaterThanOrEqual(4);
  });

  // Rooms meet on level floor, so this is what guarantees a path through every sector.
  test('each on the path can be crossed from either end', () => {
    const onPath = [...rooms, ...roomLevels(mirrored)].filter((level) => tagged(level, Tag.Relic).length === 0);
    expect(onPath.filter((level) => !canBeFinished(level)).map(({ name }) => name)).toEqual([]);
  });

  test('a relic can be reached, and has a way back', () => {
    const isSound = (level: Level) => {
      const [{ x, y } = level.start] = tagged(level, Tag.Relic);
      const objects = [...level.objects.filter(({ kind }) => kind !== 'exit'), { kind: 'exit', x, y: y - 1 } as const];
      return canBeFinished({ ...level, objects }) && canBeFinished({ ...level, start: { x, y: y - 1 } });
    };
    expect(vaults).toHaveLength(20);
    expect(vaults.filter((level) => !isSound(level)).map(({ name }) => name)).toEqual([]);
  });

  test('none comes twice in a run, and a fifth run still shows new ones', () => {
    for (let first = 0; first < 200; first += 5) {
      const [fifth = [], ...earlier] = [0, 1, 2, 3, 4].map((run) => roomsOfRun(first + run));
      expect(new Set(fifth).size).toBe(fifth.length);
      expect(fifth.filter((name) => !earlier.flat().includes(name))).not.toEqual([]);
    }
  });
});

test('a seed deals the same run again, and another seed another', () => {
  expect(dealRun(1, 0)).toEqual(dealRun(1, 0));
  expect(dealRun(2, 0).ways[0]).not.toEqual(dealRun(1, 0).ways[0]);
});

test.each(SEEDS)('seed %i deals five sectors and a boss, with a real choice and no fault', (seed) => {
  const plan = dealRun(seed, 0);
  expect(levelSchema.parse(levelOf(plan)).expedition?.ways.map(({ length }) => length)).toEqual([1, 2, 2, 2, 2, 2]);
  for (const [one, other] of plan.ways.slice(1, -1)) expect(one?.goal).not.toBe(other?.goal);
  for (const { goal, level, track } of [...plan.ways, ...dealLoneSector(seed).ways].flat()) {
    expect(findFaults(level)).toEqual([]);
    expect(tagged(level, Tag.Relic)).toHaveLength(goal === 'boss' ? 0 : 1);
    expect(tagged(level, Tag.Quarry)).toHaveLength(goal === 'hunt' ? 3 : 0);
    if (goal === 'escort') expect(track?.at(-1)?.x).toBe((tagged(level, Tag.WayOut)[0]?.x ?? 0) - 1);
  }
});
