import type { Game, Selection } from '#shared/engine/game.ts';
import type { Log } from '../log.ts';
import type { Store } from '../store/store.ts';
import type { Strain } from './strain.ts';

export interface DealtLevel {
  level: unknown;
  /** Null in a game without ticks, whose level no client may see. */
  packed: Uint8Array | null;
}

/** All that a party needs from the rest of the server. */
export interface PartyServices {
  games: readonly Game[];
  store: Pick<Store, 'parties' | 'dailies' | 'progress' | 'matches'>;
  dealer: { deal(game: Game, selection: Selection, seed: string): Promise<DealtLevel> };
  /** One for the process, as its main thread is. */
  strain: Strain;
  /** The server's clock, in milliseconds. It never runs backwards. */
  now(): number;
  log: Pick<Log, 'error' | 'warn'>;
}
