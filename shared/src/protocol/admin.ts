import { z } from 'zod';
import { Id, Instant, Player } from './api.ts';
import { Policy } from './policy.ts';
import { HistoryQuery, RunStatus } from './profiles.ts';
import { PlayerName, Reason } from './text.ts';

/** Every action of an admin carries one, for the log. */
export const Justified = z.object({ reason: Reason });

export const RenameOrder = Justified.extend({ name: PlayerName });

export const SeasonOrder = Justified.extend({
  game: Id,
  season: z.coerce.number().int().optional().describe('The season to start, so that a repeated order starts no other.'),
});

/** `PATCH /api/admin/policy`: what is left out stays as it is. */
export const PolicyOrder = Justified.extend(Policy.partial().shape);

export const RunQuery = HistoryQuery.extend({ status: RunStatus.optional(), player: Id.optional() });
export type RunQuery = z.infer<typeof RunQuery>;

export const PlayerQuery = z.object({ search: PlayerName.optional() });

/** `GET /api/admin/players`, newest first. */
export const PlayerList = z.object({
  players: z.array(
    Player.extend({ isAdmin: z.boolean(), isBanned: z.boolean(), isNameLocked: z.boolean(), joinedAt: Instant }),
  ),
});
export type PlayerList = z.infer<typeof PlayerList>;

/** `GET /api/admin/parties`, the most recently opened first. */
export const PartyList = z.object({
  parties: z.array(z.object({ code: z.string(), game: z.string(), host: z.string(), openedAt: Instant })),
});
export type PartyList = z.infer<typeof PartyList>;

/** Shown once. */
export const NewPassword = z.object({ name: z.string(), password: z.string() });
export type NewPassword = z.infer<typeof NewPassword>;

/** `GET /api/admin/log` */
export const AdminLog = z.object({
  actions: z.array(
    z.object({
      id: z.int(),
      at: Instant,
      admin: z.string(),
      action: z.string(),
      target: z.string(),
      reason: z.string(),
    }),
  ),
  next: z.int().nullable(),
});
export type AdminLog = z.infer<typeof AdminLog>;

const Holding = z.object({ count: z.int(), bytes: z.int() });

/** `GET /api/admin/storage` */
export const StorageSummary = z.object({
  /** Of all the arcade's tables and their indexes. */
  databaseBytes: z.int(),
  /** Null if no backup has been made since this was first recorded. */
  lastBackupAt: Instant.nullable(),
  /** What play itself leaves behind, which counts against no budget. */
  records: z.array(Holding.extend({ title: z.string() })),
  /** What counts against the budgets, by kind. */
  uploads: z.array(Holding.extend({ title: z.string() })),
  /** Of banned and deleted players: it counts against nobody, and is kept until its room is needed. */
  evictableBytes: z.int(),
  /** Those who store most. */
  players: z.array(Holding.extend({ player: Player, isBanned: z.boolean() })),
});
export type StorageSummary = z.infer<typeof StorageSummary>;
