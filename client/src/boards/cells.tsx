// The pieces that every table of players and runs is made of.

import { Lock } from 'pixelarticons/react/Lock';
import { Play } from 'pixelarticons/react/Play';
import { Fragment } from 'react';
import { Link } from 'wouter';
import { formatInstant } from '#shared/format.ts';
import type { BoardEntry, BoardInfo, Player } from '#shared/protocol/api.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import { isStillSecret, useProgressIn } from '../api/progress.ts';
import './boards.css';

export function Rank({ rank }: { rank: number }) {
  return (
    <span className="rank digits" data-rank={rank}>
      {rank.toLocaleString('en')}
    </span>
  );
}

/** A guest is always marked as one, and once. */
export function PlayerLink({ player }: { player: Player }) {
  return (
    <span className="player">
      <Link href={`/players/${player.id}`}>
        <bdi>{player.name}</bdi>
      </Link>
      {player.isGuest && !player.name.endsWith('(guest)') && <span className="tag">guest</span>}
    </span>
  );
}

export function Team({ players, playerIds = [] }: { players: Player[]; playerIds?: string[] }) {
  const gone = playerIds.length - players.length;
  return (
    <>
      {players.map((player, index) => (
        <Fragment key={player.id}>
          {index > 0 && ', '}
          <PlayerLink player={player} />
        </Fragment>
      ))}
      {gone > 0 && <span className="muted"> and {gone === 1 ? 'a former player' : `${gone} former players`}</span>}
    </>
  );
}

export function When({ at }: { at: string }) {
  return <time dateTime={at}>{formatInstant(at)}</time>;
}

export function ReplayLink({ replayId, isSealed, seat }: Pick<BoardEntry, 'replayId' | 'isSealed' | 'seat'>) {
  if (replayId === null) {
    return (
      <span className="replay-link muted" title="After 30 days, only a player's three best runs keep their replays.">
        No replay
      </span>
    );
  }
  if (isSealed) {
    return (
      <span className="replay-link muted" title="It opens once nobody can play this board for rank.">
        <Lock />
        <span>Sealed</span>
      </span>
    );
  }
  return (
    <Link className="replay-link" href={`/replays/${replayId}?seat=${seat}`} aria-label="Watch the replay">
      <Play />
      <span>Watch</span>
    </Link>
  );
}

export function useGameTitle(): (game: string) => string {
  const games = useGames();
  return (game) => games?.find(({ id }) => id === game)?.title ?? '';
}

/** `name`, unless it would give away a level that the reader has yet to find. An admin is told all. */
export function UnlessSecret({ game, levelId, name }: { game: string; levelId: string; name: string }) {
  const level = useGames()
    ?.find(({ id }) => id === game)
    ?.levels.find(({ id }) => id === levelId);
  const progress = useProgressIn(level?.isSecret ? game : undefined);
  const isAdmin = usePlayer()?.isAdmin;
  return isStillSecret(level, progress) && !isAdmin ? 'A secret level' : name;
}

/** A daily board opens on `day`, or else on today. */
export function BoardLink({ board, day }: { board: BoardInfo; day?: string | null }) {
  const titleOf = useGameTitle();
  return (
    <Link href={`/leaderboards/${board.id}${day ? `?day=${day}` : ''}`}>
      <span className="muted">{titleOf(board.game)}</span>{' '}
      <UnlessSecret game={board.game} levelId={board.level} name={board.title} />
      {!board.isCurrent && `, season ${board.season}`}
    </Link>
  );
}
