import { readInputs } from './input-codec.ts';
import { Match } from './match.ts';
import type { Rules, Setup } from './rules.ts';

/** All it takes to play a match again, given its rules. */
export interface Recording {
  setup: Setup;
  seed: string;
  /** As written by an `InputWriter`. */
  inputs: Uint8Array;
  /** On the game's clock. */
  length: number;
}

/** How a match stands, as the command prints it. */
export interface Summary {
  finished: boolean;
  /** Milliseconds, in a game without ticks. */
  ticks: number;
  hash: string;
  /** One for each seat; none if the match is not over. */
  scores: number[];
}

export function summarise(match: Match): Summary {
  const result = match.result();
  return {
    finished: result?.finished ?? false,
    ticks: match.endedAt ?? match.now,
    hash: match.hash().toString(16).padStart(8, '0'),
    scores: result?.seats.map((seat) => seat.score) ?? [],
  };
}

export function rerun(rules: Rules, { setup, seed, inputs, length }: Recording): Summary {
  const match = Match.start(rules, setup, seed);
  match.play(readInputs(inputs), length);
  return summarise(match);
}
