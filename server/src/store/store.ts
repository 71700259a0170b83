import type { Sequel } from '#shared/engine/game.ts';
import type { Replay } from '#shared/engine/replay.ts';
import type { BoardEntry, BoardInfo, BoardPage, Player, Progress } from '#shared/protocol/api.ts';

/** A finished match, as the server worked it out. */
export interface MatchRecord {
  /** Saving the same id twice stores it once. It is also the replay's id. */
  id: string;
  endedAt: Date;
  replay: Replay;
  /** The people who played, bots left out. */
  seats: { seat: number; playerId: string; score: number; place: number; hasQuit: boolean }[];
  /** In a daily mode, the board's id is the game's own: the store files the run under `day`. */
  runs: { boardId: string; playerIds: string[]; value: number }[];
  /** In a daily mode, the UTC day that it was dealt for: `2027-01-31`. */
  day: string | null;
  /** The goal was reached, so the level counts as cleared for all who stayed. */
  finished: boolean;
  /** Where those who stayed can continue from. */
  sequel: Sequel | null;
  /** Strangers could join the party. */
  isPublic: boolean;
}

/** Where a run left its player or team on a board. */
export interface Standing {
  boardId: string;
  playerIds: string[];
  value: number;
  /** The rank of their best run, which may be an earlier one. */
  rank: number;
  isPersonalBest: boolean;
  /** How far their best is behind the next better value. Null for the leader. */
  gap: number | null;
}

export interface PartyRecord {
  code: string;
  hostId: string;
  /** The game that the party was made for. */
  game: string;
  isLocked: boolean;
  /** Ids of the players who may not come back. */
  kicked: string[];
}

export interface Daily {
  game: string;
  mode: string;
  levelId: string;
  day: string;
}

/** Everything the server keeps. */
export interface Store {
  players: {
    /** The token goes in the cookie; only its hash is stored. */
    createGuest(name: string): Promise<{ player: Player; token: string }>;
    findByToken(token: string): Promise<Player | null>;
    rename(id: string, name: string): Promise<Player>;
  };
  parties: {
    /** False if the code is taken. */
    create(party: PartyRecord): Promise<boolean>;
    /** Null if there is no such party, or it has expired. Opening a party puts its expiry off. */
    open(code: string): Promise<PartyRecord | null>;
    update(party: PartyRecord): Promise<void>;
  };
  dailies: {
    /** Random, the same for all who ask, and known only to the server. */
    seed(daily: Daily): Promise<string>;
    /** False if this player has had their try. */
    spendTry(daily: Daily, playerId: string): Promise<boolean>;
  };
  progress: {
    /** Saving a match moves it on. */
    find(playerId: string, game: string): Promise<Progress>;
  };
  matches: {
    /**
     * Settles once the match is in the database. While the database is down the match waits in a file, also through
     * a restart, and `onWaiting` is called.
     */
    save(match: MatchRecord, onWaiting: () => void): Promise<Standing[]>;
    /** Throws a `Refusal` while the replay is sealed. */
    findReplay(id: string): Promise<Replay | null>;
  };
  boards: {
    list(): Promise<(BoardInfo & { leader: BoardEntry | null })[]>;
    /** Null if there is no such board. */
    page(id: string, query: { limit: number; after?: string }): Promise<BoardPage | null>;
  };
  isHealthy(): Promise<boolean>;
  close(): Promise<void>;
}
