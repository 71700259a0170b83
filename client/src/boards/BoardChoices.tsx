import { Link, useSearchParams } from 'wouter';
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
    { title: 'Mode', read: ({ mode }) => game.modes.find(({ id }) => id === mode)?.title },
    { title: 'Measure', read: measureOf },
    ...Object.keys(facets).map((name): Filter => ({ title: name, read: (board) => board.facets?.[name] })),
  ];
}

/** The other boards of a board's level, as filters. Each choice leads to the board that is otherwise most alike. */
export function BoardChoices({ game, board }: { game: GameInfo; board: BoardInfo }) {
  const [search] = useSearchParams();
  const listed = useApi<BoardList>(`leaderboards?game=${game.id}&level=${board.level}`).data?.boards ?? [];
  const current = listed.find(({ id }) => id === board.id);
  if (!current) return null;
  const boards = listed.filter((other) => areOfOneLevel(other, current));
  const filters = filtersOf(game, current);
  const likenessOf = (other: ListedBoard) => filters.filter((by) => by.read(other) === by.read(current)).length;
  const alikeFirst = boards.toSorted((one, other) => likenessOf(other) - likenessOf(one));
  // A day belongs to a daily board, and any other would refuse it.
  const kept = new URLSearchParams([...search].filter(([name]) => name !== 'day'));

  const choices = filters.flatMap((filter) => {
    const values = [...new Set(boards.map(filter.read))];
    if (values.length < 2) return [];
    return (
      <nav key={filter.title} className="choices" aria-label={filter.title}>
        {values.map((value) => (
          <Link
            key={value}
            className="choice tab"
            aria-current={value === filter.read(current) ? 'page' : undefined}
            href={`/leaderboards/${alikeFirst.find((other) => filter.read(other) === value)?.id}?${kept}`}
          >
            {value}
          </Link>
        ))}
      </nav>
    );
  });
  return choices.length > 0 && <div className="board-filters">{choices}</div>;
}
