// V8's defaults spend memory to save time, as suits a busy server. An arcade is mostly idle on a small box, so it asks
// for the opposite, and goes back to the defaults for as long as it is busy.
import { performance } from 'node:perf_hooks';
import { setFlagsFromString } from 'node:v8';

/** Optimising PostgreSQL's and Prisma's WebAssembly takes over 100 MB, which the C library then never gives back. */
const BASELINE_WASM_ONLY = '--liftoff-only';
/** Garbage is collected sooner, and the young generation stays at 2 MB where it would grow to 32. */
const SPARING = ['--optimize-for-size', '--semi-space-growth-factor=1'];
const DEFAULTS = ['--no-optimize-for-size', '--semi-space-growth-factor=2'];

const LOOK_EVERY_MS = 5000;
/** Shares of the main thread's time. A party of eight takes a few hundredths. */
const UTILISATION = { busyAbove: 0.15, quietBelow: 0.05 } as const;

function setFlags(flags: string[]): void {
  for (const flag of flags) setFlagsFromString(flag);
}

/** Call it before the server's code is loaded, since loading alone makes the heap grow. */
export function spareMemory(): void {
  setFlags([BASELINE_WASM_ONLY, ...SPARING]);
}

/** Call it once the server has started. */
export function spendMemoryWhileBusy(): void {
  let isBusy = false;
  let last = performance.eventLoopUtilization();
  setInterval(() => {
    const { utilization } = performance.eventLoopUtilization(last);
    last = performance.eventLoopUtilization();
    const wasBusy = isBusy;
    isBusy = utilization > (wasBusy ? UTILISATION.quietBelow : UTILISATION.busyAbove);
    if (isBusy !== wasBusy) setFlags(isBusy ? DEFAULTS : SPARING);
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
