import type { LevelInfo } from '#shared/engine/game.ts';

interface LevelOptionsProps {
  levels: readonly LevelInfo[];
  /** Ids of those to mark as cleared. */
  cleared?: readonly string[];
}

/** The inside of a `<select>` of levels, under the headings of their groups. */
export function LevelOptions({ levels, cleared = [] }: LevelOptionsProps) {
  return [...new Set(levels.map(({ group }) => group))].map((heading) => (
    <optgroup key={heading ?? ''} label={heading ?? 'Levels'}>
      {levels
        .filter(({ group }) => group === heading)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {cleared.includes(id) ? `${name} (cleared)` : name}
          </option>
        ))}
    </optgroup>
  ));
}
