// A loaded game runs in this page, so the server has to be told of its finish. The run then goes on in a party.
import useSWR from 'swr/immutable';
import { navigate } from 'wouter/use-browser-location';
import { ownCarry } from '#shared/engine/carry.ts';
import type { Game } from '#shared/engine/game.ts';
import type { Referee } from '#shared/engine/referee.ts';
import type { Result, Setup } from '#shared/engine/rules.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import type { Checkpoint, LoadedFinish, LoadedFinishAnswer } from '#shared/protocol/progress.ts';
import { callApi } from '../api/api.ts';
import { ensurePlayer } from '../api/identity.ts';

async function reportFinish(game: Game, setup: Setup, result: Result): Promise<LoadedFinishAnswer> {
  const { mode, levelId, options, carry = {} } = setup;
  const sequel = game.sequel?.(setup, result) ?? null;
  const finish: LoadedFinish = {
    mode,
    levelId,
    options,
    carry: ownCarry(carry, 0),
    sequel: sequel && { ...sequel, carry: ownCarry(sequel.carry, 0) },
  };
  await ensurePlayer();
  return callApi('POST', `me/progress/${game.id}/runs`, finish);
}

/** Reports a loaded match's finish once, as soon as it has one, and tries again if that fails. Null reports nothing. */
export function useLoadedFinish(game: Game, referee: Referee | null) {
  const result = referee?.match.result();
  const isBuiltIn = game.levels.some(({ id }) => id === referee?.setup.levelId);
  const finish = referee && result?.finished && game.sequel && isBuiltIn ? { setup: referee.setup, result } : null;
  const { data, error } = useSWR<LoadedFinishAnswer | null, Error>(
    finish && ['loaded finish', referee],
    () => finish && reportFinish(game, finish.setup, finish.result),
  );
  return { hasSequel: Boolean(finish && game.sequel?.(finish.setup, finish.result)), run: data?.run, error };
}

/** Opens a party that starts the run's next level at once. */
export async function goOnWith(game: string, { id, mode, levelId, options }: Checkpoint): Promise<void> {
  const { code } = await callApi<Invite>('POST', 'parties', { game, mode, levelId, options });
  navigate(new URL(`party/${code}?${new URLSearchParams({ run: id })}`, document.baseURI));
}
