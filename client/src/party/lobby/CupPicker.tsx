import { eventOf, parseEvent, playlistOf, suitsContest } from '#shared/engine/cup.ts';
import { accentOf } from '../../games/accent.ts';
import { cabinetOf } from '../../games/registry.ts';
import { Choices } from '../../ui/Choices.tsx';
import { titleOfEvent } from '../event-title.ts';
import { useParty } from '../party-context.ts';
import { whySharingIsUnranked } from './seat-notes.ts';
import './cup.css';

const LENGTHS = [0, 3, 5, 8];

export function CupLength() {
  const { party, lobby, isHost } = useParty();
  const lengths = [...new Set([...LENGTHS, lobby.cupRounds])].sort((a, b) => a - b);
  return (
    <Choices
      title="Tricade Cup"
      choices={lengths.map((value) => ({ value, title: value ? `${value} rounds` : 'Off' }))}
      value={lobby.cupRounds}
      onChange={isHost ? (rounds) => party.send({ type: 'cup', rounds }) : undefined}
    />
  );
}

/** The Cup's rounds and, folded away beneath them, the host's ways to change them. */
export function CupPlan() {
  const { lobby, me, games, isHost } = useParty();
  const ticked = Object.keys(lobby.cupEvents).filter((event) => lobby.cupEvents[event]);
  const playlist = playlistOf(games, ticked, lobby.cupRounds);
  const [sharingNote] = games.flatMap((game) =>
    game.modes
      .filter(({ id }) => playlist.includes(eventOf({ game: game.id, mode: id })))
      .flatMap((mode) => whySharingIsUnranked({ lobby, me, game, mode }) ?? []),
  );
  return (
    <>
      <ol className="cup-rounds" aria-label="The Cup's rounds">
        {[...playlist.entries()].map(([round, event]) => {
          const { game } = parseEvent(event);
          const isOpen = lobby.isLastPicking && round > 0;
          return (
            <li key={round} style={isOpen ? undefined : accentOf(game)} data-is-open={isOpen}>
              {isOpen ? <p aria-hidden>?</p> : <img src={cabinetOf(game).picture} alt="" />}
              <b>{round === playlist.length - 1 ? 'Final: double points' : `Round ${round + 1}`}</b>
              {isOpen ? 'Last place picks' : titleOfEvent(games, event)}
            </li>
          );
        })}
      </ol>
      {sharingNote && <p className="muted">{sharingNote}</p>}
      {isHost && <EventTicks />}
    </>
  );
}

function EventTicks() {
  const { party, lobby, games } = useParty();
  return (
    <details>
      <summary>Choose the Cup's games</summary>
      <div className="cup-events">
        {games.map(({ id: game, title, modes }) => (
          <fieldset key={game} className="field" style={accentOf(game)}>
            <legend className="field-title">{title}</legend>
            <div className="choices">
              {modes.filter(suitsContest).map((mode) => {
                const event = eventOf({ game, mode: mode.id });
                return (
                  <label key={event} className="choice">
                    <input
                      type="checkbox"
                      checked={lobby.cupEvents[event] === true}
                      onChange={({ target }) => party.send({ type: 'tickEvent', event, isTicked: target.checked })}
                    />
                    {mode.title}
                  </label>
                );
              })}
            </div>
          </fieldset>
        ))}
        <Choices
          title="The next round"
          choices={[
            { value: 0, title: 'Games take turns' },
            { value: 1, title: 'Last place picks' },
          ]}
          value={Number(lobby.isLastPicking)}
          onChange={(value) => party.send({ type: 'cup', isLastPicking: value === 1 })}
        />
      </div>
    </details>
  );
}
