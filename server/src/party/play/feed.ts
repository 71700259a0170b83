import type { Link, SentInput } from './contract.ts';

/** A client at a match, for as long as one seating lasts. */
export interface Follower {
  readonly link: Link;
  /** The seats that it steers. A watcher has none. */
  readonly seats: readonly number[];
}

/** Carries one match between its referee and its clients. Times are on the game's clock, with a fraction. */
export interface Feed {
  /** Sends the match as it stands, and from then on what changes. */
  follow(follower: Follower): void;
  drop(follower: Follower): void;
  /** `time` is below 0 before the start. */
  receive(follower: Follower, inputs: readonly SentInput[], time: number): void;
  /** A ticking game stops short once it no longer `hasTime`, and catches up later. */
  advanceTo(time: number, hasTime?: () => boolean): void;
}
