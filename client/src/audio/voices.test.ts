import { expect, test } from 'vitest';
import { VOICE_LIMITS, voiceToSteal } from './voices.ts';

const strangers = (count: number) => Array.from({ length: count }, () => ({ effect: [[1]] }));

test("an effect's fourth voice stops its first", () => {
  const effect = [[1]];
  const voices = [...strangers(1), { effect }, { effect }];
  expect(voiceToSteal(voices, effect)).toBeUndefined();
  expect(voiceToSteal([...voices, { effect }], effect)).toBe(voices[1]);
});

test('a seventeenth voice stops the oldest of all', () => {
  const voices = strangers(VOICE_LIMITS.inAll);
  expect(voiceToSteal(voices.slice(1), [[1]])).toBeUndefined();
  expect(voiceToSteal(voices, [[1]])).toBe(voices[0]);
});
