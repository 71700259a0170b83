import type { Result } from '../../../engine/rules.ts';
import { seconds } from '../../../engine/time.ts';
import type { View } from '../state.ts';
import { packCamp } from './camp.ts';
import { progressOf } from './goals.ts';
import type { Plan } from './plan.ts';
import { tripOf } from './sectors.ts';

/** A lone sector is a round of a Cup, for which others may be waiting. */
const LONE_SECTOR_TICKS = seconds(5 * 60);
const MILESTONES_PER_SECTOR = 10;

export function timeLimitOf(plan: Plan | undefined): number | null {
  return plan?.ways.length === 1 ? LONE_SECTOR_TICKS : null;
}

/** A sector's result, as that of the whole expedition. */
export function withJourney(view: View, result: Result | null): Result | null {
  const trip = result && tripOf(view);
  if (!result || !trip) return result;
  const { journey, depth, waysOn, itinerary } = trip;
  const finished = result.finished && waysOn.length === 0;
  const share = finished || journey.restTicks !== null ? 100 : Math.min(99, progressOf(view, trip));
  return {
    ...result,
    finished,
    milestones: {
      passed: depth * MILESTONES_PER_SECTOR + Math.floor((share * MILESTONES_PER_SECTOR) / 100),
      total: itinerary.plan.ways.length * MILESTONES_PER_SECTOR,
    },
    carry: { ...result.carry, ...(view.state.outcome === 'camped' && packCamp(view.state, trip)) },
  };
}
