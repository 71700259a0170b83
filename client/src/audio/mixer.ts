import type { ZZFX } from 'zzfx';
import { SEMITONES_PER_OCTAVE } from './score.ts';
import type { Effect, Voicing } from './sound.ts';
import { voiceToSteal } from './voices.ts';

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

/** The whole audio graph. It runs on any context, so an offline one renders just what the speakers would play. */
export class Mixer {
  /** Where a tracker plugs in. */
  readonly music: GainNode;
  private readonly effects: GainNode;
  private readonly context: BaseAudioContext;
  private readonly synth: typeof ZZFX;
  private readonly buffers = new WeakMap<Effect, AudioBuffer>();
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
    const fader = new GainNode(this.context, { gain: Math.min(volume, 1) });
    const panner = new StereoPannerNode(this.context, { pan: Math.max(-1, Math.min(1, pan)) });
    source.connect(fader).connect(panner).connect(this.effects);
    source.start(at);
    this.voices.push({ effect, fader, endsAt: at + buffer.duration / playbackRate });
  }

  /** Builds an effect the first time that it is asked for. */
  bufferOf(effect: Effect): AudioBuffer {
    const known = this.buffers.get(effect);
    if (known) return known;
    // A row's own randomness is left out: it would detune the one buffer for good.
    const layers = effect.map(([volume = 1, , ...rest]) => this.synth.buildSamples(volume, 0, ...rest));
    const length = Math.max(1, ...layers.map((layer) => layer.length));
    const buffer = this.context.createBuffer(1, length, this.synth.sampleRate);
    const mix = buffer.getChannelData(0);
    for (const layer of layers) {
      for (let index = 0; index < layer.length; index++) mix[index] = (mix[index] as number) + (layer[index] as number);
    }
    this.buffers.set(effect, buffer);
    return buffer;
  }
}
