import type { ZodType } from 'zod';
import type { HandicapKind } from './handicap.ts';
import type { PlayerInput } from './input.ts';
import type { Option } from './options.ts';
import type { BotStrength, Carry, GameTypes, Result, Rules, Setup } from './rules.ts';
import type { Workshop } from './workshop.ts';

export interface LevelInfo {
  id: string;
  name: string;
  /** In the game's cells or tiles. */
  width: number;
  height: number;
  maxPlayers: number;
  /** A heading to list it under, such as its episode. */
  group?: string;
  /** Shown in the lobby and while the level loads. */
  briefing?: string;
  /** Menus leave it out until the player has reached it. */
  isSecret?: boolean;
}

export interface Mode {
  id: string;
  title: string;
  /** One sentence that says how to win. */
  goal: string;
  /** Ids from the game's `levels`. The first is the default. */
  levels: string[];
  /** A party's default instead, by its number of players, from one. The last serves any larger party too. */
  usualLevels?: string[];
  options: Option[];
  /** A larger party plays several matches side by side. */
  maxSeats: number;
  /** Teammates share a result, and a latecomer takes a free seat at once. */
  isCooperative: boolean;
  /** Teams play against each other within one match, and each seat of its setup says which it is in. */
  hasTeams?: boolean;
  /** A screen can show only one seat's part of the game, so friends who share a screen play that seat together. */
  isOneSeatPerScreen?: boolean;
  /**
   * Everyone is dealt from one seed through a UTC day, and each day has its own boards. With `oneTry`, dealing spends
   * a player's try, and replays are sealed until the day ends.
   */
  daily?: 'oneTry' | 'anyTries';
  /** What the results say to a lone player or team that gets to the end, where that is not a level cleared. */
  endHeadline?: string;
  /** How its rules help a seat that has a handicap. Without it, no seat has one. */
  handicap?: HandicapKind;
  /** It is its game's usual round in a Cup, or is too long to be a round of one. */
  inCup?: 'usual' | 'never';
  /** Places in this mode move the players' ratings. */
  isRated?: boolean;
  /** For options that are each in range, but do not fit together. The lobby says so, and will not start. */
  whyUnplayable?(selection: Selection): string | null;
}

/** How a number reads: 1,250 or 12.345 s or 1.25 (stored as 1250) or yes. */
export type Unit = 'count' | 'milliseconds' | 'thousandths' | 'yesOrNo';

/** A column of the results screen. */
export interface Stat {
  id: string;
  title: string;
  unit: Unit;
}

export interface Board {
  /** Made by `defineBoard`. */
  id: string;
  game: string;
  mode: string;
  level: string;
  /** Raise it when a change of balance makes new scores unlike old ones. */
  season: number;
  title: string;
  best: 'highest' | 'lowest';
  unit: Unit;
  /** For a game with many boards, what players narrow them by: `{ team: 'Duo' }`. All its boards have the same keys. */
  facets?: Record<string, string>;
  /** What to pick to play for it, where that is not just its level with the mode's usual options. */
  start?: Partial<Pick<Selection, 'levelId' | 'options'>>;
}

/** A run that earns a row on a board, for one seat or for a team. */
export interface Run {
  boardId: string;
  seats: number[];
  /** A whole number that fits 32 bits. */
  value: number;
  /** Why it is too fast to believe, in one sentence. Such a run waits for an admin instead of being ranked. */
  doubt?: string;
}

/**
 * Asked every tick, or every `BOT_BEAT_MS` in a game without ticks. It sees the match only through `look`, which
 * gives its seat's view, and answers null to carry on as it is.
 */
export type Bot<View> = {
  // A method's type, like the rest of the contract, so that any one game passes for a `Game`.
  move(look: () => View, now: number): PlayerInput | null;
}['move'];

export interface BotRequest {
  seat: number;
  strength: Exclude<BotStrength, 0>;
  /** Tells nothing of the match's own seed. */
  seed: string;
}

/** What the host picks. */
export interface Selection {
  game: string;
  mode: string;
  levelId: string;
  options: Record<string, number>;
}

/** What a level is dealt for. `seats` is there whenever it is known who will play, and `carry` if they bring one. */
export type DealOrder = Selection & Partial<Pick<Setup, 'seats' | 'carry'>>;

/** The level that follows a finished one. */
export interface Sequel {
  levelId: string;
  carry: Carry;
  /** Those that the players changed during the level, and that stay changed. */
  options?: Selection['options'];
}

/** Something wrong with a level, in one sentence. `at` is the cell or tile to look at, if there is one. */
export interface LevelProblem {
  message: string;
  at: [x: number, y: number] | null;
}

/** What `tricade level check` prints for one level. */
export interface LevelReport {
  name: string;
  width: number;
  height: number;
  start: [x: number, y: number];
  enemies: number;
  /** Those of the enemies that a player can get at and kill. */
  killable: number;
  pickups: number;
  /** Null if the search gave up. */
  beatable: boolean | null;
  problems: LevelProblem[];
}

/** Everything about a game but its look and sound. Only `rules` decides what a replay does. */
export interface Game<T extends GameTypes = GameTypes> {
  id: string;
  title: string;
  /** One sentence for the home page. */
  tagline: string;
  rules: Rules<T>;
  /** Checks a level that comes from a file. Whatever passes must load and play without a throw. */
  levelSchema: ZodType<T['level']>;
  /** In play order. */
  levels: LevelInfo[];
  /** The first is the default. */
  modes: Mode[];
  stats: Stat[];
  boards: Board[];
  /** Looks the level up, or generates it. Throws a `Refusal` if it cannot be made. The server calls it in a worker. */
  deal(order: DealOrder, seed: string): T['level'];
  /** Searches a level that has passed `levelSchema` for whatever would spoil it. Its file names the `game`. */
  checkLevel?(level: T['level']): LevelReport;
  /** Without it, the game has no editor. */
  workshop?: Workshop<T['level']>;
  createBot(request: BotRequest): Bot<T['view']>;
  /** The rows that a result earns. The server leaves bots out of them. */
  runs(setup: Setup<T['level']>, result: Result): Run[];
  /** Why a match of this selection will earn no row, to tell the player beforehand. Null if it can earn one. */
  whyUnranked?(selection: Selection & Pick<Setup, 'carry'>): string | null;
  /** In a mode whose levels follow one another. The server keeps it as each player's checkpoint. */
  sequel?(setup: Setup<T['level']>, result: Result): Sequel | null;
}

/** `variant` tells apart the boards of one level, such as `time` and `score`. */
export function defineBoard({ variant, ...board }: Omit<Board, 'id'> & { variant?: string }): Board {
  const id = [board.game, board.mode, board.level, variant, `s${board.season}`].filter(Boolean).join('.');
  return { id, ...board };
}
