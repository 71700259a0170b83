import { z } from 'zod';
import { BoardEntry, BoardInfo, Instant, Limit, Player } from './api.ts';

const RowNumber = z.coerce.number().int().min(1).max(2_147_483_647);

export const RunParams = z.object({ id: RowNumber });

/** For lists that run from newest to oldest. */
export const HistoryQuery = z.object({
  limit: Limit,
  after: RowNumber.optional().describe('The "next" of the page before.'),
});
export type HistoryQuery = z.infer<typeof HistoryQuery>;

export const RunStatus = z.enum(['ranked', 'held', 'voided', 'withdrawn']);
export type RunStatus = z.infer<typeof RunStatus>;

export const RunInfo = BoardEntry.omit({ rank: true }).extend({
  board: BoardInfo,
  /** On a daily board: the day that it was dealt for, which a run can outlast. */
  day: z.iso.date().nullable(),
  status: RunStatus,
  /** Why it was held or voided. */
  reason: z.string().nullable(),
});
export type RunInfo = z.infer<typeof RunInfo>;

/** `GET /api/players/:id/runs` and `GET /api/admin/runs` */
export const RunPage = z.object({ runs: z.array(RunInfo), next: z.int().nullable() });
export type RunPage = z.infer<typeof RunPage>;

/** `GET /api/players/:id` */
export const Profile = z.object({
  player: Player,
  /** Only an admin can open the profile of a banned player. */
  isBanned: z.boolean(),
  joinedAt: Instant,
  /** On the boards of the current seasons. */
  bests: z.array(z.object({ board: BoardInfo, entry: BoardEntry })),
  ratings: z.array(
    z.object({
      game: z.string(),
      rating: z.int(),
      matches: z.int(),
      /** Oldest first. */
      history: z.array(z.object({ at: Instant, rating: z.int() })),
    }),
  ),
  /** Newest first. */
  matches: z.array(
    z.object({
      game: z.string(),
      mode: z.string(),
      levelId: z.string(),
      endedAt: Instant,
      finished: z.boolean(),
      place: z.int(),
      hasQuit: z.boolean(),
      others: z.array(Player),
      ...BoardEntry.pick({ replayId: true, isSealed: true, seat: true }).shape,
    }),
  ),
  levels: z.array(z.object({ id: z.string(), game: z.string(), name: z.string(), plays: z.int() })),
});
export type Profile = z.infer<typeof Profile>;

export const TopQuery = z.object({ limit: Limit });

/** `GET /api/ratings/:id` */
export const RatingTable = z.object({
  entries: z.array(z.object({ rank: z.int(), player: Player, rating: z.int(), matches: z.int() })),
});
export type RatingTable = z.infer<typeof RatingTable>;

/** `GET /api/overall` */
export const OverallTable = z.object({
  entries: z.array(z.object({ rank: z.int(), player: Player, points: z.int(), byGame: z.record(z.string(), z.int()) })),
});
export type OverallTable = z.infer<typeof OverallTable>;
