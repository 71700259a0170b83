import { useLocation, useSearchParams } from 'wouter';
import type { BoardInfo, BoardList, GameInfo } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { measureOf } from './entry-columns.tsx';
import { areOfOneLevel, type ListedBoard } from './level-boards.ts';

/** A way in which the boards of one level differ. */
interface Filter {
  title: string;
  read(board: ListedBoard): string | undefined;
}

function filtersOf(game: GameInfo, { facets = {} }: ListedBoard): Filter[] {
  return [
    { title: 'mode', read: ({ mode }) => game.modes.find(({ id }) => id === mode)?.title },
    { title: 'measure', read: measureOf },
    ...Object.keys(facets).map((name): Filter => ({ title: name, read: (board) => board.facets?.[name] })),
  ];
}

/** The other boards of a board's level, as filters. Each choice leads to the board that is otherwise most alike. */
export function BoardChoices({ game, board }: { game: GameInfo; board: BoardInfo }) {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const listed = useApi<BoardList>(`leaderboards?game=${game.id}&level=${board.level}`).data?.boards ?? [];
  const current = listed.find(({ id }) => id === board.id);
  if (!current) return null;
  const boards = listed.filter((other) => areOfOneLevel(other, current));
  const filters = filtersOf(game, current);
  const likenessOf = (other: ListedBoard) => filters.filter(({ read }) => read(other) === read(current)).length;

  function choose({ read }: Filter, value: string): void {
    const [chosen] = boards.filter((other) => read(other) === value).sort((a, b) => likenessOf(b) - likenessOf(a));
    // A day belongs to a daily board, and any other would refuse it.
    const kept = new URLSearchParams([...search].filter(([name]) => name !== 'day'));
    navigate(`/leaderboards/${chosen?.id}${kept.size > 0 ? `?${kept}` : ''}`, { replace: true });
  }

  const fields = filters.flatMap((filter) => {
    const values = [...new Set(boards.map(filter.read))];
    if (values.length < 2) return [];
    return (
      <label key={filter.title} className="field">
        <span className="muted">{filter.title}</span>
        <select
          className="text-field"
          value={filter.read(current)}
          onChange={({ target }) => choose(filter, target.value)}
        >
          {values.map((value) => (
            <option key={value}>{value}</option>
          ))}
        </select>
      </label>
    );
  });
  return fields.length > 0 && <div className="board-choices">{fields}</div>;
}
