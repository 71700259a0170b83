import { useEffect, useRef, useState } from 'react';
import { MAX_CHAT_LENGTH } from '#shared/protocol/limits.ts';
import type { ChatMessage } from '#shared/protocol/news.ts';
import { EMOTES } from '#shared/protocol/party-link.ts';
import { Button } from '../../ui/Button.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { useMuted } from './muted.ts';

const LINES_OVERHEARD = 3;

function useChat(): ChatMessage[] {
  const muted = useMuted();
  return useKnowledge(({ chat }) => chat).filter(({ memberId }) => !muted[memberId]);
}

function ChatLine({ message: { badge, name, text } }: { message: ChatMessage }) {
  return (
    <p>
      {badge >= 0 && <SeatBadge badge={badge} />} <bdi className="chat-name">{name}</bdi> <bdi>{text}</bdi>
    </p>
  );
}

export function ChatPanel() {
  const { party } = useParty();
  const messages = useChat();
  const [draft, setDraft] = useState('');
  const log = useRef<HTMLElement>(null);
  const newest = messages.at(-1);
  useEffect(() => {
    if (newest) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [newest]);

  return (
    <section className="chat" aria-label="Chat">
      <Scroller ref={log} className="chat-log" role="log" label="Messages">
        {messages.length === 0 && <p className="muted">Nobody has said anything yet.</p>}
        {messages.map((message) => (
          <ChatLine key={message.id} message={message} />
        ))}
      </Scroller>
      <form
        className="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (draft.trim()) party.send({ type: 'chat', text: draft });
          setDraft('');
        }}
      >
        <input
          className="text-field"
          aria-label="Message"
          placeholder="Say something"
          autoComplete="off"
          maxLength={MAX_CHAT_LENGTH}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <Button type="submit">Send</Button>
      </form>
      <div className="small-buttons">
        {EMOTES.map((text) => (
          <button key={text} type="button" className="choice" onClick={() => party.send({ type: 'chat', text })}>
            {text}
          </button>
        ))}
      </div>
    </section>
  );
}

/** What is said during a match, shown for a moment each. */
export function Overheard() {
  const messages = useChat();
  const [lastBefore] = useState(messages.at(-1)?.id ?? 0);
  return (
    <div className="overheard">
      {messages
        .filter(({ id }) => id > lastBefore)
        .slice(-LINES_OVERHEARD)
        .map((message) => (
          <ChatLine key={message.id} message={message} />
        ))}
    </div>
  );
}
