import type {
  ChatMessage,
  MatchProgress,
  News,
  Occupant,
  Outcome,
  Seating,
  Tally,
  Timeline,
} from '#shared/protocol/news.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';

const CHAT_KEPT = 100;

/** In every status but `closed`, the client keeps trying by itself. */
export type LinkStatus =
  | { kind: 'connecting' | 'connected' | 'reconnecting' | 'restarting' | 'blocked' }
  /** The code is a `Dismissal`, or the HTTP status of a refusal. */
  | { kind: 'closed'; code: number; reason: string };

export interface UnsaidLine {
  text: string;
  key: string;
}

/** All that a page knows of its party. */
export interface PartyKnowledge {
  status: LinkStatus;
  inviteLink: string;
  lobby: Lobby | null;
  chat: readonly ChatMessage[];
  /** This player's lines that the party has not said back yet, oldest first. */
  unsaid: readonly UnsaidLine[];
  /** The last line that the party would not take, for the player to mend. */
  refusedLine: UnsaidLine | null;
  /** A new object each time, even for the same words. */
  notice: { text: string } | null;
  /** The last of this screen's sharers that the party refused or removed. It is a new object each time. */
  goneSharer: { slot: number } | null;
  seating: Seating | null;
  occupants: readonly Occupant[];
  timeline: Timeline;
  isMatchOver: boolean;
  /** How the round's matches stood when the page last asked. */
  progress: readonly MatchProgress[];
  outcome: Outcome | null;
  /** How an unfinished series or Cup stands. */
  standings: Tally | null;
}

export const NO_KNOWLEDGE: PartyKnowledge = {
  status: { kind: 'connecting' },
  inviteLink: '',
  lobby: null,
  chat: [],
  unsaid: [],
  refusedLine: null,
  notice: null,
  goneSharer: null,
  seating: null,
  occupants: [],
  timeline: { startsAt: null, pausedAt: null, pausedBy: null },
  isMatchOver: false,
  progress: [],
  outcome: null,
  standings: null,
};

/** What a piece of news changes. */
export function learn(known: PartyKnowledge, news: News): Partial<PartyKnowledge> {
  switch (news.type) {
    case 'chat':
      return {
        chat: [...(news.isHistory ? [] : known.chat), ...news.messages].slice(-CHAT_KEPT),
        unsaid: known.unsaid.filter(({ key }) => !news.messages.some((said) => said.key === key)),
      };
    case 'standings':
      return { standings: news.tally };
    case 'notice':
      return { notice: { text: news.text } };
    case 'sharerGone':
      return { goneSharer: { slot: news.slot } };
    case 'progress':
      return { progress: news.matches };
    case 'seating': {
      const { seating, occupants } = news;
      const { timeline } = seating.matchId === known.seating?.matchId ? known : NO_KNOWLEDGE;
      return { seating, occupants, timeline, isMatchOver: false };
    }
    case 'occupants':
      return { occupants: news.occupants };
    case 'timeline':
      return { timeline: news.timeline };
    case 'matchOver':
      return { isMatchOver: true };
    case 'outcome':
      return { outcome: news.outcome };
    default:
      return {};
  }
}
