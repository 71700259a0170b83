import type { Outcome } from '#shared/protocol/news.ts';
import { HANDICAPPED } from '#shared/protocol/party-link.ts';
import { useParty } from '../party-context.ts';

/** After a lopsided round, offers handicaps in one press. After a round that had them, says what that meant. */
export function EvenUpOffer({ outcome }: { outcome: Outcome }) {
  const { party, lobby, isHost, game } = useParty();
  if (outcome.matches.some(({ rows }) => rows.some(({ handicap }) => handicap))) {
    return <p className="muted">{HANDICAPPED}</p>;
  }
  if (lobby.isEvenedUp && Object.values(lobby.members).some(({ handicap }) => handicap > 0)) {
    // Each mode is evened up from its own results, and a Cup goes on to another.
    const isCup = outcome.tally?.kind === 'cup';
    return <p role="status">{isCup ? `${game.title} will be evened up next time.` : 'The next round is evened up.'}</p>;
  }
  if (!lobby.wasLopsided) return null;
  return (
    <div className="small-buttons">
      <span className="muted">That was one-sided.{!isHost && ' The host can even it up.'}</span>
      {isHost && (
        <button type="button" className="choice vote" onClick={() => party.send({ type: 'evenUp', isOn: true })}>
          Even it up
        </button>
      )}
    </div>
  );
}
