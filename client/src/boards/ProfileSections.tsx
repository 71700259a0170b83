import { useState } from 'react';
import { Link } from 'wouter';
import { formatPlace, formatValue } from '#shared/format.ts';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Profile, RunInfo, RunPage } from '#shared/protocol/profiles.ts';
import { callApi } from '../api/api.ts';
import { useGames } from '../api/arcade.ts';
import { usePages } from '../api/use-pages.ts';
import { toastError } from '../ui/Toast.tsx';
import { BoardLink, Rank, ReplayLink, Team, UnlessSecret, useGameTitle, When } from './cells.tsx';
import { type Column, Listing } from './Listing.tsx';
import { REPORT_COLUMN } from './report-column.tsx';
import { RUN_COLUMNS } from './run-columns.tsx';

type Match = Profile['matches'][number];

const BESTS_AT_FIRST = 10;

/** The highest places first. */
export function Bests({ bests }: Pick<Profile, 'bests'>) {
  const [count, setCount] = useState(BESTS_AT_FIRST);
  return (
    <Listing
      title="Bests"
      rows={bests.toSorted((one, other) => one.entry.rank - other.entry.rank).slice(0, count)}
      onMore={count < bests.length ? () => setCount(bests.length) : undefined}
      keyOf={({ board }) => board.id}
      empty="No place on a board yet."
      columns={[
        { title: 'Rank', kind: 'rank', cell: ({ entry }) => <Rank rank={entry.rank} /> },
        { title: 'Board', kind: 'text', cell: ({ board }) => <BoardLink board={board} /> },
        { title: 'Best', kind: 'number', cell: ({ board, entry }) => formatValue(entry.value, board.unit) },
        { title: 'Played', kind: 'detail', cell: ({ entry }) => <When at={entry.playedAt} /> },
        { title: 'Replay', kind: 'action', cell: ({ entry }) => <ReplayLink {...entry} /> },
      ]}
    />
  );
}

function describeMatch(games: readonly GameInfo[], match: Match) {
  const game = games.find(({ id }) => id === match.game);
  const mode = game?.modes.find(({ id }) => id === match.mode);
  const level = game?.levels.find(({ id }) => id === match.levelId);
  const isContest = mode && !mode.isCooperative && mode.maxSeats > 1;
  const ending = match.finished ? 'Cleared' : 'Lost';
  return {
    ...match,
    gameTitle: game?.title,
    title: [mode?.title, level?.name].filter(Boolean).join(': '),
    outcome: match.hasQuit ? 'Left' : isContest ? formatPlace(match.place) : ending,
  };
}

export function RecentMatches({ matches }: Pick<Profile, 'matches'>) {
  const games = useGames() ?? [];
  return (
    <Listing
      title="Recent matches"
      rows={matches.map((match) => describeMatch(games, match))}
      keyOf={({ endedAt, replayId, seat }) => `${endedAt} ${replayId} ${seat}`}
      empty="No match yet."
      columns={[
        {
          title: 'Match',
          kind: 'text',
          cell: ({ game, gameTitle, levelId, title, others }) => (
            <>
              <span className="muted">{gameTitle}</span> <UnlessSecret game={game} levelId={levelId} name={title} />
              {others.length > 0 && (
                <small>
                  <span className="muted">with</span> <Team players={others} />
                </small>
              )}
            </>
          ),
        },
        { title: 'Outcome', kind: 'number', cell: ({ outcome }) => outcome },
        { title: 'Played', kind: 'detail', cell: ({ endedAt }) => <When at={endedAt} /> },
        { title: 'Replay', kind: 'action', cell: (match) => <ReplayLink {...match} /> },
      ]}
    />
  );
}

/** With `onChange`, these are the reader's own runs, to withdraw or put back. */
export function Runs({ playerId, onChange }: { playerId: string; onChange?: (() => void) | undefined }) {
  const { pages, error, showMore, refresh } = usePages<RunPage>(`players/${playerId}/runs?limit=20`);
  async function toggle({ runId, status }: RunInfo): Promise<void> {
    await callApi(status === 'withdrawn' ? 'DELETE' : 'PUT', `me/withdrawals/${runId}`);
    await refresh();
    onChange?.();
  }
  const withdrawal: Column<RunInfo> = {
    title: 'Withdrawal',
    kind: 'action',
    cell: (run) =>
      run.status !== 'held' && (
        <button type="button" className="row-button" onClick={() => toggle(run).catch(toastError)}>
          {run.status === 'withdrawn' ? 'Put back' : 'Withdraw'}
        </button>
      ),
  };
  return (
    <Listing<RunInfo>
      title="Every run"
      rows={pages?.flatMap(({ runs }) => runs)}
      keyOf={({ runId }) => runId}
      empty="No ranked run yet."
      columns={[...RUN_COLUMNS, onChange ? withdrawal : REPORT_COLUMN]}
      error={error}
      onMore={showMore}
    />
  );
}

export function LevelsMade({ levels }: Pick<Profile, 'levels'>) {
  const titleOf = useGameTitle();
  return (
    <Listing
      title="Levels made"
      rows={levels}
      keyOf={({ id }) => id}
      empty="No published level."
      columns={[
        {
          title: 'Level',
          kind: 'name',
          cell: ({ id, name }) => (
            <Link href={`/levels/${id}`}>
              <bdi>{name}</bdi>
            </Link>
          ),
        },
        { title: 'Game', kind: 'detail', cell: ({ game }) => titleOf(game) },
        { title: 'Plays', kind: 'number', cell: ({ plays }) => formatValue(plays, 'count') },
      ]}
    />
  );
}
