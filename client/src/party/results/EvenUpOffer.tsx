import { Scale } from 'pixelarticons/react/Scale';
import type { Outcome } from '#shared/protocol/news.ts';
import { HANDICAPPED } from '#shared/protocol/party-link.ts';
import { useParty } from '../party-context.ts';

/** After a lopsided round, offers handicaps in one press. After a round that had them, says what that meant. */
export function EvenUpOffer({ outcome }: { outcome: Outcome }) {
  const { party, lobby, isHost } = useParty();
  if (outcome.matches.some(({ rows }) => rows.some(({ handicap }) => handicap))) {
    return <p className="muted">{HANDICAPPED}</p>;
  }
  if (lobby.isEvenedUp && Object.values(lobby.members).some(({ handicap }) => handicap > 0)) {
    return <p role="status">The next round is evened up.</p>;
  }
  if (!lobby.wasLopsided) return null;
  return (
    <div className="small-buttons">
      <span className="muted">That was one-sided.{!isHost && ' The host can even it up.'}</span>
      {isHost && (
        <button type="button" className="choice" onClick={() => party.send({ type: 'evenUp', isOn: true })}>
          <Scale />
          Even it up
        </button>
      )}
    </div>
  );
}
