import type { Operation } from 'fast-json-patch';
import type { Selection, Unit } from '../engine/game.ts';
import type { Snapshot } from '../engine/match.ts';
import type { Result, SeatResult, Setup } from '../engine/rules.ts';

/** Who sits in a seat. */
export interface Occupant {
  name: string;
  /** It stays with a player all evening, whichever seat they take. */
  badge: number;
  isBot: boolean;
  /** What they wear, if anything: see trophies/wardrobe.ts. */
  outfit?: string;
}

/** When a round's clock reads 0, and since when it has stood still, on the server's clock. */
export interface Timeline {
  /** Null while players are loading. */
  startsAt: number | null;
  pausedAt: number | null;
  /** The member who paused it, and who alone can resume it. */
  pausedBy: string | null;
}

/** One of the players at a client's screen. */
export interface LocalSeat extends Occupant {
  /** The member who opened the page is 0, and their sharers count from 1. */
  slot: number;
  /** Those who play one seat together all have the same. */
  seat: number;
}

/** The seats that a client steers. Its inputs name each by its position here. */
export function seatsOf(locals: readonly LocalSeat[]): number[] {
  return [...new Set(locals.map(({ seat }) => seat))];
}

/** Puts a client at a match, as a player or as a watcher. It answers with `follow`. */
export interface Seating {
  /** New for each seating, so that the server can tell which one a `follow` answers. */
  id: number;
  matchId: string;
  rulesId: string;
  /** The member's own. Null for a watcher. */
  seat: number | null;
  /** The member and their sharers, by slot. */
  locals: LocalSeat[];
  /** The level is packed by `packLevel`. It is null in a game whose level is a secret. */
  setup: Setup<Uint8Array | null>;
  /** How many matches the round has. */
  squads: number;
  /** Nobody else was in the party at the deal, so this player may pause and restart. */
  isSolo: boolean;
}

/** Where a run left its player or team on a board. */
export interface Ranking {
  /** The board it was filed on: an admin may have started a later season than the game names. */
  boardId: string;
  title: string;
  unit: Unit;
  playerIds: string[];
  value: number;
  /** Of their best run, which may be an earlier one. Null if it is kept off the board. */
  rank: number | null;
  unrankedBecause: string | null;
  isPersonalBest: boolean;
  /** How far their best is behind the next better value. Null for the leader. */
  gap: number | null;
}

/** What a match of a rated mode did to one person's rating. */
export type RatingChange = { playerId: string } & ({ before: number; after: number } | { unchangedBecause: string });

export interface ResultRow extends Occupant, SeatResult {
  /** A sharer's row has their own, not that of the member whose screen it is. */
  memberId: string;
  seat: number;
  handicap?: number;
  /** The sharers who played this seat together with that member. */
  partners?: (Occupant & { memberId: string })[];
}

/** How one match of a round stands. */
export interface MatchProgress {
  matchId: string;
  status: 'playing' | 'finished' | 'lost';
  /** The best seat's. */
  score: number;
  milestones: Result['milestones'] | null;
  /** In a game with secrets, points and the score tell only who is ahead. */
  seats: (Occupant & { points: number; isPlaying: boolean })[];
}

/** What a match earned one person on a course, or a feat that they did in it. */
export interface AwardNews {
  playerId: string;
  /** The id of the course or of the feat. */
  key: string;
  /** A feat's is 1. */
  tier: number;
  /** Their best before this match. */
  formerTier: number;
  /** What the medal was judged by. Null for a feat, and for a finish with help. */
  value: number | null;
}

/** What a match did to the boards and the ratings, as the store answers once it has the match. */
export interface MatchEffects {
  rankings: Ranking[];
  /** Empty unless the mode is rated. Whoever keeps off the boards is left out. */
  ratings: RatingChange[];
  awards: AwardNews[];
}

export interface MatchOutcome extends MatchEffects {
  /** Also its replay's id. */
  id: string;
  /** Which of the round's matches it was, from 0. */
  squad: number;
  finished: boolean;
  rows: ResultRow[];
  /** `waiting`: the database is down, and the result will be written when it is back. */
  storage: 'saving' | 'waiting' | 'saved' | 'failed';
}

/** Points that a round earned: for a place, for doing the most for a team, or again because it was the final. */
export interface Gain {
  reason: 'place' | 'best' | 'final';
  points: number;
}

export interface TallyRow extends Occupant {
  memberId: string;
  place: number;
  /** Wins, in a series. */
  points: number;
  /** In the last round, and what for. */
  gained: number;
  gains: Gain[];
}

/** How a series or a Cup stands. */
export interface Tally {
  kind: 'series' | 'cup';
  roundsPlayed: number;
  /** The wins that take a series, or the rounds in a Cup. */
  target: number;
  /** Best first. */
  rows: TallyRow[];
  /** Null once it is decided. */
  nextGame: string | null;
  /** Only in a Cup that is not decided. */
  nextMode?: string;
}

export interface Outcome {
  selection: Selection;
  /** One for each squad, the best first. */
  matches: MatchOutcome[];
  /** Everyone's place in the round, across its matches, by member id. A team or a squad shares one. */
  places: Record<string, number>;
  tally: Tally | null;
  /** The level that a rematch moves on to, in a mode whose levels follow one another. */
  nextLevelId: string | null;
  /** Why that level will earn no row, if it will not. */
  nextUnrankedBecause: string | null;
  /** The level was put down part of the way through, and a rematch goes on from there. */
  isSuspended?: boolean;
}

export interface ChatMessage {
  id: number;
  memberId: string;
  name: string;
  badge: number;
  text: string;
  /** The sender's own name for the line, by which it knows that the line has arrived. */
  key?: string;
}

/** All that the server says, apart from the lobby's state, pongs and the updates of ticking matches. */
export type News =
  | { type: 'chat'; messages: ChatMessage[]; isHistory: boolean }
  /** A line of this client's was not said. If it was only too soon, it may be sent again after `retryInMs`. */
  | { type: 'chatRefused'; key?: string; reason: string; retryInMs: number | null }
  /** A command was refused, or a round could not go on. */
  | { type: 'notice'; text: string }
  /** One of this screen's sharers was refused or removed, so their pad is free again. */
  | { type: 'sharerGone'; slot: number }
  | { type: 'seating'; seating: Seating; occupants: Occupant[] }
  | { type: 'occupants'; occupants: Occupant[] }
  | { type: 'timeline'; timeline: Timeline }
  /** `taken` counts the inputs that this client has sent since its seating, as far as the server has dealt with them. */
  | { type: 'keyframe'; snapshot: Snapshot; taken: number }
  | { type: 'view'; view: unknown; taken: number }
  | { type: 'viewPatch'; patch: Operation[]; taken: number }
  /** This client's match is over, though the round may go on. */
  | { type: 'matchOver' }
  /** It answers `fetchProgress`, with the round's matches in their order. */
  | { type: 'progress'; matches: MatchProgress[] }
  | { type: 'outcome'; outcome: Outcome }
  /** How an unfinished series or Cup stands. Null once there is none. */
  | { type: 'standings'; tally: Tally | null }
  /** Null while it would give a secret away. */
  | { type: 'replay'; file: Uint8Array | null };
