import type { MangoEvent, Temperament } from '#shared/games/mango/state.ts';
import { bodyOfShmollux, gapSquared, isOut } from '#shared/games/mango/status.ts';
import { floorPointOf, type MangoFrame } from './shot.ts';
import { headingFrom } from './sight.ts';

type Caught = MangoEvent & { type: 'caught' };

/** Who has caught a player, and from where. */
export interface Fall {
  /** The id of the culprit's body. */
  culprit: number;
  /** Null for a player. */
  temperament: Temperament | null;
  /** The way on the map from the victim to the culprit, in radians. */
  heading: number;
  isByShockwave: boolean;
}

/** It reads the confirmed view, since in a prediction the culprit may already have walked on past. */
export function fallOf({ confirmedView: { state, now }, events }: MangoFrame, caught: Caught): Fall {
  const { by } = caught;
  const isByShockwave = events.some(
    (event) => event.type === 'fire' && event.seat === by && event.charge.item === 'shockwave',
  );
  const rival = by === null ? undefined : state.players[by];
  const [shmollux] = rival
    ? []
    : state.shmolluxes.filter((each) => isOut(each, now)).sort((a, b) => gapSquared(a, caught) - gapSquared(b, caught));
  return {
    culprit: by ?? bodyOfShmollux(shmollux ? state.shmolluxes.indexOf(shmollux) : 0),
    temperament: rival ? null : (shmollux?.temperament ?? 'chaser'),
    heading: headingFrom(floorPointOf(caught), floorPointOf(rival ?? shmollux ?? caught)),
    isByShockwave,
  };
}
