import type { Option } from '#shared/engine/options.ts';
import type { Command } from '#shared/protocol/commands.ts';
import { GameTabs } from '../../games/GameTabs.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { OptionField } from '../../ui/OptionField.tsx';
import { useKnowledge, useParty } from '../party-context.ts';
import { LevelPicker } from './LevelPicker.tsx';
import { LevelPreview } from './LevelPreview.tsx';
import { RunList } from './RunList.tsx';
import { SideTrips } from './SideTrips.tsx';
import { TeamPicker } from './TeamPicker.tsx';
import { useProgress } from './use-runs.ts';

/** The host's choice of what to play. Everyone else sees the same, and cannot change it. */
export function GamePicker() {
  const { party, lobby, isHost, games, game, mode } = useParty();
  const progress = useProgress();
  const { levelId, options } = lobby;
  const isMidContest = useKnowledge(({ standings }) => standings !== null);
  const customLevelIn = (modeId: string) => (lobby.customLevels[levelId]?.modes.includes(modeId) ? levelId : undefined);
  const runs = isMidContest || lobby.cupRounds > 0 ? [] : (progress?.runs ?? []);

  function hostMay<Value>(commandFor: (value: Value) => Command): ((value: Value) => void) | undefined {
    return isHost ? (value) => party.send(commandFor(value)) : undefined;
  }
  /** A host who picks a mode, or a level, at which they have a run means to go on with it. */
  function pickMode(id: string): Command {
    const run = runs.find((each) => each.mode === id);
    if (run) return { type: 'continue', runId: run.id };
    return { type: 'select', wishes: { game: game.id, mode: id, levelId: customLevelIn(id) } };
  }
  function pickLevel(id: string): Command {
    const run = runs.find((each) => each.mode === mode.id && each.levelId === id);
    return run ? { type: 'continue', runId: run.id } : { type: 'adjust', levelId: id };
  }
  const fieldOf = (option: Option) => (
    <OptionField
      key={`${game.id}.${mode.id}.${option.id}`}
      option={option}
      value={options[option.id] ?? option.initial}
      onChange={hostMay((value: number) => ({ type: 'adjust', options: { [option.id]: value } }))}
    />
  );
  // A mode's first option is its main one, and a level's own options are why that level was picked.
  const offered = mode.options.filter(({ onlyOn }) => !onlyOn || onlyOn.includes(levelId));
  const rare = offered.filter(({ onlyOn }) => !onlyOn).slice(1);
  const folded = rare.length > 1 ? rare : [];
  const usual = offered.filter((option) => !folded.includes(option));
  const changed = folded.filter(({ id, initial }) => (options[id] ?? initial) !== initial);

  return (
    <div className="stack">
      <GameTabs
        games={games}
        value={game.id}
        onChange={isMidContest ? undefined : hostMay((id: string) => ({ type: 'select', wishes: { game: id } }))}
      />
      <LevelPreview />
      <div className="picker-fields">
        {game.modes.length > 1 && (
          <Choices
            title="Mode"
            choices={game.modes.map(({ id, title }) => ({ value: id, title }))}
            value={mode.id}
            onChange={hostMay(pickMode)}
          />
        )}
        <LevelPicker onChange={hostMay(pickLevel)} />
        <RunList />
        {usual.map(fieldOf)}
        <TeamPicker />
      </div>
      {folded.length > 0 && (
        <details>
          <summary>
            <span>
              More options{' '}
              {changed.length > 0 && (
                <b className="unranked">Changed: {changed.map(({ title }) => title).join(', ')}</b>
              )}
            </span>
          </summary>
          <div className="picker-fields">{folded.map(fieldOf)}</div>
        </details>
      )}
      <SideTrips />
    </div>
  );
}
