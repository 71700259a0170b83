// The entry of the threads in `WorkerPool`.
import { Refusal } from '#shared/engine/refusal.ts';

/** Each is loaded when it is first asked for, so that a thread which only opens a save loads no game. */
const TASKS = {
  describeSave: async () => (await import('./replay-files.ts')).describeSave,
  assembleReplay: async () => (await import('./replay-files.ts')).assembleReplay,
  encodeReplay: async () => (await import('#shared/engine/replay.ts')).encodeReplay,
  readOffer: async () => (await import('../levels/offer.ts')).readOffer,
  markGhost: async () => (await import('./challenge-marks.ts')).markGhost,
  markTry: async () => (await import('./challenge-marks.ts')).markTry,
  drawCard: async () => (await import('../link-previews/card.ts')).drawCard,
  proveLevel: async () => (await import('../levels/prove.ts')).proveLevel,
};

export type TaskName = keyof typeof TASKS;
type Task<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskInput<Name extends TaskName> = Parameters<Task<Name>>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<Task<Name>>;

/** An error loses its class between threads, so a refusal comes back as data. */
export type TaskAnswer = { output: unknown } | { refusal: string };

export default async function runTask({ name, input }: { name: TaskName; input: never }): Promise<TaskAnswer> {
  const task = await TASKS[name]();
  try {
    return { output: task(input) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}
