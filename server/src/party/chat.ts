import { Refusal } from '#shared/engine/refusal.ts';
import type { ChatMessage } from '#shared/protocol/news.ts';
import { ChatLine } from '#shared/protocol/text.ts';
import type { Member } from './member.ts';

const HISTORY_LENGTH = 40;
const PACE = { lines: 5, withinMs: 5000 } as const;

/** What has been said in a party. It lasts as long as the room. */
export class Chat {
  readonly history: ChatMessage[] = [];
  private readonly saidAt = new WeakMap<Member, number[]>();
  private count = 0;

  say(member: Member, typed: string, now: number): ChatMessage {
    const line = ChatLine.safeParse(typed);
    if (!line.success) throw new Refusal(line.error.issues[0]?.message);
    const recent = this.saidAt.get(member)?.filter((at) => now - at < PACE.withinMs) ?? [];
    if (recent.length >= PACE.lines) throw new Refusal('You are chatting too fast; wait a moment.');
    this.saidAt.set(member, [...recent, now]);

    const { name, badge } = member.shown;
    const message = { id: ++this.count, memberId: member.id, name, badge, text: line.data };
    if (this.history.push(message) > HISTORY_LENGTH) this.history.shift();
    return message;
  }
}
