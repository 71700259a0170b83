import { type RefObject, useEffect, useMemo, useRef } from 'react';
import type { Seating } from '#shared/protocol/news.ts';
import type { MatchHost } from '../../games/contract.ts';
import type { PartyClient } from '../../net/link/party-client.ts';
import type { Session } from '../../net/sessions/session.ts';
import type { MenuHandle } from '../../play/GameScreen.tsx';
import { practise } from '../../play/practice-request.ts';
import { quickKeys, storedSlot } from '../../play/saves.ts';
import { peopleOf } from '../party-context.ts';

/** One host for the whole match, although a dropped link or a change of seat brings a new session. */
export function usePartyHost(
  party: PartyClient,
  session: Session,
  { matchId, isSolo, setup: { game } }: Seating,
  isOneTry: boolean,
  menu: RefObject<MenuHandle | null>,
): MatchHost {
  const latest = useRef(session);
  useEffect(() => {
    latest.current = session;
  }, [session]);

  return useMemo(() => {
    async function replay() {
      const [file, { decodeReplay }] = await Promise.all([party.fetchReplay(), import('#shared/engine/replay.ts')]);
      // A slow page may ask just as the next round is dealt, and the answer is then of that round.
      return file && party.knowledge.seating?.matchId === matchId ? decodeReplay(file) : null;
    }
    const people = () => (party.knowledge.lobby ? peopleOf(party.knowledge.lobby) : []);
    const humans = () => Object.values(party.knowledge.lobby?.members ?? {}).filter(({ bot }) => bot === 0);
    // A match that was dealt to one player may have been joined since, and its first seat may have been left.
    const isAlone = () =>
      isSolo && latest.current.seat === 0 && humans().filter(({ role }) => role === 'player').length === 1;
    const kind = () => (isAlone() ? 'solo' : 'party');
    return {
      get kind() {
        return kind();
      },
      act: (action, value, seat) => latest.current.act({ kind: 'action', action, value }, seat),
      restart: () => isAlone() && party.send({ type: 'restart' }),
      quit() {
        const wouldSpendTry = isOneTry && !party.knowledge.isMatchOver;
        if (people().length === 1 && !wouldSpendTry) party.send({ type: 'toLobby' });
        else menu.current?.open();
      },
      replay,
      practise,
      ...quickKeys(storedSlot(game), kind, replay),
    };
  }, [party, matchId, isSolo, isOneTry, game, menu]);
}
