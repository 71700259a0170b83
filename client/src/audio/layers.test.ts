import { expect, test, vi } from 'vitest';
import { PLUCK, phrase, tone } from './layers.ts';
import { type Layer, WAIT_COLUMN } from './sound.ts';

// ZzFX opens a context as it loads, and needs none to build samples.
vi.stubGlobal('AudioContext', class {});
const { ZZFX } = await import('zzfx');

/** From how often the wave rises through zero, over a twentieth of a second. */
function hertzAt(layer: Layer, seconds: number): number {
  const samples = ZZFX.buildSamples(...layer).slice(seconds * ZZFX.sampleRate, (seconds + 0.05) * ZZFX.sampleRate);
  return samples.filter((sample, index) => sample > 0 && (samples[index - 1] ?? 1) <= 0).length * 20;
}

test('a tone slides from one pitch to the other over its whole length', () => {
  const layer = tone({ wave: 'sine', volume: 1, hertz: 2000, toHertz: 1000, hold: 0.5, ring: 0.5 });
  expect([0, 0.475, 0.95].map((seconds) => Math.round(hertzAt(layer, seconds) / 100))).toEqual([20, 15, 10]);
});

test('a phrase plays its notes in tune, each at its step', () => {
  const layers = phrase(PLUCK, 0.25, 'A4 . A5');
  expect(layers.map((layer) => layer[WAIT_COLUMN])).toEqual([0, 0.5]);
  expect(layers.map((layer) => Math.round(hertzAt(layer, 0.01) / 110))).toEqual([4, 8]);
});

test('a filter takes off what lies beyond it', () => {
  const peakWith = (filter: number) =>
    Math.max(...ZZFX.buildSamples(...tone({ wave: 'sine', volume: 1, hertz: 3000, ring: 0.1, filter })));
  expect(peakWith(300)).toBeLessThan(peakWith(-300) / 10);
});
