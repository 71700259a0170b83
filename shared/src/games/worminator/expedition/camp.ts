// A camp is a run put down between two sectors. It is a carry: the usual inventory, and the names below.
import { clamp } from '../../../engine/fixed.ts';
import type { Carry } from '../../../engine/rules.ts';
import { isPresent } from '../queries.ts';
import type { State } from '../state.ts';
import { addUpgrade, createBuild } from './builds.ts';
import type { Plan } from './plan.ts';
import type { Trip } from './sectors.ts';
import type { Build, Journey } from './state.ts';
import { UPGRADE_IDS } from './upgrades.ts';

/** More copies of one upgrade than a run can give. A carry may come from a file. */
const MOST_COPIES = 12;

export function isCamp(carry: Carry | null | undefined): carry is Carry & { planSeed: number } {
  return carry?.planSeed !== undefined;
}

export function packCamp({ heroes }: State, { itinerary, journey }: Trip): Carry {
  const carry: Carry = { planSeed: itinerary.plan.seed, dangerClock: journey.dangerClock };
  for (const [depth, way] of journey.route.entries()) {
    carry[`way${depth}`] = way;
    carry[`ticks${depth}`] = journey.sectorTicks[depth] ?? 0;
  }
  for (const { seat, build } of heroes.filter(isPresent)) {
    carry[`${seat}.picks`] = build?.picks ?? 0;
    for (const id of build?.upgrades ?? []) carry[`${seat}.${id}`] = (carry[`${seat}.${id}`] ?? 0) + 1;
  }
  return carry;
}

export function unpackJourney(journey: Journey, { ways }: Plan, carry: Carry): void {
  const behind = ways.slice(0, -1).filter((_, depth) => depth === 0 || `way${depth}` in carry);
  journey.route = behind.map((choices, depth) => clamp(carry[`way${depth}`] ?? 0, 0, choices.length - 1));
  journey.sectorTicks = behind.map((_, depth) => carry[`ticks${depth}`] ?? 0);
  journey.dangerClock = Math.max(0, carry.dangerClock ?? 0);
}

export function unpackBuild(seat: number, carry: Carry): Build {
  const build = createBuild();
  build.picks = Math.max(0, carry[`${seat}.picks`] ?? 0);
  for (const id of UPGRADE_IDS) {
    for (let copy = 0; copy < Math.min(MOST_COPIES, carry[`${seat}.${id}`] ?? 0); copy++) addUpgrade(build, id);
  }
  return build;
}
