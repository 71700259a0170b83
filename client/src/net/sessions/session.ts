import type { StampedInput } from '#shared/engine/due-inputs.ts';
import type { ActionInput, Controls } from '#shared/engine/input.ts';
import type { GameTypes } from '#shared/engine/rules.ts';
import type { News } from '#shared/protocol/news.ts';
import type { InputLead } from '../link/input-lead.ts';
import type { Point } from './pose.ts';

/** The part of a frame that comes from the match. */
export interface Moment<T extends GameTypes = GameTypes> {
  /** With this screen's own inputs already in it, but no outcome that another player could still undo. */
  view: T['view'];
  /** As the server last confirmed it: a little old, but never taken back. */
  confirmedView: T['view'];
  /** New since the last frame. None comes twice. A game without ticks has none, and compares views instead. */
  events: readonly T['event'][];
  /**
   * Newly predicted events that another player could still undo. They deserve a neutral cue at most, and come again in
   * `events` if they prove true. Only a seat in an online match has any.
   */
  guesses?: readonly T['event'][];
  /** Where to draw each of the rules' bodies, by id: between ticks, and with corrections smoothed. */
  positions: ReadonlyMap<number, Point>;
  /** On the game's clock, with a fraction. It stays at 0 through the countdown. */
  now: number;
}

export type ScreenControls = readonly (Controls | undefined)[];

/** A match as a screen sees it, whether it comes over the network, runs in this page or is played back. */
export interface Session {
  /** The first of the seats that this screen controls. Null for a watcher. */
  readonly seat: number | null;
  /**
   * Moves on to `localMs` and says what to draw, or null if there is nothing yet. `controls` are for this screen's seats in
   * turn, and a seat that is given none lets go of everything. `shownSeat` is the seat that a watcher follows.
   */
  advance(localMs: number, controls: ScreenControls, shownSeat: number): Moment | null;
  /** It is for the screen's first seat, unless it names another. */
  act(input: ActionInput, seat?: number): void;
}

/** What a session needs of its party. */
export interface Line {
  /** The round's time as of when something sent now arrives. Below 0 before the start. */
  elapsedMs(localMs: number): number;
  readonly lead: InputLead;
  sendInputs(inputs: readonly StampedInput[]): void;
  /** Asks for the whole match, or the whole view, once more. */
  askAgain(): void;
}

export type MatchNews = Extract<News, { taken: number }>;

/** A match that the server runs. */
export interface OnlineSession extends Session {
  hear(news: MatchNews): void;
  hearUpdate?(bytes: Uint8Array): void;
  hearForwarded?(bytes: Uint8Array): void;
}
