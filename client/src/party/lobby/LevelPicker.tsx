import type { GameInfo } from '#shared/protocol/api.ts';
import { Choices } from '../../ui/Choices.tsx';
import { LevelOptions } from '../../ui/LevelOptions.tsx';

type Level = GameInfo['levels'][number];

/** More than this are a list to open. */
const MOST_SHOWN_AT_ONCE = 5;

interface LevelPickerProps {
  levels: readonly Level[];
  cleared: readonly string[];
  value: string;
  onChange?(levelId: string): void;
}

export function LevelPicker({ levels, cleared, value, onChange }: LevelPickerProps) {
  if (levels.length < 2) return null;
  if (levels.length <= MOST_SHOWN_AT_ONCE) {
    const choices = levels.map(({ id, name }) => ({ value: id, title: name }));
    return <Choices title="Level" choices={choices} value={value} onChange={onChange} />;
  }
  return (
    <label className="field">
      <span className="field-title">Level</span>
      <select
        className="text-field"
        value={value}
        disabled={!onChange}
        onChange={({ target }) => onChange?.(target.value)}
      >
        <LevelOptions levels={levels} cleared={cleared} />
      </select>
    </label>
  );
}
