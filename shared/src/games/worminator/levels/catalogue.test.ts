import { describe, expect, test } from 'vitest';
import { rerun } from '../../../engine/recording.ts';
import { findById } from '../../../engine/selection.ts';
import { findFaults } from '../check/faults.ts';
import { levelSchema } from '../level/schema.ts';
import { recordingOf } from '../level/walkthrough.ts';
import { rules } from '../rules.ts';
import { destinationsOf } from '../stage.ts';
import { BUILT_INS, builtInLevel } from './catalogue.ts';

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

  // If this fails after a change to the level or the rules, `npm run walkthrough` records a new one.
  test("is finished by its walkthrough, even as somebody's file under another name", () => {
    const { walkthrough } = findById(BUILT_INS, id, 'level');
    const copy = levelSchema.parse({ ...builtInLevel(id), name: 'Mine' });
    const summary = walkthrough && rerun(rules, recordingOf(walkthrough, copy));
    expect(summary).toMatchObject({ finished: true, ticks: walkthrough?.ticks });
  });
});
