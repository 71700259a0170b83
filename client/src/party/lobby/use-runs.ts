import type { GameInfo } from '#shared/protocol/api.ts';
import type { Checkpoint, Progress } from '#shared/protocol/progress.ts';
import { useProgressIn } from '../../api/progress.ts';
import { useParty } from '../party-context.ts';

/** This player's own, in the game that is picked. */
export function useProgress(): Progress | undefined {
  return useProgressIn(useParty().game.id);
}

/** The furthest comes first. */
export function useRuns(): Checkpoint[] {
  return useProgress()?.runs ?? [];
}

export function levelNameOf(game: GameInfo, { levelId }: Checkpoint): string {
  return game.levels.find(({ id }) => id === levelId)?.name ?? levelId;
}
