import { MS_PER_TICK, TICKS_PER_SECOND } from '#shared/engine/time.ts';

const CHANGES_A_SECOND = 8;
/** Holding a button from this bit up does nothing in any game, so they can carry a number from 1 to 1023. */
const FIRST_SPARE_BIT = 20;

export const buttonsFor = (number: number) => number << FIRST_SPARE_BIT;
export const numberIn = (held: number) => held >> FIRST_SPARE_BIT;

/**
 * Runs frames at a screen's rate and phase, until the answer is called. Each is given the number of the latest change
 * of buttons, which come at random.
 */
export function runFrames(frame: (number: number, isNew: boolean) => void): () => void {
  let [number, dueAt] = [0, performance.now() + Math.random() * MS_PER_TICK];
  let timer = setTimeout(run, dueAt - performance.now());
  function run(): void {
    const isNew = Math.random() < CHANGES_A_SECOND / TICKS_PER_SECOND;
    frame(isNew ? ++number : number, isNew);
    // No screen keeps exact step with a server, so the phase between them drifts through every value.
    dueAt = Math.max(dueAt + MS_PER_TICK * 1.005, performance.now());
    timer = setTimeout(run, Math.max(0, dueAt - performance.now()));
  }
  return () => clearTimeout(timer);
}
