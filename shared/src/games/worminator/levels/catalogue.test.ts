import { describe, expect, test } from 'vitest';
import { rerun } from '../../../engine/recording.ts';
import { findFaults } from '../check/faults.ts';
import { levelSchema } from '../level/schema.ts';
import { rules } from '../rules.ts';
import { destinationsOf } from '../stage.ts';
import { BUILT_INS, builtInLevel, walkthroughOf } from './catalogue.ts';

const IDS = BUILT_INS.map(({ id }) => id);

test('ids and names are unique', () => {
  expect(new Set(IDS).size).toBe(IDS.length);
  expect(new Set(BUILT_INS.map(({ drawing }) => drawing.name)).size).toBe(IDS.length);
});

describe.each(IDS)('%s', (id) => {
  test('is a sound level file whose exits lead to levels that exist', () => {
    const level = builtInLevel(id);
    expect(levelSchema.parse(JSON.parse(JSON.stringify(level)))).toEqual(level);
    expect(findFaults(level)).toEqual([]);
    expect(IDS).toEqual(expect.arrayContaining(destinationsOf(level)));
  });

  test('is finished by its walkthrough (if not, `npm run walkthrough` records a new one)', () => {
    const recording = walkthroughOf(id);
    expect(recording && rerun(rules, recording)).toMatchObject({ finished: true, ticks: recording?.length });
  });
});
