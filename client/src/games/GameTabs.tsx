import { accentOf } from './accent.ts';
import './game-tabs.css';

interface GameTabsProps {
  games: readonly { id: string; title: string }[];
  value: string;
  /** Without it, the choice is shown but cannot be changed. */
  onChange?(game: string): void;
}

/** A choice of game, each in its own colour. */
export function GameTabs({ games, value, onChange }: GameTabsProps) {
  return (
    <fieldset className="game-tabs" aria-label="Game" disabled={!onChange}>
      {games.map(({ id, title }) => (
        <label key={id} className="choice" style={accentOf(id)}>
          <input type="radio" name="game" checked={id === value} onChange={() => onChange?.(id)} />
          {title}
        </label>
      ))}
    </fieldset>
  );
}
