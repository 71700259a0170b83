import type { ActionInput, AuthorityInput, Controls } from './input.ts';

/** The shapes that one game gives to the contract. */
export interface GameTypes {
  /** The level as stored and sent: JSON. */
  level: unknown;
  /** All that is worked out from the setup and never changes. Any data will do: it is not copied, hashed or sent. */
  stage: unknown;
  /** All that changes: objects, arrays, whole numbers, strings, booleans and null, with no shared references. */
  state: unknown;
  event: GameEvent;
  /** What one seat, or a watcher, may know. In a ticking game it may point into the stage and the state. */
  view: unknown;
}

/** Something to show or sound once. Its type and key name it, whichever tick a rollback moves it to. */
export interface GameEvent {
  type: string;
  /** Tells events of one type apart without using the time: the id of a box, or a seat's count of shots. */
  key: number;
}

/** 0 is a person; 1 to 3 are bots, weakest first. */
export type BotStrength = 0 | 1 | 2 | 3;

export interface Setup<Level = unknown> {
  game: string;
  mode: string;
  levelId: string;
  level: Level;
  /** A value for each of the mode's options. */
  options: Record<string, number>;
  /** Those who are there at the start. In a mode that `hasTeams`, teams are numbered from 0 with no gaps. */
  seats: { bot: BotStrength; team?: number; handicap?: number }[];
  /** What the players bring from the level before, as the game's `sequel` gave it. A standard start has none. */
  carry?: Carry;
}

/**
 * Named whole numbers, such as lives or ammunition. It is stored, so a name keeps its meaning for good. A name that
 * starts with a seat, as `1.shells` does, follows that seat's player: see carry.ts.
 */
export type Carry = Record<string, number>;

/** What a rule works on. */
export interface World<T extends GameTypes> {
  readonly stage: T['stage'];
  readonly state: T['state'];
  /** On the game's clock, from 0. */
  readonly now: number;
  emit(event: T['event']): void;
}

/** A moving thing, as far as drawing it smoothly goes. Distances are in the game's own units. */
export interface Body {
  /** A player's is their seat. Others start at `MAX_SEATS`, and name the same thing after a rollback. */
  id: number;
  x: number;
  y: number;
  /** The most it can move in one tick, along each axis. */
  topSpeedX: number;
  topSpeedY: number;
  /** Changes whenever it teleports or respawns, so that it is not drawn flying across the level. */
  warps: number;
}

export interface SeatResult {
  /** Higher is better. */
  score: number;
  /** From 1. Ties, and teammates, share a place. */
  place: number;
  /** In a mode that `hasTeams`. The rules choose it for a seat that joins after the deal. */
  team?: number;
  /** In a team, this player's own part of its score. */
  contribution?: number;
  /** How well they played by themselves, where their score less its handicap does not say. Twice as much is twice as good. */
  merit?: number;
  /** Which of the game's characters they played as, if not the first. */
  look?: number;
  /** Their own part had ended while others played on, so leaving then was not quitting. */
  isDone?: boolean;
  /** Keyed by the ids of the game's `stats`. One that does not apply is left out. */
  stats: Record<string, number>;
}

export interface Result {
  /** The goal was reached, as opposed to a time-out or a loss. */
  finished: boolean;
  seats: SeatResult[];
  /** How far along the level the players got, for rival squads to see. */
  milestones?: { passed: number; total: number };
  /** What the players leave with, for the game's `sequel` to read. */
  carry?: Carry;
}

/** What the rules of every game have, whatever their clock. */
interface CommonRules<T extends GameTypes> {
  load(setup: Setup<T['level']>): T['stage'];
  create(stage: T['stage'], seed: string): T['state'];
  /** A join may name any seat below `MAX_SEATS`, new or left. A time-out must end the match or move the deadline. */
  apply(world: World<T>, seat: number, input: ActionInput | AuthorityInput): void;
  /** When the authority is to send a time-out. Every match has one, so none runs for ever. */
  deadline(world: World<T>): number;
  /** A watcher's seat is null. */
  view(world: World<T>, seat: number | null): T['view'];
  /** Null until the match is over. It is asked after every step and input. */
  result(world: World<T>): Result | null;
  /** In a game whose stopwatch waits for the player: when it started, or null if it has yet to. Ghosts keep to it. */
  timedFrom?(view: T['view']): number | null;
}

/** One seat's guess at the present, which rests on the others keeping to what they last held. */
export interface Prediction<T extends GameTypes> {
  readonly seat: number;
  readonly predicted: World<T>;
  /** Where the guess started from. It must not be changed. */
  readonly confirmed: World<T>;
  /** The contested events between the two, oldest first. */
  readonly contested: readonly T['event'][];
}

/** Says what a prediction may not show yet, so that nothing is celebrated and then taken back. It never affects play. */
export interface Contests<T extends GameTypes> {
  /** Whether another player's input, not yet heard of, could undo an event that the prediction is now emitting. */
  isContested(prediction: Prediction<T>, event: T['event']): boolean;
  /** Puts the confirmed outcome back wherever the predicted one is contested, in a copy that is only drawn. */
  withhold(prediction: Prediction<T>): void;
}

/** Rules that step 60 times a second. Every client holds the whole state, and predicts by running them. */
export interface TickRules<T extends GameTypes = GameTypes> extends CommonRules<T> {
  clock: 'ticks';
  /** Runs one tick, given the controls of all `MAX_SEATS` seats. */
  step(world: World<T>, controls: readonly Readonly<Controls>[]): void;
  /** Everything that moves. */
  bodies(world: World<T>): Body[];
  /** Without this, all that is predicted is shown at once. */
  contests?: Contests<T>;
}

/** Rules that move only when an input arrives. The state may hold secrets, since a client is sent only its view. */
export interface ActionRules<T extends GameTypes = GameTypes> extends CommonRules<T> {
  clock: 'milliseconds';
  /**
   * Changes a view as an action will, as far as that view can tell. A screen with several seats has only its first
   * seat's view, so `seat` says which of them acted.
   */
  predict(view: T['view'], action: ActionInput, now: number, seat?: number): void;
}

/** A game's rules: a pure, deterministic function of a setup, a seed and inputs. They change the state in place. */
export type Rules<T extends GameTypes = GameTypes> = TickRules<T> | ActionRules<T>;
