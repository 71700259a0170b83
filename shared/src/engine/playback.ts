import type { TimedInput } from './input.ts';
import type { Match } from './match.ts';
import type { Recording } from './recording.ts';
import type { RulesModule } from './rules-module.ts';
import { MS_PER_UNIT } from './time.ts';

/** A seek runs at most this much of the match again, once the stretch before it has been surveyed. */
const BOOKMARK_EVERY_MS = 10_000;
/** So a very long recording has them further apart, and takes no more memory. */
const MOST_BOOKMARKS = 400;

interface Position {
  match: Match;
  /** How many inputs it has had. */
  played: number;
}

/** Plays a recording, under the rules that made it, from any moment. */
export class Playback {
  readonly length: number;
  private readonly inputs: readonly TimedInput[];
  private readonly spacing: number;
  /** One at each multiple of `spacing`, as far as the survey has come. */
  private readonly bookmarks: Position[];
  private position: Position;

  constructor(module: RulesModule, { setup, seed, inputs, length }: Recording) {
    const match = module.start(setup, seed);
    this.length = length;
    this.inputs = [...module.readInputs(inputs)];
    this.spacing = Math.ceil(Math.max(BOOKMARK_EVERY_MS / MS_PER_UNIT[match.rules.clock], length / MOST_BOOKMARKS));
    this.bookmarks = [{ match, played: 0 }];
    this.position = this.copyBookmark(0);
  }

  /** A seek puts another in its place. */
  get match(): Match {
    return this.position.match;
  }

  /** A seek to any time before this is quick. */
  get surveyedUntil(): number {
    return this.bookmarks.length * this.spacing;
  }

  /** Stops at the end of the recording, if that comes first. */
  advanceTo(time: number): void {
    this.run(this.position, time);
  }

  seek(time: number): void {
    const index = Math.floor(Math.min(time, this.length) / this.spacing);
    while (this.bookmarks.length <= index) this.survey();
    this.position = this.copyBookmark(index);
    this.advanceTo(time);
  }

  /** Makes the next bookmark. False once there is none left to make. */
  survey(): boolean {
    const { bookmarks, spacing } = this;
    if (bookmarks.length * spacing > this.length) return false;
    const next = this.copyBookmark(bookmarks.length - 1);
    this.run(next, bookmarks.length * spacing);
    bookmarks.push(next);
    return true;
  }

  private copyBookmark(index: number): Position {
    const { match, played } = this.bookmarks[index] as Position;
    return { match: match.fork(), played };
  }

  private run(position: Position, time: number): void {
    const until = Math.min(time, this.length);
    const first = position.played;
    while ((this.inputs[position.played]?.at ?? Number.POSITIVE_INFINITY) <= until) position.played++;
    position.match.play(this.inputs.slice(first, position.played), until);
  }
}
