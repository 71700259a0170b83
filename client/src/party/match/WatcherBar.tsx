import type { Seating } from '#shared/protocol/news.ts';
import { TRY_SPENT } from '#shared/protocol/party-link.ts';
import { SeatSwitcher } from '../../play/SeatSwitcher.tsx';
import { Button } from '../../ui/Button.tsx';
import { useKnowledge, useParty } from '../party-context.ts';

const WHY_WATCHING = {
  player: 'You get a seat next round.',
  waiting: 'You get a seat when a player leaves.',
  watcher: 'You are watching.',
} as const;

interface WatcherBarProps {
  seating: Seating;
  shownSeat: number;
  onFollow(seat: number): void;
}

/** For someone with no seat, or whose squad has finished before the others. */
export function WatcherBar({ seating, shownSeat, onFollow }: WatcherBarProps) {
  const { party, me, mode } = useParty();
  const occupants = useKnowledge((knowledge) => knowledge.occupants);
  const isSeated = seating.seat !== null;
  const hasSatOut = me.role === 'player' && mode.daily === 'oneTry';
  const why = hasSatOut
    ? me.hasSpentTry
      ? TRY_SPENT
      : 'You were not ready, so you still have your try.'
    : WHY_WATCHING[me.role];
  return (
    <section className="panel bottom-bar" aria-label="Watching">
      {!isSeated && <SeatSwitcher occupants={occupants} seat={shownSeat} onChange={onFollow} />}
      <p className="muted">{isSeated ? 'Waiting for the others to finish.' : why}</p>
      {me.role === 'watcher' && (
        <Button onClick={() => party.send({ type: 'role', role: 'player' })}>Take a seat</Button>
      )}
      {seating.squads > 1 && (
        <Button onClick={() => party.send({ type: 'watchNextSquad' })}>Watch another match</Button>
      )}
    </section>
  );
}
