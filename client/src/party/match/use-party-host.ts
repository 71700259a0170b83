import { type RefObject, useEffect, useMemo, useRef } from 'react';
import type { Seating } from '#shared/protocol/news.ts';
import type { MatchHost } from '../../games/contract.ts';
import type { PartyClient } from '../../net/link/party-client.ts';
import type { Session } from '../../net/sessions/session.ts';
import type { MenuHandle } from '../../play/GameScreen.tsx';
import { practise } from '../../play/practice-request.ts';
import { quickSlot } from '../../play/saves.ts';
import { peopleOf } from '../party-context.ts';

/** One host for the whole match, although a dropped link or a change of seat brings a new session. */
export function usePartyHost(
  party: PartyClient,
  session: Session,
  { isSolo, setup: { game } }: Seating,
  menu: RefObject<MenuHandle | null>,
): MatchHost {
  const latest = useRef(session);
  useEffect(() => {
    latest.current = session;
  }, [session]);

  return useMemo(() => {
    async function replay() {
      const [file, { decodeReplay }] = await Promise.all([party.fetchReplay(), import('#shared/engine/replay.ts')]);
      return file && decodeReplay(file);
    }
    const kind = isSolo ? 'solo' : 'party';
    return {
      kind,
      act: (action, value) => latest.current.act({ kind: 'action', action, value }),
      restart: () => isSolo && party.send({ type: 'restart' }),
      quit() {
        const { lobby } = party.knowledge;
        if (lobby && peopleOf(lobby).length === 1) party.send({ type: 'toLobby' });
        else menu.current?.open();
      },
      replay,
      practise,
      ...quickSlot(game, kind, replay),
    };
  }, [party, isSolo, game, menu]);
}
