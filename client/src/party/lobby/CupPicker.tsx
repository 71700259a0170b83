import { eventOf, playlistOf, suitsContest } from '#shared/engine/cup.ts';
import { accentOf } from '../../games/accent.ts';
import { Choices } from '../../ui/Choices.tsx';
import { titleOfEvent } from '../event-title.ts';
import { useKnowledge, useParty } from '../party-context.ts';
import './cup.css';

const LENGTHS = [0, 3, 5, 8];

/** The Cup's length and, folded away beneath it, what it plays. */
export function CupPicker() {
  const { party, lobby, isHost } = useParty();
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
  const { cupRounds } = lobby;
  const lengths = [...new Set([...LENGTHS, cupRounds])].sort((a, b) => a - b);
  return (
    <div className="cup-picker" data-on={cupRounds > 0}>
      <Choices
        title="Tricade Cup"
        choices={lengths.map((value) => ({ value, title: value ? `${value} rounds` : 'Off' }))}
        value={cupRounds}
        onChange={isHost && !isMidContest ? (rounds) => party.send({ type: 'cup', rounds }) : undefined}
      />
      {cupRounds > 0 && !isMidContest && <Playlist />}
      {cupRounds > 0 && !isMidContest && isHost && <EventTicks />}
    </div>
  );
}

function Playlist() {
  const { lobby, games } = useParty();
  const ticked = Object.keys(lobby.cupEvents).filter((event) => lobby.cupEvents[event]);
  const titles = playlistOf(games, ticked, lobby.cupRounds).map((event) => titleOfEvent(games, event));
  return (
    <p className="muted">
      {lobby.isLastPicking ? `${titles[0]}, and then whoever is last picks` : titles.join(', then ')}. The final counts
      double.
    </p>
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
