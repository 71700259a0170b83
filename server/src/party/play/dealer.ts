import { Piscina } from 'piscina';
import type { DealOrder, Game } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import type { CustomLevel } from '#shared/engine/workshop.ts';
import { GAMES } from '#shared/games/registry.ts';
import { PATHS } from '../../paths.ts';
import { THREAD_FLAGS } from '../../workers/thread-flags.ts';
import dealHere, { type DealAnswer, type DealtLevel } from './deal-worker.ts';

/** Two, so that one hard board does not hold up every other party's deal. */
const MOST_THREADS = 2;
/** A thread takes 20 MB, which an arcade with no party gives back. */
const IDLE_THREAD_KEPT_MS = 20_000;

/** Deals levels off the main thread, because a generator can take long enough to stall every running match. */
export class Dealer {
  /** The latest deal of each built-in level, so that parties on the same one can share it. */
  private readonly latest = new Map<string, DealtLevel>();
  private readonly packedCustomLevels = new WeakMap<CustomLevel, Uint8Array>();
  private wakeAt = 0;
  private readonly pool = new Piscina({
    filename: PATHS.dealWorker,
    minThreads: 0,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_THREAD_KEPT_MS,
    execArgv: THREAD_FLAGS,
  });

  async deal(game: Game, selection: DealOrder, seed: string): Promise<DealtLevel> {
    // A thread knows only the games of the registry, and a test may bring its own.
    const isRegistered = GAMES.includes(game);
    const request = { selection, seed };
    const answer: DealAnswer = isRegistered ? await this.pool.run(request) : dealHere(request, game);
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return isRegistered ? this.share(`${game.id}/${selection.levelId}`, answer) : answer;
  }

  /** A level that a player made needs only packing, and that only once. */
  async dealCustom(custom: CustomLevel): Promise<DealtLevel> {
    const packed = this.packedCustomLevels.get(custom) ?? (await this.pool.run(custom.level, { name: 'pack' }));
    this.packedCustomLevels.set(custom, packed);
    return { level: custom.level, packed };
  }

  /** Call it often while a party is open, so that no round waits for a thread to start. */
  keepReady(): void {
    if (performance.now() < this.wakeAt) return;
    this.wakeAt = performance.now() + IDLE_THREAD_KEPT_MS / 2;
    this.pool.run(null, { name: 'pack' }).catch(() => {});
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** Matches that are dealt the same frozen level share what is worked out from it: see `oncePerLevel`. */
  private share(name: string, dealt: DealtLevel): DealtLevel {
    if (!dealt.packed) return dealt;
    const latest = this.latest.get(name);
    if (latest?.packed && Buffer.compare(latest.packed, dealt.packed) === 0) return latest;
    Object.freeze(dealt.level);
    this.latest.set(name, dealt);
    return dealt;
  }
}
