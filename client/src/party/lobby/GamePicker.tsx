import type { Wishes } from '#shared/protocol/commands.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { useApi } from '../../api/api.ts';
import { GameTabs } from '../../games/GameTabs.tsx';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { OptionField } from '../../ui/OptionField.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { LevelPicker } from './LevelPicker.tsx';
import { LevelPreview } from './LevelPreview.tsx';
import { SideTrips } from './SideTrips.tsx';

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
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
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
      <GameTabs
        games={games}
        value={game.id}
        onChange={isMidContest ? undefined : hostMay((id: string) => ({ game: id }))}
      />
      <LevelPreview />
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
          onChange={isHost && !isMidContest ? (laps) => party.send({ type: 'cup', laps }) : undefined}
        />
      </div>
      <SideTrips />
      {isHost && checkpoint && !lobby.isContinuing && (
        <div className="row">
          <Button onClick={() => party.send({ type: 'continue' })}>Continue your run from {checkpoint.name}</Button>
        </div>
      )}
    </div>
  );
}
