import { useEffect, useEffectEvent, useRef } from 'react';
import type { MatchProgress, Seating } from '#shared/protocol/news.ts';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { useProgressOfRound } from '../match/use-progress-of-round.ts';
import { useKnowledge, useParty } from '../party-context.ts';
import { direct, OPENING } from './director.ts';
import { JoinCard } from './JoinCard.tsx';

/** In looks, which come once a second. A change of match loads another scene, so it is rarer than a change of player. */
const LOOKS_AT_A_MATCH = 30;

interface BigScreenMatchProps {
  seating: Seating;
  shownSeat: number;
  onFollow(seat: number): void;
}

/** Follows the action by itself, from player to player and from match to match, and shows the way in. */
export function BigScreenMatch({ seating: { id, matchId }, shownSeat, onFollow }: BigScreenMatchProps) {
  const { party } = useParty();
  const followed = useKnowledge(({ occupants }) => occupants[shownSeat]);
  const matches = useProgressOfRound(matchId);
  const seen = useRef({ direction: OPENING, looks: 0 });

  /** A slow page may look again before it is moved, and a second request would take it past the match it wants. */
  const leftSeatingId = useRef(0);

  const look = useEffectEvent((all: readonly MatchProgress[]) => {
    const shown = all.find((match) => match.matchId === matchId);
    if (!shown) return;
    const direction = direct(seen.current.direction, shown.seats);
    seen.current = { direction, looks: seen.current.looks + 1 };
    onFollow(direction.seat);
    const isStale = shown.status !== 'playing' || seen.current.looks >= LOOKS_AT_A_MATCH;
    const isAnotherOn = all.some((other) => other !== shown && other.status === 'playing');
    if (!isStale || !isAnotherOn || leftSeatingId.current === id) return;
    leftSeatingId.current = id;
    party.send({ type: 'watchNextSquad' });
  });
  useEffect(() => look(matches), [matches]);

  return (
    <aside className="big-screen-corner">
      {followed && (
        <p className="big-screen-followed clipped" role="status">
          <SeatBadge badge={followed.badge} /> <bdi>{followed.name}</bdi>
        </p>
      )}
      <JoinCard />
    </aside>
  );
}
