import type { Highlights, MyBoards } from '#shared/protocol/api.ts';
import { useApi } from './api.ts';
import { usePlayer } from './arcade.ts';

const REFRESH_MS = 60_000;
const NO_BOARDS: MyBoards = { played: [], passedBy: [], nearest: null };

export function useHighlights(): Highlights | undefined {
  return useApi<Highlights>('highlights', { refreshInterval: REFRESH_MS }).data;
}

/** Undefined until it is known. A visitor has played none. */
export function useMyBoards(): MyBoards | undefined {
  const player = usePlayer();
  const { data, error } = useApi<MyBoards>(player ? 'me/boards' : null);
  return player === null || error ? NO_BOARDS : data;
}
