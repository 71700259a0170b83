// All that the rest of the server knows of play: start a round from a plan, and get a handle that promises an outcome.
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import type { Game, Selection, Sequel } from '#shared/engine/game.ts';
import type { TimedInput } from '#shared/engine/input.ts';
import type { BotStrength, Carry } from '#shared/engine/rules.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { RoundCommand } from '#shared/protocol/commands.ts';
import type { MatchOutcome, News } from '#shared/protocol/news.ts';
import type { Dismissal } from '#shared/protocol/party-link.ts';
import type { Log } from '../../log.ts';
import type { Store } from '../../store/store.ts';
import type { CpuBudget } from './cpu-budget.ts';
import type { Dealer } from './dealer.ts';

/** An input as a client sends it. A client with several seats numbers them from 0, in the order of the match's. */
export interface SentInput extends StampedInput {
  seat: number;
}

/** The way to one client, and from it. */
export interface Link {
  tell(news: News): void;
  sendUpdate(bytes: Uint8Array): void;
  /** Passes on others' inputs before they count. A link of a process under load may leave them to the next update. */
  forward(inputs: readonly TimedInput[]): void;
  dismiss(code: Dismissal, reason: string): void;
  /** A round sets this to the client's match, so that inputs go straight there. While it is null they are dropped. */
  onInputs: ((inputs: readonly SentInput[]) => void) | null;
}

/** Someone who takes one seat: a person, a friend who shares their screen, or a bot. */
export interface Entrant {
  /** It is unique in the party and never changes, so it finds the entrant's seat again. */
  id: string;
  /** The member whose link steers the seat. */
  memberId: string;
  /** Only a sharer has one, from 1. Their `id` is then their id in the lobby too. */
  slot?: number;
  name: string;
  badge: number;
  outfit?: string;
  bot: BotStrength;
  /** It counts only at the deal. */
  handicap?: number;
  /** Only in the plan of a round whose mode has teams. */
  team?: number;
  /** The sharers who play this one seat together with its member. */
  partners?: readonly Entrant[];
}

/** Whether the entrant is a sharer, or plays their seat with sharers. */
export const isSharing = ({ slot, partners }: Entrant) => Boolean(slot || partners);

/** Those who play one match together. */
export interface Squad {
  entrants: readonly Entrant[];
  /** It may have to be read from the store. */
  carry: Promise<Carry | undefined>;
}

export interface RoundPlan {
  game: Game;
  selection: Selection;
  /** The level, if a player made it. */
  customLevel: CustomLevel | null;
  squads: readonly Squad[];
  /** The checkpoint that the round is played from, if any, and the id of the one that it may lead to. */
  checkpointIds: { from: string | null; to: string };
  countdownMs: number;
  /** Nobody else is in the party, so its one player may pause and restart. */
  isSolo: boolean;
  /** Strangers could join the party. */
  isPublic: boolean;
  /** The processor time of a custom level is charged to this, so that a restart clears no debt. */
  payer: object;
}

export function hasHandicappedEntrant({ squads }: RoundPlan): boolean {
  return squads.some(({ entrants }) => entrants.some(({ handicap }) => handicap));
}

/** Who is in the party just now. */
export interface Attendance {
  /** Everyone who wants a seat, connected or not. */
  entrants: readonly Entrant[];
  /** The connected members, watchers included, by id. */
  links: ReadonlyMap<string, Link>;
}

export type Receipt = Pick<MatchOutcome, 'storage' | 'rankings' | 'ratings'>;

/** Where a finished match leads. */
export interface ReachedCheckpoint extends Omit<Sequel, 'carry'> {
  id: string;
  /** By member id, sharers included. Whoever came after the deal is left out, as only the store knows all that they have. */
  carries: Record<string, Carry>;
}

/** A match that was played to its end. */
export interface PlayedMatch {
  outcome: MatchOutcome;
  checkpoint: ReachedCheckpoint | null;
  /** It settles once the result is safe: in the database or, while that is down, in a file. */
  safe: Promise<Receipt>;
  /** It settles once the result is in the database, or has failed. */
  stored: Promise<Receipt>;
}

/** One match, or several side by side on one clock. No method throws: a fault in a game rejects `outcome`. */
export interface Round {
  readonly plan: RoundPlan;
  /** Everyone has loaded, so the countdown or the play is on. */
  readonly isUnderWay: boolean;
  /** It is empty if everyone walked out, and rejects with a `Refusal` if the round cannot be played. */
  readonly outcome: Promise<PlayedMatch[]>;
  /** Everyone who has had a seat. */
  readonly entrants: readonly Entrant[];
  /** The ids of the people whose match is still on. */
  readonly stillPlaying: readonly string[];
  /** A person who came now would be given a seat at once, perhaps in place of a bot. */
  readonly hasSeatToSpare: boolean;
  /** Whether this member has the round to themselves. */
  isAlone(memberId: string): boolean;
  /** Brings seats and screens into line with the party. Call it after every coming and going. */
  attend(attendance: Attendance): void;
  obey(memberId: string, command: RoundCommand): void;
  /** Runs every match up to the present. */
  pulse(): void;
  /** Ends whatever is still on, and settles once every result is safe. */
  stop(): Promise<void>;
}

/** All that a round needs from the rest of the server. */
export interface PlayServices {
  store: Pick<Store, 'dailies' | 'levels' | 'matches' | 'workers'>;
  dealer: Dealer;
  /** There is one for the process, as there is one main thread. */
  cpuBudget: CpuBudget;
  /** The server's clock, in milliseconds. It never runs backwards. */
  now(): number;
  log: Pick<Log, 'error' | 'warn'>;
}
