import { expect, test } from 'vitest';
import { WEAPON_IDS, WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { readTune } from '../../../audio/score.ts';
import { arrange } from './arrange.ts';
import { soundOf, voicingAt } from './foley.ts';
import { TUNE_SCORES } from './tunes.ts';

const SIGHT = { left: 1000, top: 0, width: 640, height: 360 };

test.each(Object.entries(TUNE_SCORES))(
  '%s lasts 45 seconds or more, with a melody as long as its chords',
  (_, tune) => {
    expect(readTune(tune).seconds).toBeGreaterThanOrEqual(45);
    for (const { lead = '', bass = '' } of Object.values(tune.sections)) {
      const stepsByBar = (part: string) => part.split('|').map((bar) => bar.trim().split(/\s+/).length);
      expect(stepsByBar(lead)).toEqual(stepsByBar(bass));
    }
  },
);

test('an accompaniment follows its chords', () => {
  const { sections } = arrange(120, { bass: '1 8', harmony: '3 - 5', drums: 'k' }, ['Em C', 'E4'], ['F#', 'E4'], {});
  expect(sections.A).toMatchObject({ bass: 'E2 E3 | C3 C4', harmony: 'G3 - B3 | E4 - G4' });
});

test('each weapon, and each other kind of ammunition, has a sound of its own', () => {
  const modes = WEAPON_IDS.flatMap((weapon) =>
    (WEAPONS[weapon].alternate ? [false, true] : [false]).map((isAlternate) => ({ weapon, isAlternate })),
  );
  const sounds = modes.map((mode) =>
    JSON.stringify(soundOf({ type: 'fired', seat: 0, facing: 1, key: 0, x: 0, y: 0, ...mode }, 0)),
  );
  expect(new Set(sounds.filter(Boolean)).size).toBe(16);
});

test('a sound comes from its side of the screen, and fades beyond the edge', () => {
  expect(voicingAt(SIGHT, 1320, 100)).toEqual({ pan: 0, volume: 1 });
  expect(voicingAt(SIGHT, 1000, 100)).toEqual({ pan: -0.8, volume: 1 });
  expect(voicingAt(SIGHT, 1750, 100)).toEqual({ pan: 0.8, volume: 0.25 });
  expect(voicingAt(SIGHT, 1320, 900).volume).toBe(0);
});
