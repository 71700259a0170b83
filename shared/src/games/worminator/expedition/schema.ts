import { z } from 'zod';
import { LEVEL_LIMITS, type Level } from '../level/format.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { idsOf } from '../tables/table.ts';
import { GOALS, type Plan, SECTORS_BEFORE_BOSS } from './plan.ts';

const MOST_WAYS = 2;
const MOST_TIER = 9;

/** Checks the plan in a replay file. `level` checks one sector. */
export function planSchema(level: z.ZodType<Level>): z.ZodType<Plan> {
  const cell = z.object({ x: z.int().min(0).max(LEVEL_LIMITS.width), y: z.int().min(0).max(LEVEL_LIMITS.height) });
  const track = z.array(cell).max(4 * LEVEL_LIMITS.width);
  const sector = z.object({
    goal: z.enum(idsOf(GOALS)),
    level,
    loot: z.enum(idsOf(PICKUPS)).optional(),
    track: track.optional(),
  });
  const ways = z.array(z.array(sector).min(1).max(MOST_WAYS));
  return z.object({
    seed: z.int32(),
    tier: z.int().min(0).max(MOST_TIER),
    ways: ways.min(1).max(SECTORS_BEFORE_BOSS + 1),
  });
}
