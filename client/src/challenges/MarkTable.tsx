import { compareMarks, type RunMark } from '#shared/engine/challenge.ts';
import type { Stat } from '#shared/engine/game.ts';
import { formatValue } from '#shared/format.ts';
import { Rank } from '../boards/cells.tsx';
import { type Column, Listing } from '../boards/Listing.tsx';

/** A game lists its stats with those that decide a run first. */
const MOST_FIGURES = 2;

export interface MarkRow {
  key: string;
  name: string;
  mark: RunMark;
  note?: string;
  isMine?: boolean;
}

/** Runs of one challenge, the best first. */
export function MarkTable({ rows, stats }: { rows: readonly MarkRow[]; stats: readonly Stat[] }) {
  const isAnyCleared = rows.some(({ mark }) => mark.isCleared);
  const remarkOn = ({ objection, isCleared }: RunMark) => objection ?? (isAnyCleared && !isCleared && 'Did not finish');
  const figures = stats.filter(({ id }) => rows.some(({ mark }) => id in mark.stats)).slice(0, MOST_FIGURES);
  const columns: Column<MarkRow>[] = [
    {
      title: 'Place',
      kind: 'rank',
      cell: ({ mark }) => <Rank rank={1 + rows.filter((other) => compareMarks(other.mark, mark) < 0).length} />,
    },
    {
      title: 'Player',
      kind: 'name',
      cell: ({ name, note, mark }) => (
        <>
          <b>
            <bdi>{name}</bdi>
          </b>
          <small className="muted">{[note, remarkOn(mark)].filter(Boolean).join('. ')}</small>
        </>
      ),
    },
    ...figures.map(
      ({ id, title, unit }): Column<MarkRow> => ({
        title,
        kind: 'number',
        cell: ({ mark: { stats: own } }) => (own[id] === undefined ? '–' : formatValue(own[id], unit)),
      }),
    ),
  ];
  return (
    <Listing
      title="Runs"
      columns={columns}
      rows={[...rows].sort((a, b) => compareMarks(a.mark, b.mark))}
      keyOf={({ key }) => key}
      isMine={({ isMine }) => isMine === true}
      empty=""
    />
  );
}
