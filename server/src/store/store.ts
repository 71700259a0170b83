import type { Replay } from '#shared/engine/replay.ts';
import type { BoardEntry, BoardInfo, BoardPage, Player } from '#shared/protocol/api.ts';

/** A finished match, as the server worked it out. */
export interface MatchRecord {
  /** Saving the same id twice stores it once. It is also the replay's id. */
  id: string;
  endedAt: Date;
  replay: Replay;
  /** The people who played, bots left out. */
  seats: { seat: number; playerId: string; score: number; place: number }[];
  runs: { boardId: string; playerIds: string[]; value: number }[];
}

/** Where a run left its player or team on a board. */
export interface Standing {
  boardId: string;
  playerIds: string[];
  value: number;
  /** The rank of their best run, which may be an earlier one. */
  rank: number;
  isPersonalBest: boolean;
}

export interface PartyRecord {
  code: string;
  hostId: string;
  /** The game that the party was made for. */
  game: string;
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
    setHost(code: string, hostId: string): Promise<void>;
  };
  matches: {
    /**
     * Settles once the match is in the database. While the database is down the match waits in a file, also through
     * a restart, and `onWaiting` is called.
     */
    save(match: MatchRecord, onWaiting: () => void): Promise<Standing[]>;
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
