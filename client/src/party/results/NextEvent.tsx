import { eventOf, parseEvent } from '#shared/engine/cup.ts';
import { accentOf } from '../../games/accent.ts';
import { titleOfEvent } from '../event-title.ts';
import { useKnowledge, useOwnIds, useParty } from '../party-context.ts';

/** What a Cup plays next. Where its last-placed player picks that, their screen has the choices. */
export function NextEvent() {
  const { party, lobby, games } = useParty();
  const tally = useKnowledge(({ standings }) => standings);
  const ownIds = useOwnIds();
  if (!tally?.nextGame || !tally.nextMode) return null;
  const next = eventOf({ game: tally.nextGame, mode: tally.nextMode });
  const round = tally.roundsPlayed + 1 === tally.target ? 'the final, for double points' : 'the next round';
  const picker = lobby.members[lobby.pickerId];
  if (!picker || !ownIds.includes(picker.id)) {
    return (
      <p role="status">
        <span className="muted">{picker ? `${picker.name} picks ${round}:` : `Coming up in ${round}:`}</span>{' '}
        <b>{titleOfEvent(games, next)}</b>
      </p>
    );
  }
  return (
    <div className="small-buttons">
      <b>
        {ownIds.length > 1 ? `${picker.name} picks` : 'You pick'} {round}
      </b>
      {Object.keys(lobby.cupEvents)
        .filter((event) => lobby.cupEvents[event])
        .map((event) => (
          <button
            key={event}
            type="button"
            className="choice vote"
            style={accentOf(parseEvent(event).game)}
            aria-pressed={event === next}
            onClick={() => party.send({ type: 'pickEvent', event })}
          >
            {titleOfEvent(games, event)}
          </button>
        ))}
    </div>
  );
}
