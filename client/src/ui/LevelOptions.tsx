import type { LevelInfo } from '#shared/engine/game.ts';

/** The inside of a `<select>` of levels, under the headings of their groups. */
export function LevelOptions({ levels }: { levels: readonly Pick<LevelInfo, 'id' | 'name' | 'group'>[] }) {
  return [...new Set(levels.map(({ group }) => group))].map((heading) => (
    <optgroup key={heading ?? ''} label={heading ?? 'Levels'}>
      {levels
        .filter(({ group }) => group === heading)
        .map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
    </optgroup>
  ));
}
