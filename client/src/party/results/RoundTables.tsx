import { teamName } from '#shared/engine/teams.ts';
import { formatPlace } from '#shared/format.ts';
import type { Outcome } from '#shared/protocol/news.ts';
import { ResultTable } from '../../play/ResultTable.tsx';
import { useOwnIds, useParty } from '../party-context.ts';

/** Everyone's figures, in a table for each of the round's matches. */
export function RoundTables({ outcome: { matches, places, tally } }: { outcome: Outcome }) {
  const { game, mode } = useParty();
  const ownIds = useOwnIds();
  // Those who each played alone read best as one table.
  const isOneEach = matches.every(({ rows }) => rows.length === 1);
  const lonePlayers = matches.flatMap(({ rows }, seat) =>
    rows.map((row) => ({ ...row, seat, place: places[row.memberId] ?? row.place })),
  );
  const tables = isOneEach ? [{ id: 'all', squad: 0, rows: lonePlayers }] : matches;
  const captionOf = (index: number, squad: number) =>
    mode.isCooperative ? `${formatPlace(index + 1)}: ${teamName(squad)}` : `Match ${squad + 1}`;
  return tables.map(({ id, squad, rows }, index) => (
    <ResultTable
      key={id}
      caption={tables.length > 1 ? captionOf(index, squad) : tally && game.title}
      rows={rows}
      stats={game.stats}
      handicapKind={mode.handicap}
      ownIds={ownIds}
    />
  ));
}
