import { isPresent } from '../queries.ts';
import type { PlacedActor, Stage } from '../stage.ts';
import type { Actor, State, View } from '../state.ts';
import type { ActorKind } from '../tables/actor-kind.ts';
import { ACTORS } from '../tables/actors.ts';
import { TEAM } from '../tables/hero.ts';
import type { Terrain } from '../terrain.ts';
import { px } from '../units.ts';
import { advance } from './walking.ts';

// A level answers a team with numbers. One placed enemy comes out as a band, and counts as dead once all of the band
// are, so that waves, triggers and saved marks need to know nothing of the team's size.

/** Each hero after the first adds these shares, in hundredths, to a band's size and to what its members can take. */
const PER_HERO = { numbers: 25, toughness: 10 };
const MOST_COMRADES = { plain: 2, swarm: 8 };
/** Comrades take ids from between the objects' and the triggers'. */
const COMRADE_IDS = { first: 1024, last: 1920 };
/** With this many actors awake, a band comes without extras: a step's work and the picture both stay bounded. */
const CROWD = 56;
/** Close to 100 over the golden ratio, so that the fractions of a comrade fall evenly among neighbours. */
const ROUNDING_SPREAD = 61;
const SPACING = { step: px(4), stepsPerRank: 6 };

function roomForComrades({ kind, object }: PlacedActor): number {
  const { band = 0 } = ACTORS[kind];
  if (band > 1) return MOST_COMRADES.swarm;
  return band === 0 || object.stays === 'spot' ? 0 : MOST_COMRADES.plain;
}

/** The same whatever else has come out, so that a rollback renames nobody. The leader's rank is 0. */
export function comradeId({ actors }: Stage, placed: PlacedActor, rank: number): number {
  let id = COMRADE_IDS.first + rank;
  for (const earlier of actors) {
    if (earlier === placed) break;
    id += roomForComrades(earlier);
  }
  return id;
}

export function bandSizeOf({ stage, state }: View, placed: PlacedActor): number {
  const room = roomForComrades(placed);
  if (room === 0) return 1;
  const isCrowded = state.actors.filter(({ isAwake }) => isAwake).length >= CROWD;
  const others = isCrowded ? 0 : Math.max(0, state.heroes.filter(isPresent).length - 1);
  const hundredths = (ACTORS[placed.kind].band ?? 1) * (100 + others * PER_HERO.numbers);
  const size = Math.min(room + 1, Math.floor((hundredths + ((placed.index * ROUNDING_SPREAD) % 100)) / 100));
  return size > 1 && comradeId(stage, placed, size - 1) <= COMRADE_IDS.last ? size : 1;
}

/** Walks a comrade to its place beside the leader, by turns in front and behind, as far as the ledge allows. */
export function fallIn(terrain: Terrain, comrade: Actor, rank: number): void {
  const side = rank % 2 === 1 ? -comrade.facing : comrade.facing;
  const steps = ACTORS[comrade.kind].hover ? rank : SPACING.stepsPerRank;
  comrade.isOnGround = !ACTORS[comrade.kind].hover;
  for (let step = 0; step < steps; step++) advance(terrain, comrade, side * SPACING.step);
  comrade.isOnGround = false;
  comrade.vx = 0;
}

export function bandOf({ actors }: State, { id }: PlacedActor): Actor[] {
  return actors.filter(({ post }) => post === id);
}

export function hasLivingComrade({ actors }: State, { post, bandSize }: Actor): boolean {
  return bandSize > 1 && actors.some((other) => other.post === post && other.phase !== 'dying');
}

/** What cannot come in greater numbers makes up for it by being tougher. */
export function toughnessPerHero({ band }: ActorKind): number {
  return band ? PER_HERO.toughness : TEAM.toughnessPerHero;
}
