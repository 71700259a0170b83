import type { ChatMessage, News, Occupant, Outcome, Seating, Timeline } from '#shared/protocol/news.ts';
import type { Lobby } from '#shared/protocol/party-state.ts';

const CHAT_KEPT = 100;

/** In every status but `closed`, the client keeps trying by itself. */
export type LinkStatus =
  | { kind: 'connecting' | 'connected' | 'reconnecting' | 'restarting' | 'blocked' }
  /** The code is a `Dismissal`, or the HTTP status of a refusal. */
  | { kind: 'closed'; code: number; reason: string };

/** All that a page knows of its party. */
export interface PartyKnowledge {
  status: LinkStatus;
  inviteLink: string;
  lobby: Lobby | null;
  chat: readonly ChatMessage[];
  /** A new object each time, even for the same words. */
  notice: { text: string } | null;
  seating: Seating | null;
  occupants: readonly Occupant[];
  timeline: Timeline;
  isMatchOver: boolean;
  outcome: Outcome | null;
}

export const NO_KNOWLEDGE: PartyKnowledge = {
  status: { kind: 'connecting' },
  inviteLink: '',
  lobby: null,
  chat: [],
  notice: null,
  seating: null,
  occupants: [],
  timeline: { startsAt: null, pausedAt: null },
  isMatchOver: false,
  outcome: null,
};

/** What a piece of news changes. */
export function learn(known: PartyKnowledge, news: News): Partial<PartyKnowledge> {
  switch (news.type) {
    case 'chat':
      return { chat: [...(news.isHistory ? [] : known.chat), ...news.messages].slice(-CHAT_KEPT) };
    case 'notice':
      return { notice: { text: news.text } };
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
