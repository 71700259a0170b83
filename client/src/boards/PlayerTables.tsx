import { formatValue } from '#shared/format.ts';
import type { GameInfo, Player } from '#shared/protocol/api.ts';
import type { OverallTable, RatingTable } from '#shared/protocol/profiles.ts';
import { useApi } from '../api/api.ts';
import { usePlayer } from '../api/arcade.ts';
import { PlayerLink, Rank } from './cells.tsx';
import { type Column, Listing } from './Listing.tsx';

interface Placed {
  rank: number;
  player: Player;
}

const PLACE_COLUMNS: Column<Placed>[] = [
  { title: 'Rank', kind: 'rank', cell: ({ rank }) => <Rank rank={rank} /> },
  { title: 'Player', kind: 'name', cell: ({ player }) => <PlayerLink player={player} /> },
];

function usePlacedRows() {
  const me = usePlayer();
  return { keyOf: ({ player }: Placed) => player.id, isMine: ({ player }: Placed) => player.id === me?.id };
}

export function Overall({ games }: { games: readonly GameInfo[] }) {
  const { data, error } = useApi<OverallTable>('overall?limit=100');
  type Row = OverallTable['entries'][number];
  const byGame = games.map(
    ({ id, title }): Column<Row> => ({
      title,
      kind: 'detail',
      cell: (row) => formatValue(row.byGame[id] ?? 0, 'count'),
    }),
  );
  return (
    <section className="panel stack">
      <h2>The whole arcade</h2>
      <p className="muted">
        First place on a board earns 200 points, and each place down to 100th earns two fewer. Your five best boards in
        each game count.
      </p>
      <Listing<Row>
        title="The whole arcade"
        rows={data?.entries}
        error={error}
        empty="Nobody has scored yet. Finish any game to open the table."
        {...usePlacedRows()}
        columns={[
          ...PLACE_COLUMNS,
          ...byGame,
          { title: 'Points', kind: 'number', cell: ({ points }) => formatValue(points, 'count') },
        ]}
      />
    </section>
  );
}

export function Ratings({ game }: { game: GameInfo }) {
  const { data, error } = useApi<RatingTable>(`ratings/${game.id}?limit=50`);
  const modes = game.modes.filter(({ isRated }) => isRated).map(({ title }) => title);
  return (
    <section className="panel stack">
      <h2>Ratings</h2>
      <p className="muted">
        Earned in {modes.join(' and ')}, against people. In a private party, only your first match of the day with
        someone counts.
      </p>
      <Listing<RatingTable['entries'][number]>
        title="Ratings"
        rows={data?.entries}
        error={error}
        empty="Nobody is rated yet."
        {...usePlacedRows()}
        columns={[
          ...PLACE_COLUMNS,
          { title: 'Matches', kind: 'detail', cell: ({ matches }) => matches },
          { title: 'Rating', kind: 'number', cell: ({ rating }) => rating },
        ]}
      />
    </section>
  );
}
