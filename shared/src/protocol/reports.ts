import { z } from 'zod';
import { Id, Instant, Player } from './api.ts';
import { LevelCard } from './levels.ts';
import { RunInfo, RunParams } from './profiles.ts';
import { Reason } from './text.ts';

/** What is reported: a player's name, a published level or a run. */
export const ReportSubject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), id: Id }),
  z.object({ kind: z.literal('level'), id: Id }),
  z.object({ kind: z.literal('run'), id: RunParams.shape.id }),
]);
export type ReportSubject = z.infer<typeof ReportSubject>;

/** `POST /api/reports`, and `POST /api/admin/reports/dismiss`, whose reason goes in the log. */
export const ReportRequest = z.object({ subject: ReportSubject, reason: Reason });
export type ReportRequest = z.infer<typeof ReportRequest>;

/** All the open reports of one subject, with the one of `player`, `level` and `run` that the subject names. */
export const ReportedItem = z.object({
  subject: ReportSubject,
  player: Player.extend({ isAdmin: z.boolean() }).optional(),
  level: LevelCard.pick({ id: true, name: true, status: true, author: true }).optional(),
  run: RunInfo.optional(),
  count: z.int(),
  /** The first few. */
  reports: z.array(z.object({ reporter: Player, reason: z.string(), at: Instant })),
});
export type ReportedItem = z.infer<typeof ReportedItem>;

/** `GET /api/admin/reports`: the head of the queue, with what has waited longest first. */
export const ReportQueue = z.object({ items: z.array(ReportedItem), total: z.int() });
export type ReportQueue = z.infer<typeof ReportQueue>;
