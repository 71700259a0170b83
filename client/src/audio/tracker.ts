import { Instruments } from './instruments.ts';
import type { Note, Score } from './score.ts';

const LEAD_IN_SECONDS = 0.05;
const FADE_SECONDS = 0.1;

/** Their waves take some milliseconds to make, so each context's are made once. */
const bands = new WeakMap<BaseAudioContext, Instruments>();

/** Plays one score round and round, on the audio clock. */
export class Tracker {
  private readonly context: BaseAudioContext;
  private readonly score: Score;
  private readonly instruments: Instruments;
  private readonly fader: GainNode;
  private loopStartsAt: number;
  private nextNote = 0;

  constructor(output: AudioNode, score: Score) {
    this.context = output.context;
    this.score = score;
    this.instruments = bands.get(this.context) ?? new Instruments(this.context);
    bands.set(this.context, this.instruments);
    this.fader = new GainNode(this.context);
    this.fader.connect(output);
    this.loopStartsAt = this.context.currentTime + LEAD_IN_SECONDS;
  }

  scheduleUntil(time: number): void {
    while (this.scheduleOneBefore(time));
  }

  /** Says whether there was one. */
  scheduleOneBefore(time: number): boolean {
    const { notes, seconds } = this.score;
    const note = notes[this.nextNote] as Note;
    const at = this.loopStartsAt + note.at;
    if (at >= time) return false;
    // Notes that a stalled page has missed are dropped, not played in a heap.
    if (at >= this.context.currentTime) this.instruments.play(note, at, this.fader);
    this.nextNote = (this.nextNote + 1) % notes.length;
    if (this.nextNote === 0) this.loopStartsAt += seconds;
    return true;
  }

  fadeOut(): void {
    this.fader.gain.setTargetAtTime(0, this.context.currentTime, FADE_SECONDS);
  }
}
