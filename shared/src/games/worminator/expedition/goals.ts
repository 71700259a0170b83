// The two goals that a level's triggers cannot express: a flood that follows the team, and a blimp that it follows.
import { scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { isWithin, type Point } from '../box.ts';
import { hurtHero } from '../combat/damage.ts';
import { isTarget } from '../combat/targets.ts';
import { encounterOf } from '../encounters.ts';
import { fetchHero } from '../heroes/team.ts';
import { isDone } from '../marks.ts';
import { activateTag, deactivateTag } from '../mechanisms.ts';
import { bossInPlay } from '../queries.ts';
import type { View, World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { bars, pxPerSecond, TILE } from '../units.ts';
import { HOLD, LAIR_IS_FLOODING, Tag } from './plan.ts';
import type { Trip } from './sectors.ts';

const FLOOD = {
  startsAt: -14 * TILE,
  /** A quarter of a run, so there is time to fight, but not to dawdle. */
  speed: pxPerSecond(40),
  /** It hurries while it is further than this behind the hindmost hero. */
  slack: 20 * TILE,
  hurrySpeed: pxPerSecond(150),
  /** Where it stops, before a gate. */
  gap: TILE,
  damage: bars(2),
};

const BLIMP = {
  speed: pxPerSecond(48),
  /** While an enemy is near. It never stops for one, which might be out of every hero's reach. */
  harriedSpeed: pxPerSecond(12),
  /** As high as the tallest room. */
  escortReach: { width: 7 * TILE, height: 16 * TILE },
  enemyReach: { width: 8 * TILE, height: 5 * TILE },
};

export function startGoal(world: World, { journey, sector }: Trip): void {
  // In a lair the sludge comes in at the gate.
  const gate = sector.goal === 'boss' ? world.stage.encounters[0]?.area.left : 0;
  journey.advance = sector.goal === 'flood' ? FLOOD.startsAt : (gate ?? 0);
  if (sector.goal === 'escort') deactivateTag(world, Tag.WayOut);
}

function trackLengthOf({ sector }: Trip): number {
  return Math.max(0, (sector.track?.length ?? 0) - 1) * TILE;
}

/** Its middle, now or once it has flown `lead` further. Null outside an escort. */
export function blimpOf(trip: Trip, lead = 0): Point | null {
  const advance = Math.min(trip.journey.advance + lead, trackLengthOf(trip));
  const index = Math.floor(advance / TILE);
  const from = trip.sector.track?.[index];
  if (!from) return null;
  const to = trip.sector.track?.[index + 1] ?? from;
  const along = (start: number, end: number) => start * TILE + TILE / 2 + (end - start) * (advance % TILE);
  return { x: along(from.x, to.x), y: along(from.y, to.y) };
}

export function blimpStatusOf({ state }: View, trip: Trip): 'flying' | 'harried' | 'waiting' | 'docked' {
  const blimp = blimpOf(trip);
  if (!blimp || trip.journey.advance >= trackLengthOf(trip)) return 'docked';
  const isEscorted = state.heroes.some((hero) => hero.status === 'playing' && isWithin(hero, blimp, BLIMP.escortReach));
  if (!isEscorted) return 'waiting';
  const isHarried = state.actors.some(
    (actor) => isTarget(actor) && isKillable(ACTORS[actor.kind]) && isWithin(actor, blimp, BLIMP.enemyReach),
  );
  return isHarried ? 'harried' : 'flying';
}

function flyBlimp(world: World, trip: Trip): void {
  const status = blimpStatusOf(world, trip);
  if (status === 'docked') activateTag(world, Tag.WayOut);
  else if (status !== 'waiting') trip.journey.advance += status === 'harried' ? BLIMP.harriedSpeed : BLIMP.speed;
}

export function isFlooding({ state }: View, { sector }: Trip): boolean {
  if (sector.goal !== 'boss') return sector.goal === 'flood';
  return state.flags.includes(LAIR_IS_FLOODING) && (bossInPlay(state)?.health ?? 0) > 0;
}

/** How far a flood may come now. A shut gate holds it back, but a lair has no safe end. */
function floodLimitOf(view: View, { sector }: Trip): number {
  const { stage, state } = view;
  if (sector.goal === 'boss') return stage.width * TILE;
  const lock = state.fights.find(({ isLocked }) => isLocked);
  return lock ? encounterOf(view, lock).area.left - FLOOD.gap : (stage.tagged.get(Tag.WayOut)?.[0]?.left ?? 0);
}

function pourFlood(world: World, trip: Trip): void {
  const { state } = world;
  const { journey } = trip;
  const heroes = state.heroes.filter(({ status }) => status === 'playing');
  const isFarBehind = heroes.length > 0 && heroes.every(({ x }) => x - journey.advance > FLOOD.slack);
  const speed = isFarBehind ? FLOOD.hurrySpeed : FLOOD.speed;
  journey.advance = Math.min(floodLimitOf(world, trip), journey.advance + speed);
  const onDryLand = heroes.find(({ x }) => x >= journey.advance);
  for (const hero of state.heroes.filter(({ x }) => x < journey.advance)) {
    hurtHero(world, hero, FLOOD.damage);
    if (hero.status !== 'down') continue;
    // The fallen are washed up by a friend. Under the sludge nobody gets up, or a large team could never drown.
    if (onDryLand) fetchHero(world, hero, onDryLand);
    else hero.ticksInStatus = 0;
  }
}

export function stepGoal(world: World, trip: Trip): void {
  if (trip.sector.goal === 'escort') flyBlimp(world, trip);
  else if (isFlooding(world, trip)) pourFlood(world, trip);
}

function heldTicksOf({ stage, state }: View): number {
  const steps = Array.from({ length: HOLD.steps }, (_, step) => HOLD.flag(step));
  const held = steps.filter((flag) => state.flags.includes(flag)).length;
  const next = stage.level.triggers.findIndex(({ actions }) =>
    actions.some((action) => action.type === 'flag' && action.flag === steps[held]),
  );
  const ticksLeft = state.scripts[next]?.waitTicks || seconds(HOLD.stepSeconds);
  return (held + 1) * seconds(HOLD.stepSeconds) - ticksLeft;
}

/** How much of the sector's goal is done, in hundredths. */
export function progressOf(view: View, trip: Trip): number {
  const { stage, state } = view;
  switch (trip.sector.goal) {
    case 'hold':
      return scale(100, heldTicksOf(view), seconds(HOLD.steps * HOLD.stepSeconds));
    case 'escort':
      return Math.min(100, scale(100, trip.journey.advance, trackLengthOf(trip) || 1));
    case 'hunt': {
      const quarries = stage.tagged.get(Tag.Quarry) ?? [];
      return scale(100, quarries.filter((quarry) => isDone(state, quarry)).length, quarries.length || 1);
    }
    case 'boss': {
      const boss = bossInPlay(state);
      return boss ? 100 - scale(100, boss.health, ACTORS[boss.kind].health) : 0;
    }
    default:
      return scale(100, Math.max(0, ...state.heroes.map(({ x }) => x)), stage.width * TILE);
  }
}
