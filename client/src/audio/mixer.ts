import type { ZZFX } from 'zzfx';
import { clamp } from '#shared/engine/fixed.ts';
import { SEMITONES_PER_OCTAVE } from './score.ts';
import { type Effect, type Voicing, WAIT_COLUMN } from './sound.ts';
import { voiceToSteal } from './voices.ts';

/** Where a voice gets its volume and its side. Making the nodes is half the cost of a sound, so they are used again. */
interface Strip {
  fader: GainNode;
  panner: StereoPannerNode;
  freeAt: number;
}

interface Voice {
  effect: Effect;
  fader: GainNode;
  endsAt: number;
}

const COMPRESSOR: DynamicsCompressorOptions = { threshold: -12, knee: 6, ratio: 16, attack: 0.001, release: 0.15 };
/** The compressor adds gain of its own; this keeps a full pile of voices under -1 dBFS. */
const OUTPUT_GAIN = 0.75;
const PITCH_SPREAD = 0.05;
/** Long enough that a cut-off voice, or a moved slider, does not click. */
const SMOOTHING_SECONDS = 0.008;
/** The audio thread runs ahead of `currentTime`, so a sound starts and ends a little after it is due. */
const LATEST_START_SECONDS = 0.1;

/** The whole audio graph. It runs on any context, so an offline one renders just what the speakers would play. */
export class Mixer {
  /** Where a tracker plugs in. */
  readonly music: GainNode;
  private readonly effects: GainNode;
  private readonly context: BaseAudioContext;
  private readonly synth: typeof ZZFX;
  private readonly buffers = new WeakMap<Effect, AudioBuffer>();
  private readonly strips: Strip[] = [];
  private voices: Voice[] = [];

  constructor(context: BaseAudioContext, synth: typeof ZZFX) {
    this.context = context;
    this.synth = synth;
    this.music = new GainNode(context);
    this.effects = new GainNode(context);
    const compressor = new DynamicsCompressorNode(context, COMPRESSOR);
    this.music.connect(compressor);
    this.effects.connect(compressor);
    compressor.connect(new GainNode(context, { gain: OUTPUT_GAIN })).connect(context.destination);
  }

  /** From 0 to 1. It is squared, so that the middle of a slider sounds about half as loud. */
  setVolume(bus: 'effects' | 'music', volume: number): void {
    this[bus].gain.setTargetAtTime(volume ** 2, this.context.currentTime, SMOOTHING_SECONDS);
  }

  play(effect: Effect, { pan = 0, volume = 1, semitones }: Voicing = {}, at = this.context.currentTime): void {
    if (volume <= 0) return;
    const stolen = voiceToSteal(
      this.voices.filter(({ endsAt }) => endsAt > at),
      effect,
    );
    stolen?.fader.gain.setTargetAtTime(0, at, SMOOTHING_SECONDS);
    this.voices = this.voices.filter((voice) => voice !== stolen && voice.endsAt > at);

    const buffer = this.bufferOf(effect);
    const playbackRate =
      semitones === undefined ? 1 + (Math.random() * 2 - 1) * PITCH_SPREAD : 2 ** (semitones / SEMITONES_PER_OCTAVE);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    const endsAt = at + buffer.duration / playbackRate;
    const strip = this.strips.find(({ freeAt }) => freeAt <= at) ?? this.addStrip();
    const { fader, panner } = strip;
    strip.freeAt = endsAt + LATEST_START_SECONDS;
    fader.gain.setValueAtTime(Math.min(volume, 1), at);
    panner.pan.setValueAtTime(clamp(pan, -1, 1), at);
    source.connect(fader);
    source.start(at);
    this.voices.push({ effect, fader, endsAt });
  }

  /** Builds an effect the first time that it is asked for. */
  bufferOf(effect: Effect): AudioBuffer {
    const known = this.buffers.get(effect);
    if (known) return known;
    const { sampleRate } = this.synth;
    const layers = effect.map((layer) => ({
      start: Math.round((layer[WAIT_COLUMN] ?? 0) * sampleRate),
      // A row's own randomness is left out: it would detune the one buffer for good.
      samples: this.synth.buildSamples(layer[0] ?? 1, 0, ...layer.slice(2, WAIT_COLUMN)),
    }));
    const length = Math.max(1, ...layers.map(({ start, samples }) => start + samples.length));
    const buffer = this.context.createBuffer(1, length, sampleRate);
    const mix = buffer.getChannelData(0);
    for (const { start, samples } of layers) {
      for (let at = 0; at < samples.length; at++)
        mix[start + at] = (mix[start + at] as number) + (samples[at] as number);
    }
    this.buffers.set(effect, buffer);
    return buffer;
  }

  private addStrip(): Strip {
    const strip = { fader: new GainNode(this.context), panner: new StereoPannerNode(this.context), freeAt: 0 };
    strip.fader.connect(strip.panner).connect(this.effects);
    this.strips.push(strip);
    return strip;
  }
}
