import { Action } from '../controls.ts';
import { levelOf as levelOfPlan } from '../expedition/generator/deal.ts';
import { Modes, type Sector } from '../expedition/plan.ts';
import { type Trip, tripOf } from '../expedition/sectors.ts';
import type { Build } from '../expedition/state.ts';
import type { UpgradeId } from '../expedition/upgrades.ts';
import { levelOf, Playing, type Scene, strip } from './play.ts';

/** A sector that a few steps to the right will finish. */
export const STROLL: Sector = { goal: 'exit', level: levelOf(strip('.@....E')) };

/** An expedition through the given sectors, which a test plays through inputs alone. */
export class Travelling extends Playing {
  constructor(ways: Sector[][], scene: Scene = {}) {
    super(levelOfPlan({ seed: 1, tier: 0, ways }), { mode: Modes.Run, ...scene });
    this.wait(1);
  }

  get trip(): Trip {
    return tripOf(this.match) as Trip;
  }

  get isResting(): boolean {
    return this.trip.journey.restTicks !== null;
  }

  buildAt(seat: number): Build {
    return this.heroAt(seat).build as Build;
  }

  /** The first hero walks to the exit, which takes the others along. */
  stroll(): this {
    this.holdUntil(['Right'], () => this.isResting || this.match.isOver);
    return this.press([]).wait(1);
  }

  /** Everyone takes their first card, and casts the vote for their seat. */
  rest(...votes: number[]): this {
    for (const { seat } of this.state.heroes) this.act(Action.Pick, 0, seat).act(Action.Vote, votes[seat] ?? 0, seat);
    this.holdUntil([], () => !this.isResting || this.match.isOver);
    return this;
  }
}

/** Enters a sector from a camp at which each seat had the given upgrades. */
export function enterWith(sector: Sector, builds: readonly (readonly UpgradeId[])[], scene: Scene = {}): Travelling {
  const carry: Record<string, number> = { planSeed: 1, ...scene.carry };
  for (const [seat, upgrades] of builds.entries()) {
    carry[`${seat}.picks`] = 1;
    for (const id of upgrades) carry[`${seat}.${id}`] = (carry[`${seat}.${id}`] ?? 0) + 1;
  }
  return new Travelling([[STROLL], [sector], [STROLL]], { seats: builds.map(() => 0), ...scene, carry }).rest();
}
