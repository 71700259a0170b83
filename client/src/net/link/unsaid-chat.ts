import type { StoreApi } from 'zustand/vanilla';
import type { Command } from '#shared/protocol/commands.ts';
import type { News } from '#shared/protocol/news.ts';
import type { PartyKnowledge } from './party-knowledge.ts';

const MOST_UNSAID = 5;

/**
 * Keeps each line of chat until the party has said it back, so that none is lost to a dropped link or to the limit on
 * pace. One line is on its way at a time, which keeps them in order.
 */
export function keepUnsaidChat(store: StoreApi<PartyKnowledge>, send: (command: Command) => void) {
  let retry: ReturnType<typeof setTimeout> | undefined;
  function sendFirst(): void {
    clearTimeout(retry);
    const [first] = store.getState().unsaid;
    if (first) send({ type: 'chat', ...first });
  }
  store.subscribe(({ unsaid, status }, before) => {
    const isBack = status.kind === 'connected' && before.status.kind !== 'connected';
    if (isBack || unsaid[0] !== before.unsaid[0]) sendFirst();
  });

  return {
    /** False if too many lines are waiting already. */
    say(text: string): boolean {
      const { unsaid } = store.getState();
      if (unsaid.length >= MOST_UNSAID) return false;
      store.setState({ unsaid: [...unsaid, { text, key: Math.random().toString(36).slice(2) }] });
      return true;
    },

    hearRefusal({ key, reason, retryInMs }: Extract<News, { type: 'chatRefused' }>): void {
      const { unsaid } = store.getState();
      const line = unsaid.find((each) => each.key === key);
      if (line && retryInMs !== null) retry = setTimeout(sendFirst, retryInMs);
      else
        store.setState({
          notice: { text: reason },
          unsaid: unsaid.filter((each) => each !== line),
          refusedLine: line ?? null,
        });
    },
  };
}
