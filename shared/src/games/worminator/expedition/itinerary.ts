import type { Setup } from '../../../engine/rules.ts';
import type { Level } from '../level/format.ts';
import { loadStage, type Stage } from '../stage.ts';
import { isExpeditionMode, Modes, type Sector } from './plan.ts';
import type { Itinerary } from './sectors.ts';

/** The stage of a match: in an expedition, that of its first sector, from which the others can be had. */
export function loadFirstStage(setup: Setup<Level>): Stage {
  const plan = setup.level.expedition;
  const first = plan?.ways[0]?.[0];
  if (!plan || !first || !isExpeditionMode(setup.mode)) return loadStage(setup);
  const stages = new Map<Sector, Stage>();
  const itinerary: Itinerary = {
    plan,
    canCamp: setup.mode === Modes.Run,
    stageOf(sector) {
      const stage = stages.get(sector) ?? Object.assign(loadStage({ ...setup, level: sector.level }), { itinerary });
      stages.set(sector, stage);
      return stage;
    },
  };
  return itinerary.stageOf(first);
}
