import { describe, expect, test } from 'vitest';
import type { Level, ObjectId, Trigger } from '../level/format.ts';
import { destinationsOf, isActorId } from '../stage.ts';
import { ACTOR_IDS, ACTORS, isKillable } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { PICKUPS, WORD } from '../tables/pickups.ts';
import { idsOf } from '../tables/table.ts';
import { TILES } from '../tables/tiles.ts';
import { BUILT_INS, builtInLevel, CAMPAIGN_IDS, EPISODES } from './catalogue.ts';

const LEVELS = new Map(CAMPAIGN_IDS.map((id) => [id, builtInLevel(id)]));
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

test('the weapons come in the order of the original game', () => {
  const mainRoute = EPISODES.flatMap(({ levels }) => levels.filter(({ isSecret }) => !isSecret));
  const debutOf = (kind: ObjectId) => mainRoute.findIndex(({ id }) => kindsIn(levelOf(id)).includes(kind));
  const order: ObjectId[][] = [
    ['minigun', 'shotgun', 'rocketLauncher', 'flamethrower'],
    ['laser', 'mortarCannon', 'minelayer', 'bfg', 'microNuke'],
    ['starduster'],
    ['chainsaw'],
    ['explosiveShellsSmall', 'walkingMinesSmall'],
    ['railgun'],
  ];
  let latest = -1;
  for (const debuts of order.map((kinds) => kinds.map(debutOf))) {
    expect(Math.min(...debuts)).toBeGreaterThan(latest);
    latest = Math.max(...debuts);
  }
});

test('no room is used twice, even mirrored or furnished afresh', () => {
  const shapes = BUILT_INS.filter(({ id }) => LEVELS.has(id))
    .flatMap(({ drawing }) => drawing.rooms)
    .map(({ rows }) => {
      const ground = rows.map((row) => row.replace(/[^#X=H]/g, '.'));
      const mirrored = ground.map((row) => [...row].reverse().join(''));
      return [ground.join('\n'), mirrored.join('\n')].sort()[0] ?? '';
    });
  // A room with no ground in it is only a backdrop.
  const rooms = shapes.filter((shape) => /[#X]/.test(shape));
  expect(rooms.filter((shape, index) => rooms.indexOf(shape) !== index)).toEqual([]);
});

test('triggers stage every kind of scripted event', () => {
  const staged = new Set(
    CAMPAIGN.flatMap(({ triggers }) => triggers.flatMap(({ actions }) => actions.map(({ type }) => type))),
  );
  const events = [
    'activate',
    'deactivate',
    'quake',
    'strike',
    'explode',
    'disarm',
    'say',
    'teleport',
    'lights',
    'finish',
  ];
  expect([...staged]).toEqual(expect.arrayContaining(events));
});

test("the factory's red key, if kept, opens the sewers' way to the secret level", () => {
  expect(kindsIn(levelOf('assembly-line'))).toEqual(expect.arrayContaining(['redKey', 'redDoor']));
  expect(levelOf('high-water').objects).toContainEqual(
    expect.objectContaining({ kind: 'redDoor', keyIsCarried: true }),
  );
  expect(destinationsOf(levelOf('high-water'))).toEqual(['wormgypt']);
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

function isPlate({ when, actions, repeats }: Trigger): boolean {
  return repeats === true && when[0]?.type === 'inside' && actions[0]?.type === 'activate';
}

/** It waits for levers, generators or kegs in several places. */
function isSharedJob({ objects }: Level, { when }: Trigger): boolean {
  const tags = when.flatMap((condition) => (condition.type === 'done' && !condition.not ? [condition.tag] : []));
  const goals = objects.filter(
    ({ kind, tag = '' }) => tags.includes(tag) && ['lever', 'generator', 'barrel'].includes(kind),
  );
  return goals.length > 1;
}

test.each(CAMPAIGN)('$name has something for two: a plate to hold, a job to share or a tank to escort', (level) => {
  const isForTwo = (trigger: Trigger) => isPlate(trigger) || isSharedJob(level, trigger);
  expect(level.triggers.some(isForTwo) || kindsIn(level).includes('tank')).toBe(true);
});

test.each(CAMPAIGN)('$name has a briefing, an ending, a secret and one of each letter', (level) => {
  const kinds = kindsIn(level);
  expect(level.briefing && level.ending).toBeTruthy();
  expect(kinds).toContain('secret');
  const letters = [...WORD].map((letter) => `letter${letter}`);
  expect(kinds.filter((kind) => letters.includes(kind)).sort()).toEqual(letters.sort());
});
