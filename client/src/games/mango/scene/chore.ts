/** Work that yields whenever it could stop for a frame. */
export type Chore<Outcome> = Generator<void, Outcome>;

/** Well short of a delay that a player would notice. */
const SLICE_MS = 20;

/** Does one frame's share of a chore. Undefined until it is done. */
export function workOn<Outcome>(chore: Chore<Outcome>): Outcome | undefined {
  for (const until = performance.now() + SLICE_MS; performance.now() < until; ) {
    const { done, value } = chore.next();
    if (done) return value;
  }
  return undefined;
}
