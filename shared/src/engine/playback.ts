import type { TimedInput } from './input.ts';
import { readInputs } from './input-codec.ts';
import { Match } from './match.ts';
import type { Recording } from './recording.ts';
import type { Rules } from './rules.ts';

/** Plays a recording forward, a little at a time. */
export class Playback {
  readonly match: Match;
  private readonly inputs: Iterator<TimedInput, undefined>;
  private readonly length: number;
  private next: TimedInput | undefined;

  constructor(rules: Rules, { setup, seed, inputs, length }: Recording) {
    this.match = Match.start(rules, setup, seed);
    this.inputs = readInputs(inputs);
    this.length = length;
    this.next = this.inputs.next().value;
  }

  /** Stops at the end of the recording, if that comes first. */
  advanceTo(time: number): void {
    const until = Math.min(time, this.length);
    this.match.play(this.inputsUpTo(until), until);
  }

  private *inputsUpTo(time: number): Generator<TimedInput> {
    while (this.next && this.next.at <= time) {
      yield this.next;
      this.next = this.inputs.next().value;
    }
  }
}
