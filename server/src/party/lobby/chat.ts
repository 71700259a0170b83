// What is said in a party. It lasts as long as the room.
import { ChatLine } from '#shared/protocol/text.ts';
import { tellAll } from './member.ts';
import type { Member, Party } from './state.ts';

const HISTORY_LENGTH = 40;
const PACE = { lines: 5, withinMs: 5000 } as const;

/** A line that is not said goes back to its sender, who can send it again under the same `key`. */
export function say(party: Party, member: Member, typed: string, key?: string): void {
  if (key !== undefined && party.chat.some((said) => said.key === key && said.memberId === member.id)) return;
  const now = party.services.now();
  const line = ChatLine.safeParse(typed);
  const recent = member.saidAt.filter((at) => now - at < PACE.withinMs);
  if (!line.success) {
    member.link?.tell({ type: 'chatRefused', key, reason: line.error.issues[0]?.message ?? '', retryInMs: null });
  } else if (recent.length >= PACE.lines) {
    const retryInMs = Math.ceil((recent[0] ?? now) + PACE.withinMs - now);
    member.link?.tell({ type: 'chatRefused', key, reason: 'You are chatting too fast; wait a moment.', retryInMs });
  } else {
    const { id: memberId, name, badge } = member;
    const message = { id: (party.chat.at(-1)?.id ?? 0) + 1, memberId, name, badge, text: line.data, key };
    member.saidAt = [...recent, now];
    party.chat = [...party.chat, message].slice(-HISTORY_LENGTH);
    tellAll(party, { type: 'chat', messages: [message], isHistory: false });
  }
}
