// What a benchmark and its process of clients say to each other.
import type { Side } from './servers.ts';

export const PLAYERS_A_ROOM = 4;

export interface Course {
  levelId: string;
  /** The buttons to hold, by tick and seat. Without it, bots play as the match goes. */
  script?: number[][];
}

export interface Order {
  side: Side;
  url: string;
  game: string;
  /** Our rooms take these in turn. */
  courses: Course[];
  rooms: number;
}

export interface ClientSample {
  /** Connected, and in a match that is not over. */
  playing: number;
  /** Summed over the clients. */
  frames: number;
  keyChanges: number;
  /** Summed over our rooms. The peer's server counts its own. */
  ticks?: number;
  /** How many tiles or squares our players have entered that they had not been in before. */
  newCells?: number;
}
