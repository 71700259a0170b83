import { z } from 'zod';
import type { CourseStanding } from '../trophies/medals.ts';
import { SLOTS } from '../trophies/wardrobe.ts';
import { BoardInfo, Id, Outfit } from './api.ts';

const Tier = z.int().min(0).max(4).describe('0 is none, 1 bronze, 2 silver, 3 gold and 4 ace.');

const Standing = BoardInfo.pick({ id: true, game: true, level: true, title: true, best: true, unit: true }).extend({
  modes: z.array(z.string()),
  figures: z.tuple([z.int(), z.int(), z.int(), z.int()]).describe('For bronze, silver, gold and ace.'),
  boards: z.array(z.string()).describe('The boards that rank what the figures measure, without their season.'),
  hasGhost: z.boolean(),
  terms: z.string().optional().describe('How the figures are judged.'),
  earned: Tier,
  value: z.int().nullable().describe("The player's best."),
  finds: z
    .array(z.object({ kind: z.string(), found: z.int(), of: z.int() }))
    .optional()
    .describe('The most letters and secrets that they have found in one finish.'),
}) satisfies z.ZodType<CourseStanding>;

export const MedalQuery = z.object({
  level: Id.optional().describe("Adds a published level's revision, or a secret level."),
});

const FeatStanding = z.object({ id: Id, game: Id, title: z.string(), task: z.string(), isDone: z.boolean() });

/** `GET /api/medals` */
export const MedalTable = z.object({ courses: z.array(Standing), feats: z.array(FeatStanding) });
export type MedalTable = z.infer<typeof MedalTable>;

/** `GET /api/players/:id/medals` */
export const Shelf = MedalTable.extend({
  outfit: Outfit,
  crowns: z.int().describe("How often they have won or defended a party's crown."),
});
export type Shelf = z.infer<typeof Shelf>;

/** `PUT /api/me/outfit` */
export const OutfitChange = z.object({
  slot: z.enum(SLOTS),
  id: Id.nullable().describe('Null takes off what is worn there.'),
});
export type OutfitChange = z.infer<typeof OutfitChange>;
