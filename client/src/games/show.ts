// What a game lends to a party's results: its characters, its awards, and a measure by which to find a round's best moment.
import type { GameTypes } from '#shared/engine/rules.ts';

/** An award that goes by one of the game's `stats`. A player who does not have that stat cannot earn it. */
export interface StatAccolade {
  title: string;
  stat: string;
  /** `most` and `least` are for a player who is alone in that. `some` is for anyone above zero, and `none` at zero. */
  goesTo: 'most' | 'least' | 'some' | 'none';
  /** What they did, in a few words, with `#` for their figure. */
  because: string;
}

export interface Show<T extends GameTypes = GameTypes> {
  /** A player's character, standing on the bottom edge. `look` is the one in their result. */
  portraitOf(badge: number, look?: number): HTMLCanvasElement;
  /** The most flattering first. */
  accolades: readonly StatAccolade[];
  /** The figure that sums up a player's round is the first of these stats that they have, with `#` for its value. */
  figures: readonly { stat: string; words: string }[];
  /** How well each seat is doing, in a watcher's view. The round's best moment is where one of them rises fastest. */
  progressOf(view: T['view']): number[];
}
