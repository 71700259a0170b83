import type { News, Occupant } from '#shared/protocol/news.ts';
import type { Dismissal } from '#shared/protocol/party-link.ts';
import type { MemberState } from '#shared/protocol/party-state.ts';

/** The way to one client. */
export interface Link {
  tell(news: News): void;
  sendBatch(parts: readonly Uint8Array[]): void;
  dismiss(code: Dismissal, reason: string): void;
}

/** A person or a bot in a party. A person stays one when their socket goes, and takes up where they were. */
export interface Member {
  readonly id: string;
  /** What everyone sees of them. */
  readonly shown: MemberState;
  /** Null for a bot, and while a person is disconnected. */
  link: Link | null;
  /** On the server's clock: their last message of any kind, and their last inputs. A hidden tab sends only pings. */
  heardAt: number;
  steeredAt: number;
}

/** Every change of a shown ping is a message to everyone, so small ones are not shown. */
const PING_SHOWN_WHEN_OFF_BY = { ms: 15, share: 0.2 } as const;

export function notePing(member: Member, roundTripMs: number, now: number): void {
  const { shown } = member;
  const { ms, share } = PING_SHOWN_WHEN_OFF_BY;
  member.heardAt = now;
  if (shown.pingMs === 0 || Math.abs(roundTripMs - shown.pingMs) > Math.max(ms, share * shown.pingMs))
    shown.pingMs = roundTripMs;
}

export function isBot({ shown }: Member): boolean {
  return shown.bot !== 0;
}

export function isPlayer({ shown }: Member): boolean {
  return shown.role === 'player';
}

export function occupantOf({ shown }: Member): Occupant {
  return { name: shown.name, badge: shown.badge, isBot: shown.bot !== 0 };
}
