import { useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { MAX_CHAT_LENGTH } from '#shared/protocol/limits.ts';
import type { ChatMessage } from '#shared/protocol/news.ts';
import { EMOTES } from '#shared/protocol/party-link.ts';
import { Button } from '../../ui/Button.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { toast } from '../../ui/Toast.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { useMuted } from './muted.ts';

const LINES_OVERHEARD = 3;

/** It outlives the panel, which is taken down whenever a round starts or ends. */
const useDraft = create(() => '');
const setDraft = (text: string) => useDraft.setState(text, true);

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
  const unsaid = useKnowledge((knowledge) => knowledge.unsaid);
  const refusedLine = useKnowledge((knowledge) => knowledge.refusedLine);
  const draft = useDraft();
  const log = useRef<HTMLElement>(null);
  const newest = unsaid.at(-1) ?? messages.at(-1);
  useEffect(() => {
    if (newest) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [newest]);
  useEffect(() => {
    if (!refusedLine) return;
    setDraft(useDraft.getState() || refusedLine.text);
    party.store.setState({ refusedLine: null });
  }, [party, refusedLine]);
  const say = (text: string) => party.say(text) || void toast('Your last lines are still on their way.');

  return (
    <section className="chat" aria-label="Chat">
      <Scroller ref={log} className="chat-log" role="log" label="Messages">
        {messages.length + unsaid.length === 0 && <p className="muted">Nobody has said anything yet.</p>}
        {messages.map((message) => (
          <ChatLine key={message.id} message={message} />
        ))}
        {unsaid.map(({ key, text }) => (
          <p key={key} className="muted">
            Sending: <bdi>{text}</bdi>
          </p>
        ))}
      </Scroller>
      <form
        className="chat-form"
        onSubmit={(event) => {
          event.preventDefault();
          if (!draft.trim() || say(draft)) setDraft('');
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
          <button key={text} type="button" className="choice" onClick={() => say(text)}>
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
