import type { Seating } from '#shared/protocol/news.ts';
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
  const { party, me } = useParty();
  const occupants = useKnowledge((knowledge) => knowledge.occupants);
  const isSeated = seating.seat !== null;
  return (
    <section className="panel bottom-bar" aria-label="Watching">
      {!isSeated && <SeatSwitcher occupants={occupants} seat={shownSeat} onChange={onFollow} />}
      <p className="muted">{isSeated ? 'Waiting for the others to finish.' : WHY_WATCHING[me.role]}</p>
      {seating.squads > 1 && (
        <Button onClick={() => party.send({ type: 'watchNextSquad' })}>Watch another match</Button>
      )}
    </section>
  );
}
