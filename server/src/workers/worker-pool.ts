import { Piscina } from 'piscina';
import { Refusal } from '#shared/engine/refusal.ts';
import { PATHS } from '../paths.ts';
import { StatusRefusal } from '../refusals.ts';
import { inTurn, type Queues } from './queues.ts';
import type { TaskAnswer, TaskInput, TaskName, TaskOutput } from './task-worker.ts';
import { THREAD_FLAGS } from './thread-flags.ts';

/** One address uses one thread at a time, and so do all proofs together, which leaves the other free. */
const MOST_THREADS = 2;
/** The tasks that run a whole match again. */
const PROOFS: readonly TaskName[] = ['proveLevel', 'markGhost', 'markTry'];
const IDLE_THREAD_KEPT_MS = 15_000;
const GIVE_UP_SECONDS = 60;

/**
 * Inflates, parses and packs whatever a visitor can make large, so that the thread which steps the matches never
 * does. Threads start when there is work, and end when there is none.
 */
export class WorkerPool {
  private readonly queues: Queues<number | 'proofs'> = new Map();
  private readonly threads = new Piscina<unknown, TaskAnswer>({
    filename: PATHS.taskWorker,
    minThreads: 0,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_THREAD_KEPT_MS,
    execArgv: THREAD_FLAGS,
  });

  /** `addressKey` says who is asking, and is null for the server's own work. Throws the task's `Refusal`. */
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, addressKey: number | null): Promise<TaskOutput<Name>> {
    const run = () => this.runNow(name, input) as Promise<TaskOutput<Name>>;
    const work = PROOFS.includes(name) ? () => inTurn(this.queues, 'proofs', run) : run;
    return addressKey === null ? work() : inTurn(this.queues, addressKey, work);
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  private async runNow(name: TaskName, input: unknown): Promise<unknown> {
    const signal = AbortSignal.timeout(GIVE_UP_SECONDS * 1000);
    const answer = await this.threads.run({ name, input }, { signal }).catch((error) => {
      throw signal.aborted
        ? new StatusRefusal(503, `This could not be checked within ${GIVE_UP_SECONDS} seconds.`)
        : error;
    });
    if ('refusal' in answer) throw new Refusal(answer.refusal);
    return answer.output;
  }
}
