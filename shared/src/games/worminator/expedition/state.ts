import type { ActorId } from '../tables/actors.ts';
import type { Traits, UpgradeId } from './upgrades.ts';

/** One hero's part of an expedition. It stays with their seat while they are away. */
export interface Build {
  /** In the order gained. Each may come more than once. */
  upgrades: UpgradeId[];
  /** The sum of the upgrades' traits. */
  traits: Partial<Traits>;
  /** How many of the upgrades were picked. The rest were found, or given at the start. */
  picks: number;
  /** What they are choosing between. Empty if they are owed no pick. */
  offer: UpgradeId[];
  /** The card that they are on, in an offer or a vote. */
  cursor: number;
  /** Since they were shown their first offer, and since they last confirmed a choice. */
  choosingTicks: number;
  settledTicks: number;
  /** An index into the choices of a rest, or `NO_VOTE`. */
  vote: number;
  /** Left until each of these works again. */
  bubbleTicks: number;
  flakTicks: number;
  cannonTicks: number;
  arcTicks: number;
  fanTicks: number;
  /** Hundredths of a tick that a faster trigger has gained. */
  haste: number;
  airJumpsUsed: number;
  secondWindsUsed: number;
}

export const NO_VOTE = -1;

export type Cause = ActorId | 'flood' | 'terrain';

/** The team's part. Bots rehearse on a state that shares it, so nothing in a hero's or a shot's step may change it. */
export interface Journey {
  /** The way taken at each depth so far. The last is the sector in play. */
  route: number[];
  /** How long each sector that is over took. */
  sectorTicks: number[];
  /** Hundredths of a tick of danger's clock, which runs faster for a larger team. */
  dangerClock: number;
  /** Left of the rest between two sectors. Null in a sector. */
  restTicks: number | null;
  /** How far the flood has come, or the blimp along its track, in subpixels. */
  advance: number;
  hasRelic: boolean;
  /** What felled the last hero to fall. */
  cause: Cause | null;
}
