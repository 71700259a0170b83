import type { LevelDetails } from '#shared/protocol/levels.ts';
import { parseRevisionId } from '#shared/protocol/revisions.ts';
import { useApi } from '../api/api.ts';
import { useGames } from '../api/arcade.ts';

/** The name of any level that a match was played on: built in, published, or a draft that was brought to a party. */
export function LevelName({ game, levelId }: { game: string; levelId: string }) {
  const levels = useGames()?.find(({ id }) => id === game)?.levels;
  const revision = parseRevisionId(levelId);
  const published = useApi<LevelDetails>(revision && `levels/${revision.id}`, { shouldRetryOnError: false }).data;
  if (!levels) return null;
  return <bdi>{(levels.find(({ id }) => id === levelId) ?? published)?.name ?? "A player's level"}</bdi>;
}

/** Such as "Minefield: Race". */
export function ModeName({ game, mode }: { game: string; mode: string }) {
  const info = useGames()?.find(({ id }) => id === game);
  return [info?.title, info?.modes.find(({ id }) => id === mode)?.title].filter(Boolean).join(': ');
}
