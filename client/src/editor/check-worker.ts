import '../no-eval.ts';
import type { LevelReport } from '#shared/engine/game.ts';
import type { ExitOffer } from '#shared/engine/workshop.ts';

export interface CheckRequest {
  game: string;
  /** It has passed its game's `levelSchema`. */
  level: unknown;
}

export interface CheckAnswer {
  /** Null for a draft that cannot be played, or could not be searched. */
  report: LevelReport | null;
  exitOffer: ExitOffer | null;
}

async function check({ game: id, level }: CheckRequest): Promise<CheckAnswer> {
  // The bundler would run a static import of the games, and so their schemas, before `no-eval.ts`.
  const game = (await import('#shared/games/registry.ts')).findGame(id);
  const report = game.checkLevel?.(level) ?? null;
  return { report, exitOffer: (report?.beatable === false && game.workshop?.offerExit?.(level)) || null };
}

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => check(data).then(postMessage, reportError));
