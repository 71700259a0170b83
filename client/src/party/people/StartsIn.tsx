import { useTicker } from '../../ui/use-ticker.ts';
import { peopleOf, useParty } from '../party-context.ts';

/** How the ready check stands. */
export function StartsIn() {
  const { party, lobby, isHost } = useParty();
  const { readyBy, phase, hostId } = lobby;
  const secondsLeft = useTicker(
    () => readyBy && Math.max(1, Math.ceil((readyBy - party.clock.arrivalAt(performance.now())) / 1000)),
  );
  const players = peopleOf(lobby).filter(
    ({ role, isAway, hasSpentTry }) => role === 'player' && !isAway && !(hasSpentTry && phase === 'lobby'),
  );
  const count =
    players.length > 1
      ? `${players.filter(({ id, isReady }) => isReady || (phase === 'lobby' && id === hostId)).length} of ${players.length} ready.`
      : '';
  const isUpToHost = phase === 'lobby' && !isHost;
  return (
    <p className={secondsLeft ? 'starts-in' : 'muted'}>
      {count}{' '}
      {secondsLeft
        ? `Starting in ${secondsLeft} s.`
        : isUpToHost && `${lobby.members[hostId]?.name ?? 'The host'} starts the round.`}
    </p>
  );
}
