/** Work that is too long for one frame, written as a generator that yields wherever it could stop until the next. */
export type SlicedWork<Outcome = void> = Generator<unknown, Outcome>;

/**
 * Runs steps until the work is done or `performance.now()` reaches `deadlineMs`. It always runs one, so the work ends
 * however slow the machine. Null if there is more to do.
 */
export function workUntil<Outcome>(work: Iterator<unknown, Outcome>, deadlineMs: number): { outcome: Outcome } | null {
  do {
    const step = work.next();
    if (step.done) return { outcome: step.value };
  } while (performance.now() < deadlineMs);
  return null;
}
