// V8's defaults spend memory to save time, as suits a busy server. An arcade is mostly idle on a small box, so it asks
// for the opposite, and goes back to the defaults for as long as it is busy.
import { performance } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Optimising PostgreSQL's and Prisma's WebAssembly takes over 100 MB, which the C library then never gives back. */
const BASELINE_WASM_ONLY = '--liftoff-only';
/** Garbage is collected sooner, and the young generation stays at 2 MB where it would grow to 32. */
const SPARING = ['--optimize-for-size', '--semi-space-growth-factor=1'];
const DEFAULTS = ['--no-optimize-for-size', '--semi-space-growth-factor=2'];

const LOOK_EVERY_MS = 5000;
/** V8 shrinks the heap only once it has seen, between two collections, that little is being allocated. */
const COLLECT_AT_LOOKS = [1, 2, 3];
/** Shares of the main thread's time. A party of eight takes a few hundredths. */
const UTILISATION = { busyAbove: 0.25, quietBelow: 0.1 } as const;

function setFlags(flags: string[]): void {
  for (const flag of flags) setFlagsFromString(flag);
}

let isBusy = false;

/** Call it before the server's code is loaded, since loading alone makes the heap grow. */
export function spareMemory(): void {
  setFlags([BASELINE_WASM_ONLY, ...SPARING]);
  // V8 raises the growth factor to 2 whenever it sets up a thread's heap.
  process.on('worker', (worker) => worker.once('online', () => setFlags(isBusy ? DEFAULTS : SPARING)));
}

/** Call it once the server has started. */
export function spendMemoryWhileBusy(): void {
  let last = performance.eventLoopUtilization();
  setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(last);
    last = performance.eventLoopUtilization();
    const wasBusy = isBusy;
    isBusy = utilization > (wasBusy ? UTILISATION.quietBelow : UTILISATION.busyAbove);
    if (isBusy !== wasBusy) setFlags(isBusy ? DEFAULTS : SPARING);
  }, LOOK_EVERY_MS).unref();
}

/** An idle heap keeps the evening's garbage. Collecting it pauses the thread, so that waits until no party is open. */
export function collectGarbageWhenEmpty(hasOpenParties: () => boolean): void {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  let looksWhileEmpty = 0;
  setInterval(() => {
    looksWhileEmpty = isBusy || hasOpenParties() ? 0 : looksWhileEmpty + 1;
    if (COLLECT_AT_LOOKS.includes(looksWhileEmpty)) collectGarbage();
  }, LOOK_EVERY_MS).unref();
}

/** V8, Node, Emscripten and PostgreSQL each have their own words for it. */
const SHORTAGE =
  /out of memory|OUT_OF_MEMORY|ENOMEM|\bOOM\b|(could not|cannot) allocate|allocation failed|INIT_FAILED/i;

export const SHORT_OF_MEMORY =
  'Tricade is short of memory, and its data is unharmed: give it 450 MB, or 250 MB on PostgreSQL, ' +
  'and no limit on address space (ulimit -v).';

export function isShortOfMemory(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return SHORTAGE.test(`${(error as NodeJS.ErrnoException).code} ${error.message}`) || isShortOfMemory(error.cause);
}
