import { z } from 'zod';
import type { CourseStanding } from '../trophies/medals.ts';
import { BoardInfo, Id } from './api.ts';

const Tier = z.int().min(0).max(4).describe('0 is none, 1 bronze, 2 silver, 3 gold and 4 ace.');

const Standing = BoardInfo.pick({ id: true, game: true, level: true, title: true, best: true, unit: true }).extend({
  modes: z.array(z.string()),
  figures: z.tuple([z.int(), z.int(), z.int(), z.int()]).describe('For bronze, silver, gold and ace.'),
  boards: z.array(z.string()).describe('The boards that rank what the figures measure, without their season.'),
  hasGhost: z.boolean(),
  earned: Tier,
  value: z.int().nullable().describe("The player's best."),
}) satisfies z.ZodType<CourseStanding>;

export const MedalQuery = z.object({
  level: Id.optional().describe("Adds a published level's revision, or a secret level."),
});

/** `GET /api/medals` */
export const MedalTable = z.object({ courses: z.array(Standing) });
export type MedalTable = z.infer<typeof MedalTable>;
