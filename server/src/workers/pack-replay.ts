import { encodeReplay, type Replay } from '#shared/engine/replay.ts';
import type { WorkerPool } from './worker-pool.ts';

/** Packing fewer inputs than this takes a millisecond or two, which is less than starting a thread for it. */
const FEW_INPUT_BYTES = 32 * 1024;

/** Makes a replay's file, on another thread if a visitor could have made it large. */
export async function packReplayFile(workers: WorkerPool, replay: Replay, { hasCustomLevel = false } = {}) {
  const isSmall = !hasCustomLevel && replay.inputs.length < FEW_INPUT_BYTES;
  return isSmall ? encodeReplay(replay) : workers.run('encodeReplay', replay, null);
}
