import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findUnplainData } from '../../../engine/testing/plain-data.ts';
import { findFaults } from '../check/faults.ts';
import { builtInLevel } from '../levels/catalogue.ts';
import { ACTOR_IDS } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { idsOf } from '../tables/table.ts';
import { TILE_IDS, TILES } from '../tables/tiles.ts';
import { armedWith, levelOf, Playing, strip } from '../testing/play.ts';
import { levelSchema } from './schema.ts';

const sound = levelOf(strip('.@..E', 16));
const many = <Item>(length: number, item: Item) => Array.from({ length }, () => item);
const KINDS = [...ACTOR_IDS, ...idsOf(PICKUPS), ...idsOf(FIXTURES)];

test.each([
  [{ game: 'mango' }, 'This is not a Worminator level.'],
  [{ version: 2 }, 'This level is in a format that this release cannot read.'],
  [{ name: '  ' }, 'A level needs a name.'],
  [{ width: 257 }, "A level's width must be a whole number from 16 to 256."],
  [{ start: undefined }, 'A level needs a start.'],
  [{ start: { x: 16, y: 0 } }, 'The start is outside the level.'],
  [{ theme: 'moon' }, 'There is no theme "moon".'],
  [{ layers: { ...sound.layers, physics: ['é'] } }, 'The physics layer has an unknown symbol.'],
  [{ layers: { ...sound.layers, effects: ['d'.repeat(17)] } }, 'A layer is larger than the level.'],
  [{ objects: [{ kind: 'toString', x: 0, y: 0 }] }, 'There is no object "toString".'],
  [{ objects: [{ kind: 'dog', x: 20, y: 0 }] }, 'The dog at 20, 0 is outside the level.'],
  [{ objects: many(1001, null) }, 'A level may have at most 1000 objects.'],
  [{ objects: many(257, { kind: 'dog', x: 0, y: 0 }) }, 'A level may have at most 256 enemies, hazards and props.'],
  [{ objects: many(129, { kind: 'sign', x: 3, y: 2 }) }, 'More than 128 pickups and fixtures are crowded round 3, 2.'],
  [
    { triggers: Array.from({ length: 33 }, (_, flag) => ({ when: [], actions: [{ type: 'flag', flag: `${flag}` }] })) },
    'Triggers may set at most 32 flags.',
  ],
  [
    { triggers: many(33, { when: [], actions: [{ type: 'explode', tag: 'a' }] }) },
    'Triggers may have at most 32 blasts and teleports.',
  ],
  [
    { objects: many(3, { kind: 'zone', x: 0, y: 0, width: 256, height: 192 }) },
    'Doors, zones and patches may cover at most 100000 tiles in all.',
  ],
  [
    { objects: many(50, { kind: 'switch', x: 0, y: 0, tag: 'a', to: 'a' }) },
    'Switches and triggers may name at most 2000 objects in all.',
  ],
  [{ triggers: many(65, { when: [], actions: [] }) }, 'A level may have at most 64 triggers.'],
])('a level is refused in one sentence: %#', (change, message) => {
  expect(levelSchema.safeParse({ ...sound, ...change }).error?.issues[0]?.message).toBe(message);
});

test('any JSON in place of any field is accepted or refused, never thrown on', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(sound)), fc.jsonValue(), (field, value) => {
      expect(() => levelSchema.safeParse({ ...sound, [field]: value })).not.toThrow();
    }),
    { seed: 1 },
  );
});

test('any level that is accepted can be checked for faults and played, by a person and by a bot', () => {
  const tag = fc.constantFrom('a', 'b');
  const cell = { x: fc.nat(15), y: fc.nat(13) };
  const optional = {
    tag,
    to: tag,
    waits: fc.boolean(),
    width: fc.integer({ min: 1, max: 20 }),
    height: fc.integer({ min: 1, max: 20 }),
  };
  const object = fc.record(
    { kind: fc.constantFrom(...KINDS), ...cell, ...optional },
    { requiredKeys: ['kind', 'x', 'y'] },
  );
  const symbol = fc.oneof(
    { weight: 4, arbitrary: fc.constant('.') },
    fc.constantFrom(...TILE_IDS.map((id) => TILES[id].symbol)),
  );
  const physics = fc.array(fc.string({ unit: symbol, minLength: 16, maxLength: 16 }), { minLength: 13, maxLength: 13 });
  const action = fc.record({ type: fc.constantFrom('activate', 'deactivate', 'explode', 'teleport'), tag });
  const trigger = fc.record({
    when: fc.constant([]),
    actions: fc.array(action, { maxLength: 4 }),
    repeats: fc.boolean(),
  });
  const parts = {
    physics,
    objects: fc.array(object, { minLength: 15, maxLength: 30 }),
    triggers: fc.array(trigger, { maxLength: 3 }),
    start: fc.record(cell),
  };
  fc.assert(
    fc.property(fc.record(parts), ({ physics: drawn, ...rest }) => {
      const level = levelSchema.parse({
        ...sound,
        ...rest,
        layers: { ...sound.layers, physics: [...drawn, '#'.repeat(16)] },
      });
      findFaults(level);
      const game = new Playing(level, { seats: [0, 0], carry: armedWith('rocketLauncher') });
      game.press(['Right', 'Fire', 'Jump']).runBots([1], 40).wait(200);
      expect(findUnplainData(game.state)).toBeNull();
      expect(JSON.parse(JSON.stringify(game.state))).toEqual(game.state);
    }),
    { seed: 1, numRuns: 15, endOnFailure: true },
  );
});

test('the proving ground holds one of everything', () => {
  const kinds = builtInLevel('proving-ground').objects.map(({ kind }) => kind);
  expect(KINDS.filter((kind) => !kinds.includes(kind))).toEqual([]);
});
