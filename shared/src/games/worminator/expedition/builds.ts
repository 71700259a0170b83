// How a hero comes by upgrades: picked from an offer, found with a relic, or given at the start of a lone sector.
import { createRandom, shuffle } from '../../../engine/random.ts';
import { announce, nextDeed } from '../announce.ts';
import { isPresent } from '../queries.ts';
import type { Hero, State, World } from '../state.ts';
import { idsOf } from '../tables/table.ts';
import { type Build, NO_VOTE } from './state.ts';
import { type Traits, UPGRADE_IDS, UPGRADES, type Upgrade, type UpgradeId } from './upgrades.ts';

const OFFER_SIZE = 3;

export function createBuild(): Build {
  return {
    upgrades: [],
    traits: {},
    picks: 0,
    offer: [],
    cursor: 0,
    choosingTicks: 0,
    settledTicks: 0,
    vote: NO_VOTE,
    bubbleTicks: 0,
    flakTicks: 0,
    cannonTicks: 0,
    arcTicks: 0,
    fanTicks: 0,
    haste: 0,
    airJumpsUsed: 0,
    secondWindsUsed: 0,
  };
}

export function addUpgrade(build: Build, id: UpgradeId): void {
  const traits = UPGRADES[id].traits as Traits;
  build.upgrades.push(id);
  for (const trait of idsOf(traits)) build.traits[trait] = (build.traits[trait] ?? 0) + traits[trait];
}

/**
 * Three upgrades of three roles. It follows from the seed, the seat and `occasion` alone, so that everyone who plays a
 * daily is offered the same.
 */
export function offerFor(state: State, seat: number, occasion: string): UpgradeId[] {
  const isAlone = state.heroes.filter(isPresent).length < 2;
  const deck = shuffle(createRandom(`${state.seed} ${seat} ${occasion}`), [...UPGRADE_IDS]).filter(
    (id) => !isAlone || !(UPGRADES[id] as Upgrade).needsTeam,
  );
  const isFirstOfRole = (id: UpgradeId) => deck.find((other) => UPGRADES[other].role === UPGRADES[id].role) === id;
  return deck.filter(isFirstOfRole).slice(0, OFFER_SIZE);
}

/** Gives a hero upgrades that they did not choose, and tells them which. */
export function grant(world: World, hero: Hero, build: Build, occasion: string, count: number): void {
  const ids = offerFor(world.state, hero.seat, occasion).slice(0, count);
  for (const id of ids) addUpgrade(build, id);
  const speaker = ids.map((id) => UPGRADES[id].name).join(' and ');
  const text = ids.map((id) => UPGRADES[id].does).join(' ');
  announce(world, nextDeed(world, hero), hero, { type: 'said', seat: hero.seat, speaker, text });
}
