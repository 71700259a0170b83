// Runs in a browser. It plays sounds through the arcade's own mixer into memory, and measures what comes out.
import { ZZFX } from 'zzfx';
import { Mixer } from '#client/audio/mixer.ts';
import { readTune } from '#client/audio/score.ts';
import type { Effect, Tune } from '#client/audio/sound.ts';
import { Tracker } from '#client/audio/tracker.ts';
import { VOICE_LIMITS } from '#client/audio/voices.ts';
import { createRandom, randomBelow } from '#shared/engine/random.ts';

export interface Reading {
  name: string;
  /** In decibels below full scale. */
  peakDb: number;
}

export interface TuneReading extends Reading {
  seconds: number;
  /** Of any two seconds. */
  quietestPeakDb: number;
  /** The largest step between two samples where the loop joins, and anywhere before that. */
  seamJump: number;
  largestJump: number;
}

export interface Readings {
  effects: Reading[];
  tunes: TuneReading[];
  /** As many of the loudest effects as can sound at once, over music. */
  pileDb: number;
}

const SAMPLE_RATE = 24_000;
/** The compressor takes a moment to open. */
const WARM_UP_SECONDS = 0.3;
const EFFECT_SECONDS = 1.2;
const SEAM_SECONDS = 0.15;

// Drums and hisses are noise, and should be the same noise in every run.
const noise = createRandom('noise');
Math.random = () => randomBelow(noise, 2 ** 32) / 2 ** 32;

const peakOf = (samples: Float32Array) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
const peakDbOf = (samples: Float32Array) => Math.round(200 * Math.log10(peakOf(samples) || 1e-6)) / 10;
const jumpIn = (samples: Float32Array) =>
  peakOf(samples.subarray(1).map((sample, index) => sample - (samples[index] ?? 0)));
const between = (samples: Float32Array, from: number, to: number) =>
  samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);

async function render(seconds: number, effects: readonly Effect[], tune?: Tune): Promise<Float32Array> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const mixer = new Mixer(context, ZZFX);
  for (const effect of effects) mixer.play(effect, { semitones: 0 }, WARM_UP_SECONDS);
  const tracker = tune && new Tracker(mixer.music, readTune(tune));
  // A second at a time, as the speakers do: every note that waits its turn costs as much as one that sounds.
  for (let second = 0; tracker && second < seconds; second++) {
    context.suspend(second).then(() => {
      tracker.scheduleUntil(second + 1.1);
      return context.resume();
    });
  }
  return (await context.startRendering()).getChannelData(0);
}

async function measureTune(name: string, tune: Tune): Promise<TuneReading> {
  const { seconds } = readTune(tune);
  const samples = await render(seconds + 1, [], tune);
  const windows = Array.from({ length: Math.floor(seconds / 2) }, (_, index) =>
    between(samples, 2 * index, 2 * index + 2),
  );
  return {
    name,
    seconds,
    peakDb: peakDbOf(samples),
    quietestPeakDb: Math.min(...windows.map(peakDbOf)),
    seamJump: jumpIn(between(samples, seconds - SEAM_SECONDS, seconds + SEAM_SECONDS)),
    largestJump: jumpIn(between(samples, 0, seconds - SEAM_SECONDS)),
  };
}

const isEffect = (value: unknown): value is Effect =>
  Array.isArray(value) && value.length > 0 && value.every((row) => Array.isArray(row) && typeof row[0] === 'number');
const isTune = (value: unknown): value is Tune =>
  typeof value === 'object' && value !== null && 'beatsPerMinute' in value;

function* soundsIn(value: unknown, name: string): Generator<[string, Effect | Tune]> {
  if (isEffect(value) || isTune(value)) yield [name, value];
  else if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value)) yield* soundsIn(part, `${name}/${key}`);
  }
}

/** Finds every effect and tune that these modules export, at any depth. */
export async function measure(modules: Record<string, unknown>): Promise<Readings> {
  const effects: (Reading & { effect: Effect })[] = [];
  const tunes: (TuneReading & { tune: Tune })[] = [];
  const seen = new Set<unknown>();
  for (const [name, sound] of soundsIn(modules, '')) {
    if (seen.has(sound)) continue;
    seen.add(sound);
    if (isTune(sound)) tunes.push({ ...(await measureTune(name, sound)), tune: sound });
    else effects.push({ name, peakDb: peakDbOf(await render(EFFECT_SECONDS, [sound])), effect: sound });
  }
  const loudest = effects.toSorted((a, b) => b.peakDb - a.peakDb).map(({ effect }) => effect);
  const pile = loudest.flatMap((effect) => new Array(VOICE_LIMITS.perEffect).fill(effect)).slice(0, VOICE_LIMITS.inAll);
  return { effects, tunes, pileDb: peakDbOf(await render(EFFECT_SECONDS, pile, tunes[0]?.tune)) };
}
