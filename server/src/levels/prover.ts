import { Piscina } from 'piscina';
import { Refusal } from '#shared/engine/refusal.ts';
import { PATHS } from '../paths.ts';
import { StatusRefusal } from '../refusals.ts';
import type { SoundLevel } from './admit.ts';
import type { ProofAnswer } from './proof-worker.ts';

/** Time in the queue counts. */
const GIVE_UP_SECONDS = 60;
const MOST_WAITING = 8;
const IDLE_THREAD_KEPT_MS = 60_000;

/** Runs authors' replays, one at a time and off the main thread, so that no match waits for one. */
export class Prover {
  private readonly pool = new Piscina<Uint8Array, ProofAnswer>({
    filename: PATHS.proofWorker,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_THREAD_KEPT_MS,
    execArgv: [],
  });

  /** Answers with the level that the replay finishes, or throws a `Refusal`. */
  async prove(replayFile: Uint8Array): Promise<SoundLevel> {
    if (this.pool.queueSize >= MOST_WAITING)
      throw new StatusRefusal(503, 'Other levels are being checked; try again soon.');
    const signal = AbortSignal.timeout(GIVE_UP_SECONDS * 1000);
    const answer = await this.pool.run(replayFile, { signal }).catch((error) => {
      throw signal.aborted
        ? new StatusRefusal(503, `The replay could not be run within ${GIVE_UP_SECONDS} seconds.`)
        : error;
    });
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
