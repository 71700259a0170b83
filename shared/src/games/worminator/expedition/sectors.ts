// A match has one stage, and an expedition has a level for each sector. So the match's stage holds a stage for each,
// and the rest of the rules are shown only that of the sector in play.
import type { Stage } from '../stage.ts';
import type { View } from '../state.ts';
import type { Plan, Sector } from './plan.ts';
import type { Journey } from './state.ts';

/** What every stage of one expedition has in common. */
export interface Itinerary {
  plan: Plan;
  canCamp: boolean;
  /** Each is laid out when it is first asked for. */
  stageOf(sector: Sector): Stage;
}

/** A view of an expedition, and of nothing else. */
export interface Trip {
  itinerary: Itinerary;
  journey: Journey;
  sector: Sector;
  /** From 0. */
  depth: number;
  /** The sectors that may come next. None after the last. */
  waysOn: Sector[];
}

export function tripOf({ stage: { itinerary }, state: { expedition: journey } }: View): Trip | null {
  if (!itinerary || !journey) return null;
  const { ways } = itinerary.plan;
  const depth = journey.route.length - 1;
  const sector = ways[depth]?.[journey.route[depth] ?? 0] as Sector;
  return { itinerary, journey, sector, depth, waysOn: ways[depth + 1] ?? [] };
}

export function stageInPlay(view: View): Stage {
  const trip = tripOf(view);
  return trip ? trip.itinerary.stageOf(trip.sector) : view.stage;
}
