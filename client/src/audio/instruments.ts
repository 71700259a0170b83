import type { Drum, Note, PitchedChannel } from './score.ts';

interface Pitched {
  /** The share of each cycle that a pulse is high. Without one, the wave is a triangle. */
  duty?: number;
  level: number;
  /** The share of its level that a held note settles to. */
  sustain: number;
}

/** Together they peak about 10 dB under an effect. */
const PITCHED: Record<PitchedChannel, Pitched> = {
  lead: { duty: 0.25, level: 0.017, sustain: 0.55 },
  harmony: { duty: 0.5, level: 0.008, sustain: 0.45 },
  bass: { level: 0.021, sustain: 0.75 },
};

/** A drum is a burst of filtered noise, or else a falling tone: noise that low is never twice equally loud. */
const DRUMS: Record<Drum, { filter?: BiquadFilterOptions; level: number; seconds: number }> = {
  k: { level: 0.032, seconds: 0.3 },
  s: { filter: { type: 'bandpass', frequency: 1900, Q: 0.7 }, level: 0.036, seconds: 0.18 },
  h: { filter: { type: 'highpass', frequency: 7500 }, level: 0.01, seconds: 0.06 },
};

const KICK = { fromHertz: 170, toHertz: 48, fallSeconds: 0.03 };
const ENVELOPE = { attackSeconds: 0.005, settleSeconds: 0.15, releaseSeconds: 0.04, silence: 0.0001 };
/** Few enough to take the edge off a pulse, which is heard for minutes on end. */
const HARMONICS = 14;
const NOISE_SECONDS = 0.25;

/** Sounds single notes. Each fades to nothing within its own length, so none clicks, nor does a loop's seam. */
export class Instruments {
  private readonly context: BaseAudioContext;
  private readonly pulses = new Map<number, PeriodicWave>();
  private readonly noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.noise = context.createBuffer(1, Math.ceil(NOISE_SECONDS * context.sampleRate), context.sampleRate);
    this.noise.copyToChannel(
      Float32Array.from({ length: this.noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }

  play(note: Note, at: number, output: AudioNode): void {
    const envelope = new GainNode(this.context, { gain: 0 });
    envelope.connect(output);
    envelope.gain.setValueAtTime(0, at);
    if (note.channel === 'drums') this.strike(note.drum, at, envelope);
    else this.hold(PITCHED[note.channel], note.hertz, at, note.seconds, envelope);
  }

  private strike(drum: Drum, at: number, envelope: GainNode): void {
    const { filter, level, seconds } = DRUMS[drum];
    const source = filter ? this.hiss(filter, envelope) : this.thump(at, envelope);
    envelope.gain.linearRampToValueAtTime(level, at + ENVELOPE.attackSeconds);
    envelope.gain.exponentialRampToValueAtTime(ENVELOPE.silence, at + seconds);
    source.start(at);
    source.stop(at + seconds);
  }

  private hiss(filter: BiquadFilterOptions, output: AudioNode): AudioScheduledSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer: this.noise });
    source.connect(new BiquadFilterNode(this.context, filter)).connect(output);
    return source;
  }

  private thump(at: number, output: AudioNode): AudioScheduledSourceNode {
    const source = new OscillatorNode(this.context, { frequency: KICK.fromHertz });
    source.frequency.setTargetAtTime(KICK.toHertz, at, KICK.fallSeconds);
    source.connect(output);
    return source;
  }

  private hold({ duty, level, sustain }: Pitched, frequency: number, at: number, seconds: number, envelope: GainNode) {
    const source = new OscillatorNode(this.context, { type: 'triangle', frequency });
    if (duty) source.setPeriodicWave(this.pulse(duty));
    source.connect(envelope);
    const release = Math.min(ENVELOPE.releaseSeconds, seconds / 2);
    envelope.gain.linearRampToValueAtTime(level, at + ENVELOPE.attackSeconds);
    envelope.gain.linearRampToValueAtTime(level * sustain, at + Math.min(ENVELOPE.settleSeconds, seconds - release));
    envelope.gain.setValueAtTime(level * sustain, at + seconds - release);
    envelope.gain.linearRampToValueAtTime(0, at + seconds);
    source.start(at);
    source.stop(at + seconds);
  }

  private pulse(duty: number): PeriodicWave {
    const wave = this.pulses.get(duty) ?? new PeriodicWave(this.context, { real: pulseHarmonics(duty) });
    this.pulses.set(duty, wave);
    return wave;
  }
}

function pulseHarmonics(duty: number): number[] {
  return Array.from({ length: HARMONICS }, (_, harmonic) => harmonic && Math.sin(Math.PI * harmonic * duty) / harmonic);
}
