import { z } from 'zod';
import { Id, Instant } from './api.ts';

const Numbers = z.record(z.string(), z.int());

/** Where one of a player's runs stands. */
export const Checkpoint = z.object({
  /** Those who finished a level together have the same one. Finishing the next level replaces it. */
  id: z.string(),
  mode: z.string(),
  levelId: z.string(),
  /** An option that is left out takes its default. */
  options: Numbers,
  /** This player's own. With `unrankedBy` in it, the run earns no row on a leaderboard. */
  carry: Numbers,
  /** Null if it was stored by release 0.1.0. */
  reachedAt: Instant.nullable(),
});
export type Checkpoint = z.infer<typeof Checkpoint>;

/** How far one player has come in one game: `GET /api/me/progress/:id`. */
export const Progress = z.object({
  version: z.literal(1),
  /** Ids of the levels that they have finished, and of those that a finished level led to. */
  cleared: z.array(z.string()),
  reached: z.array(z.string()),
  /** By mode: where their furthest run stands. */
  checkpoints: z.record(z.string(), Checkpoint.pick({ levelId: true, carry: true })),
  /** Every run that they can continue, the furthest first. */
  runs: z.array(Checkpoint),
});
export type Progress = z.infer<typeof Progress>;

export const RunParams = z.object({ id: Id, runId: Id });

const MOST_CARRIED_NAMES = 200;
/** Half of what a score's column holds, which leaves room to play on. */
const LARGEST_CARRIED = 2 ** 30;
const ClaimedNumbers = z
  .record(z.string().regex(/^[\w.]{1,80}$/), z.int().min(-LARGEST_CARRIED).max(LARGEST_CARRIED))
  .refine((numbers) => Object.keys(numbers).length <= MOST_CARRIED_NAMES, 'too many names');

/** `POST /api/me/progress/:id/runs`: a level that was finished in the browser, from a saved game. */
export const LoadedFinish = z.object({
  mode: Id,
  levelId: Id,
  options: ClaimedNumbers,
  /** What the player began that level with. */
  carry: ClaimedNumbers,
  /** Null after a mode's last level. */
  sequel: z.object({ levelId: Id, carry: ClaimedNumbers, options: ClaimedNumbers.optional() }).nullable(),
});
export type LoadedFinish = z.infer<typeof LoadedFinish>;

export const LoadedFinishAnswer = z.object({ run: Checkpoint.nullable() });
export type LoadedFinishAnswer = z.infer<typeof LoadedFinishAnswer>;
