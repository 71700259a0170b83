import { describe, expect, test } from 'vitest';
import type { Level, ObjectId } from '../level/format.ts';
import { destinationsOf, isActorId } from '../stage.ts';
import { ACTOR_IDS, ACTORS, isKillable } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { PICKUPS, WORD } from '../tables/pickups.ts';
import { TILES } from '../tables/tiles.ts';
import { idsOf } from '../units.ts';
import { builtInLevel, EPISODES } from './catalogue.ts';

const ENTRIES = EPISODES.flatMap(({ levels }) => levels);
const LEVELS = new Map(['commissioning', ...ENTRIES.map(({ id }) => id)].map((id) => [id, builtInLevel(id)]));
const CAMPAIGN = [...LEVELS.values()];

const levelOf = (id: string) => LEVELS.get(id) as Level;
const kindsIn = ({ objects }: Level) => objects.map(({ kind }) => kind);
const actorsIn = (level: Level) => kindsIn(level).flatMap((kind) => (isActorId(kind) ? [ACTORS[kind]] : []));
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

function unused(kinds: readonly ObjectId[]): ObjectId[] {
  const used = new Set(CAMPAIGN.flatMap(kindsIn));
  return kinds.filter((kind) => !used.has(kind));
}

test('it is a tutorial and two episodes, each of eight levels and a secret one', () => {
  expect(CAMPAIGN).toHaveLength(19);
  for (const { levels } of EPISODES) {
    expect(levels).toHaveLength(9);
    expect(levels.filter(({ isSecret }) => isSecret)).toHaveLength(1);
  }
});

test('the median level has 10,000 tiles and 40 enemies to kill', () => {
  expect(median(CAMPAIGN.map(({ width, height }) => width * height))).toBeGreaterThanOrEqual(10_000);
  expect(median(CAMPAIGN.map((level) => actorsIn(level).filter(isKillable).length))).toBeGreaterThanOrEqual(40);
});

test('there are ten themes or more, and no two levels look and sound the same', () => {
  expect(new Set(CAMPAIGN.map(({ theme }) => theme)).size).toBeGreaterThanOrEqual(10);
  const moods = CAMPAIGN.map(({ theme, backdrop, weather, music }) => [theme, backdrop, weather, music].join());
  expect(new Set(moods).size).toBe(CAMPAIGN.length);
});

test('every weapon, enemy, prop and mechanism is used', () => {
  expect(unused(idsOf(PICKUPS).filter((kind) => PICKUPS[kind].gift.type === 'weapon'))).toEqual([]);
  expect(unused(ACTOR_IDS)).toEqual([]);
  expect(unused(idsOf(FIXTURES).filter((kind) => FIXTURES[kind].role !== 'scenery'))).toEqual([]);
});

test('every kind of ground that changes how a hero moves is used', () => {
  const drawn = new Set(CAMPAIGN.flatMap(({ layers }) => [...layers.physics.join('')]));
  const wanted = idsOf(TILES).filter((id) => {
    const { belt, iceGrip, launchHeight, damage, slope, isForTanks } = TILES[id];
    return belt || iceGrip || launchHeight || damage || (slope && !isForTanks);
  });
  expect(wanted.filter((id) => !drawn.has(TILES[id].symbol))).toEqual([]);
});

describe.each(EPISODES)('$title', ({ levels }) => {
  test('ends with a boss', () => {
    const last = levels.filter(({ isSecret }) => !isSecret).slice(-1);
    expect(last.flatMap(({ id }) => actorsIn(levelOf(id))).map(({ group }) => group)).toContain('boss');
  });

  test('has an exit to its secret level', () => {
    const named = levels.flatMap(({ id }) => destinationsOf(levelOf(id)));
    expect(named).toContain(levels.find(({ isSecret }) => isSecret)?.id);
  });
});

test.each(CAMPAIGN)('$name has a briefing, a secret and one of each letter', (level) => {
  const kinds = kindsIn(level);
  expect(level.briefing).toBeTruthy();
  expect(kinds).toContain('secret');
  const letters = [...WORD].map((letter) => `letter${letter}`);
  expect(kinds.filter((kind) => letters.includes(kind)).sort()).toEqual(letters.sort());
});
