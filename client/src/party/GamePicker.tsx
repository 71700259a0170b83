import type { Progress } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { hasEditor } from '../editor/load-kit.ts';
import { cabinetOf } from '../games/registry.ts';
import { useApi } from '../net/api.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { GameTabs } from '../ui/GameTabs.tsx';
import { OptionField } from '../ui/OptionField.tsx';
import { LevelPicker } from './LevelPicker.tsx';
import { membersOf, useParty } from './party-context.ts';

const CUP_CHOICES = [
  { value: 0, title: 'Off' },
  { value: 1, title: 'Each game once' },
  { value: 2, title: 'Twice' },
];

/** The host's choice of what to play. Everyone else sees the same, and cannot change it. */
export function GamePicker() {
  const { party, lobby, isHost, games, game, mode } = useParty();
  const progress = useApi<Progress>(`me/progress/${game.id}`).data;
  const { levelId, options } = lobby;
  const isKnown = (id: string) => id === levelId || progress?.reached.includes(id);
  const levels = game.levels.filter(({ id, isSecret }) => mode.levels.includes(id) && (!isSecret || isKnown(id)));
  const checkpoint = game.levels.find(({ id }) => id === progress?.checkpoints[mode.id]?.levelId);

  function hostMay<Value>(wishesFor: (value: Value) => Wishes): ((value: Value) => void) | undefined {
    return isHost ? (value) => party.send({ type: 'select', wishes: wishesFor(value) }) : undefined;
  }
  const customLevelIn = (modeId: string) => (lobby.customLevels[levelId]?.modes.includes(modeId) ? levelId : undefined);
  const current = { game: game.id, mode: mode.id, levelId, options };

  return (
    <div className="stack">
      <GameTabs games={games} value={game.id} onChange={hostMay((id: string) => ({ game: id }))} />
      <Preview />
      <div className="picker-fields">
        {game.modes.length > 1 && (
          <Choices
            title="Mode"
            choices={game.modes.map(({ id, title }) => ({ value: id, title }))}
            value={mode.id}
            onChange={hostMay((id: string) => ({ game: game.id, mode: id, levelId: customLevelIn(id) }))}
          />
        )}
        <LevelPicker
          levels={levels}
          cleared={progress?.cleared ?? []}
          value={levelId}
          onChange={hostMay((id: string) => ({ ...current, levelId: id }))}
        />
        {mode.options
          .filter(({ onlyOn }) => !onlyOn || onlyOn.includes(levelId))
          .map((option) => (
            <OptionField
              key={`${game.id}.${mode.id}.${option.id}`}
              option={option}
              value={options[option.id] ?? option.initial}
              onChange={hostMay((value: number) => ({ ...current, options: { ...options, [option.id]: value } }))}
            />
          ))}
        <Choices
          title="Tricade Cup"
          choices={CUP_CHOICES}
          value={lobby.cupLaps}
          onChange={isHost ? (laps) => party.send({ type: 'cup', laps }) : undefined}
        />
      </div>
      {hasEditor(game.id) && (
        // In another tab, so that the party keeps this player. A level is sent back from there with one click.
        <p className="muted">
          Bring a level that{' '}
          <a href={`levels?game=${game.id}`} target="_blank" rel="noopener">
            a player has published
          </a>
          , or{' '}
          <a href="editor" target="_blank" rel="noopener">
            one of your own
          </a>
          .
        </p>
      )}
      {isHost && checkpoint && !lobby.isContinuing && (
        <div className="row">
          <Button onClick={() => party.send({ type: 'continue' })}>Continue your run from {checkpoint.name}</Button>
        </div>
      )}
    </div>
  );
}

function Preview() {
  const { lobby, games, game, mode, level } = useParty();
  const seats = Math.min(mode.maxSeats, level?.maxPlayers ?? mode.maxSeats);
  const players = membersOf(lobby).filter(({ role }) => role === 'player');
  const squads = Math.ceil(players.filter(({ bot }) => bot === 0).length / seats);
  const notes = [
    lobby.cupLaps > 0 && `The Cup plays ${games.map(({ title }) => title).join(', then ')}, each as it is set here.`,
    lobby.isContinuing && 'You start with what you carried out of the last level.',
    squads > 1 && (seats === 1 ? 'Each player gets a match of their own.' : `You play as ${squads} squads.`),
    players.length > squads * seats && 'Bots without a seat sit this one out.',
  ];
  return (
    <div className="preview">
      <img src={cabinetOf(game.id).picture} alt="" width={640} height={480} />
      <div>
        <header>
          <h2>{level?.name}</h2>
          {lobby.unrankedBecause ? (
            <p className="preview-mark unranked">Unranked</p>
          ) : (
            <p className="preview-mark ranked">Ranked</p>
          )}
        </header>
        <p>{mode.goal}</p>
        {level?.briefing && <p className="muted">{level.briefing}</p>}
        <p className="muted">{notes.filter(Boolean).join(' ')}</p>
        <p className="unranked">{lobby.unrankedBecause}</p>
      </div>
    </div>
  );
}
