import type { Sequel } from '#shared/engine/game.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { Claim } from '#shared/trophies/trophies.ts';

/** A finished match, as the server worked it out. */
export interface MatchRecord {
  /** Saving the same id twice stores it once. It is also the replay's id. */
  id: string;
  endedAt: Date;
  replay: Replay;
  /** The people who played. Bots and sharers are left out. */
  seats: {
    seat: number;
    playerId: string;
    score: number;
    place: number;
    hasQuit: boolean;
    isLatecomer?: boolean;
    /** Friends played at this player's screen too. */
    isShared?: boolean;
    /** It counts only on a built-in level, since one that a player made can be rigged. */
    claim?: Claim;
  }[];
  /** In a daily mode, the board's id is the game's own: the store files the run under `day`. */
  runs: { boardId: string; playerIds: string[]; value: number; doubt?: string }[];
  /** In a daily mode, the UTC day that it was dealt for: `2027-01-31`. */
  day: string | null;
  /** The goal was reached, so the level counts as cleared for all who stayed. */
  finished: boolean;
  /** Where those who stayed can continue from. */
  sequel: Sequel | null;
  /** The checkpoint that the match was played from, if any, and the one that its sequel is to be kept as. */
  checkpointIds?: { from: string | null; to: string };
  /** Strangers could join the party. */
  isPublic: boolean;
}
