import { parseEvent } from '#shared/engine/cup.ts';
import type { GameInfo } from '#shared/protocol/api.ts';

/** `Mango Quest: Hunt` */
export function titleOfEvent(games: readonly GameInfo[], event: string): string {
  const named = parseEvent(event);
  const game = games.find(({ id }) => id === named.game);
  return [game, game?.modes.find(({ id }) => id === named.mode)].flatMap((each) => each?.title ?? []).join(': ');
}
