import type { LevelReport } from '#shared/engine/game.ts';
import { findGame } from '#shared/games/registry.ts';

export interface CheckRequest {
  game: string;
  /** It has passed its game's `levelSchema`. */
  level: unknown;
}

addEventListener('message', ({ data: { game, level } }: MessageEvent<CheckRequest>) => {
  postMessage((findGame(game).checkLevel?.(level) ?? null) satisfies LevelReport | null);
});
