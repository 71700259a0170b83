// A party as plain data. The other files of this folder are functions over it.
import type { Game, Selection } from '#shared/engine/game.ts';
import type { BotStrength, Carry } from '#shared/engine/rules.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import type { ChatMessage, Outcome } from '#shared/protocol/news.ts';
import type { Phase, Role } from '#shared/protocol/party-state.ts';
import type { Checkpoint } from '#shared/protocol/progress.ts';
import type { Crown } from '../../store/history/crown.ts';
import type { HistoryUpdate } from '../../store/history/write.ts';
import type { Contest, Handicaps, PartyRecord } from '../../store/parties.ts';
import type { Store } from '../../store/store.ts';
import type { Link, PlayServices, Round } from '../play/contract.ts';

/** All that a party needs from the rest of the server. */
export interface PartyServices extends PlayServices {
  games: readonly Game[];
  store: Pick<
    Store,
    | 'parties'
    | 'partyHistory'
    | 'dailies'
    | 'progress'
    | 'standings'
    | 'matches'
    | 'levels'
    | 'signIns'
    | 'policy'
    | 'workers'
  >;
}

/** A link, with what its socket knows. */
export interface MemberLink extends Link {
  /** It names the sign-in that the link was opened under. */
  readonly tokenHash: string;
  /** When the client last sent anything, on the server's clock. Even a hidden tab sends pings. */
  readonly heardAt: number;
  readonly roundTripMs: number;
}

/** A signed-in player, as the API vouches for them. */
export interface Identity {
  id: string;
  name: string;
  outfit?: string;
  /** The ids of the guests that they were before they signed in to this account. */
  formerIds: readonly string[];
}

/**
 * A person, a sharer or a bot in a party. A person stays one when their socket goes, and takes up where they were. A
 * sharer is a friend who plays at a person's screen, with no account and no link of their own.
 */
export interface Member {
  /** A person's is their player id, which changes if they sign in to an account. */
  id: string;
  /** The id that they came with, by which a round knows their seat. */
  readonly entrantId: string;
  /** The name that they have everywhere. `name` adds a number to it if another member has it too. */
  ownName: string;
  /** What they wear. Only a person has anything. */
  outfit: string;
  name: string;
  role: Role;
  /** Which colour and shape is theirs, or -1. Only players have one. */
  badge: number;
  /** The badge that they get whenever it is free, or -1. */
  favouriteBadge: number;
  readonly bot: BotStrength;
  /** For a sharer, the person whose screen they play at. */
  readonly sharesWith: Member | null;
  /** Which of that screen's players they are. Its person is 0. */
  readonly slot: number;
  /** The team that the host has put them in, or -1. A sharer goes by their person's. */
  team: number;
  /** A watcher that shows the party to a room, and that nobody may be there to work. */
  isBigScreen: boolean;
  /** It is null for a bot and a sharer, and while a person is disconnected. */
  link: MemberLink | null;
  heardAt: number;
  isAway: boolean;
  pingMs: number;
  isReady: boolean;
  /** The game that they want next. An empty vote is for more of the same. */
  vote: string;
  /** The host has removed them, and they go once their match is over. */
  isBeingRemoved: boolean;
  hasSpentTry: boolean;
  /** What `hasSpentTry` was last asked of the store for. */
  tryCheckedFor: string;
  /** The games whose card of goal and controls they have been shown. */
  briefedGames: string[];
  /** When their latest lines of chat were said. */
  saidAt: number[];
  /** What their present link has last been sent. */
  told: { outcome?: Outcome | null; contest?: Contest | null };
}

/** The checkpoint that a party stands at. Each of its players has their own copy in the store, under the same id. */
export interface PartyRun extends Pick<Checkpoint, 'id' | 'mode' | 'levelId' | 'options'> {
  /** The own carry of those members for whom the party knows it, by id. */
  carries: Record<string, Carry>;
}

/** What the host has asked of the next Cup. */
export interface CupWishes {
  /** 0 is no Cup. */
  rounds: number;
  /** Empty until the host ticks or unticks one. */
  events: readonly string[];
  isLastPicking: boolean;
}

/** What a party plays next: the host's pick, the next level of a run, or the next round of a series or a Cup. */
export interface Programme {
  readonly games: readonly Game[];
  /** The drafts and published levels that have been brought, oldest first. They last as long as the room. */
  customLevels: CustomLevel[];
  selection: Selection;
  /** The run that the party last stood in, for each game. */
  runs: Record<string, PartyRun>;
  /** Where the last round leads, until the party moves on to it. */
  nextRun: PartyRun | null;
  /** The last selection of each game, so that a party which comes back to one finds it as they left it. */
  remembered: Record<string, Selection>;
  /** The games whose level the host has picked. In the others it follows the party's size. */
  hasPickedLevel: Record<string, boolean>;
  /** The last selection of each event, for a Cup that plays several of one game. */
  rememberedEvents: Record<string, Selection>;
  /** It is replaced, never changed in place. */
  cup: CupWishes;
  /** How many teams or squads the host has asked for, by game. */
  teamCounts: Record<string, number>;
  /** A series or a Cup that is not decided yet. It is replaced, never changed in place. */
  contest: Contest | null;
}

/** What a room knows of its party's history, most of which only the store has. */
export interface History {
  crown: Crown | null;
  /** The address of the last Cup that was decided in this room. */
  cupId: string;
  /** The ids of the people whom this room has made members. */
  enrolled: Set<string>;
  /** Oldest first. */
  unwritten: HistoryUpdate[];
  /** On the server's clock: no write starts before this. It is infinite while one is under way. */
  writesAt: number;
  /** It counts the writes that are done. */
  version: number;
}

export interface Party {
  readonly services: PartyServices;
  readonly code: string;
  readonly openedAt: number;
  /** It gets bots, and starts by itself. */
  readonly isQuickPlay: boolean;
  name: string | null;
  hostId: string;
  /** The name to list the party under until its host has connected. */
  readonly founderName: string;
  /** It is listed, and quick play sends strangers to it. */
  isPublic: boolean;
  isLocked: boolean;
  /** The ids of the players who may not come back. */
  kicked: string[];
  /** The ids of the players who may still enter while it is locked. */
  regulars: string[];
  /** In order of arrival. */
  members: Member[];
  /** It numbers the bots, so that no id is used twice. */
  botsAdded: number;
  chat: ChatMessage[];
  readonly programme: Programme;
  /** It is replaced, never changed in place. */
  handicaps: Handicaps;
  readonly history: History;
  /** On the server's clock: when the next round starts, ready or not. It is 0 if no start is on its way. */
  readyBy: number;
  /** It stays through the results, which lie over its last frame. */
  round: Round | null;
  /** It is replaced, never changed in place. */
  outcome: Outcome | null;
  /** What was last handed to the store. */
  record: PartyRecord;
  /** It settles once all writes so far are done: the party's record, and the results of rounds that were stopped. */
  writing: Promise<unknown>;
}

export function phaseOf({ round, outcome }: Party): Phase {
  if (!round) return 'lobby';
  if (outcome) return 'results';
  return round.isUnderWay ? 'playing' : 'loading';
}

export function isBetweenRounds({ round, outcome }: Party): boolean {
  return !round || outcome !== null;
}

/** What each command does. A handler may throw a `Refusal`, which the sender is shown. */
export type CommandTable<Commands extends { type: string }> = {
  [Type in Commands['type']]: (party: Party, sender: Member, command: Extract<Commands, { type: Type }>) => unknown;
};
