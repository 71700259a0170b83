// What a bot that leads wants of a sector, beyond what it wants of any level.
import type { Errand } from '../bot/errands.ts';
import { isDone } from '../marks.ts';
import type { Hero, View } from '../state.ts';
import { bars, TILE } from '../units.ts';
import { blimpOf, progressOf } from './goals.ts';
import { Tag } from './plan.ts';
import { tripOf } from './sectors.ts';

/** How far it goes for a relic, and the health that it wants to have for that. */
export const RELIC_TICKS = 330;
const RELIC_HEALTH = bars(7);
const ESCORT = { lead: 4 * TILE, within: { width: 2 * TILE, height: 14 * TILE } };

export function relicErrands(view: View, hero: Hero): Errand[] {
  const goal = tripOf(view)?.sector.goal;
  if (!goal || goal === 'flood' || hero.health < RELIC_HEALTH) return [];
  const relics = view.stage.tagged.get(Tag.Relic) ?? [];
  return relics.filter((relic) => !isDone(view.state, relic)).map((thing) => ({ type: 'touch', thing }));
}

/** To stay by the blimp, or on the point. */
export function goalErrands(view: View): Errand[] {
  const trip = tripOf(view);
  if (!trip || progressOf(view, trip) >= 100) return [];
  const blimp = blimpOf(trip, ESCORT.lead);
  if (blimp) return [{ type: 'stand', at: blimp, within: ESCORT.within }];
  return (view.stage.tagged.get(Tag.Point) ?? []).map(({ x, y, left }) => ({
    type: 'stand',
    at: { x, y },
    within: { width: x - left, height: TILE },
  }));
}
