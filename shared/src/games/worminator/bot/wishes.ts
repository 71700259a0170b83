import type { Point } from '../box.ts';
import { isLockedIn } from '../encounters.ts';
import { goalErrands, RELIC_TICKS, relicErrands } from '../expedition/errands.ts';
import { Mark, markOf } from '../marks.ts';
import { defersToPeople, isAttentivePerson } from '../queries.ts';
import type { Hero, View } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { TILE } from '../units.ts';
import {
  checkpointErrands,
  doorErrands,
  type Errand,
  exitErrands,
  foeErrands,
  plateErrands,
  progressErrands,
  sightErrands,
} from './errands.ts';
import { canBreakWalls, isArmed } from './gunnery.ts';
import { worthOf } from './worth.ts';

// What a bot wants, most pressing first.

/** Errands of one kind. The first wish with one that can be done decides. */
export interface Wish {
  errands: Errand[];
  /** The hero must end up where they can come back from. */
  mustReturn: boolean;
  /** The most that an errand may cost, in ticks. */
  worth?(errand: Errand): number;
  /** A wrong choice here can lose the level, so it is left partly to chance, and another try goes another way. */
  isGamble?: boolean;
  /** It only passes the time, while a teammate gets on. */
  isIdle?: boolean;
}

/** What a bot's wishes follow from. */
export interface Mind {
  view: View;
  hero: Hero;
  /** It turns aside for letters, treats and fights, as a newcomer does. */
  isCurious: boolean;
  /** Places from which a wall would not break. */
  failures: readonly Point[];
  /** Where a person has asked it to stand. */
  post: Point | null;
}

const FOLLOWING_DISTANCE = 3 * TILE;
/** A follower strays only this far for supplies. */
const STRAYING_TICKS = 90;
const RESCUE_TICKS = 420;
const CHECKPOINT_TICKS = 120;
/** A letter is worth a search; a treat or a fight only a step aside. */
const SIGHT_TICKS = { letter: 900, other: 150 };

function supplies({ view, hero }: Mind, most = Number.POSITIVE_INFINITY): Wish {
  const worth = (errand: Errand) =>
    'thing' in errand && errand.thing.family === 'pickup' ? Math.min(most, worthOf(view, hero, errand.thing)) : 0;
  const errands = view.stage.pickups
    .map((thing): Errand => ({ type: 'touch', thing }))
    .filter((errand) => worth(errand) > 0);
  return { errands, mustReturn: true, worth };
}

function rescues({ view }: Mind): Wish {
  const errands = view.state.heroes
    .filter(({ status }) => status === 'down')
    .map(({ seat }): Errand => ({ type: 'join', seat, distance: TILE }));
  return { errands, mustReturn: false, worth: () => RESCUE_TICKS };
}

/** A medic undoes whatever is done to the others, so it comes first. */
function fights({ view, hero }: Mind, isWanted = true): Wish[] {
  const foes = isWanted && isArmed(view.state, hero) ? foeErrands(view) : [];
  const medics = foes.filter(({ thing }) => ACTORS[thing.kind].behaviour === 'medic');
  return [medics, foes].map((errands) => ({ errands, mustReturn: true }));
}

function isLetter(errand: Errand): boolean {
  return 'thing' in errand && errand.thing.family === 'pickup' && PICKUPS[errand.thing.kind].gift.type === 'letter';
}

function sights({ view, hero, isCurious }: Mind): Wish {
  const errands = isCurious
    ? sightErrands(view).filter(({ type }) => type !== 'kill' || isArmed(view.state, hero))
    : [];
  return { errands, mustReturn: true, worth: (errand) => SIGHT_TICKS[isLetter(errand) ? 'letter' : 'other'] };
}

/** Each seat keeps its own distance, so that they do not stand in a heap. */
function company({ view, hero }: Mind, isLeader: (other: Hero) => boolean): Wish {
  const leader = view.state.heroes.find((other) => other !== hero && other.status === 'playing' && isLeader(other));
  const distance = FOLLOWING_DISTANCE + hero.seat * TILE;
  return { errands: leader ? [{ type: 'join', seat: leader.seat, distance }] : [], mustReturn: false };
}

function parkedTanks({ view: { stage, state }, hero }: Mind): Errand[] {
  if (hero.gait === 'tank') return [];
  return stage.actors
    .filter((actor) => actor.kind === 'tank' && markOf(state, actor) !== Mark.Absent)
    .filter((tank) => !state.heroes.some((other) => other.tank === tank.id))
    .map((thing) => ({ type: 'board', thing }));
}

function followersWishes(mind: Mind): Wish[] {
  const { view, post } = mind;
  return [
    rescues(mind),
    { errands: view.state.exitTicks === null ? [] : exitErrands(view), mustReturn: false },
    { errands: post ? [{ type: 'stand', at: post }] : [], mustReturn: false },
    supplies(mind, STRAYING_TICKS),
    ...fights(mind, isLockedIn(view.state)),
    company(mind, isAttentivePerson),
  ];
}

function leadersWishes(mind: Mind): Wish[] {
  const { view, hero, failures } = mind;
  const canBreak = canBreakWalls(view.state, hero);
  const canDo = ({ type }: Errand) => type !== 'kill' || isArmed(view.state, hero);
  const progress = progressErrands(view).filter(canDo);
  const doors = doorErrands(view);
  const walls: Errand[] = canBreak && view.stage.breakableBits.size > 0 ? [{ type: 'break', failures }] : [];
  const tanks = parkedTanks(mind);
  const needsTank = progress.some((errand) => errand.type === 'touch' && errand.inTank);
  const exits = exitErrands(view);
  const plainExits = exits.filter((exit) => 'thing' in exit && exit.thing.object.level === undefined);
  return [
    rescues(mind),
    supplies(mind),
    ...fights(mind),
    { errands: checkpointErrands(view), mustReturn: true, worth: () => CHECKPOINT_TICKS },
    sights(mind),
    { errands: relicErrands(view, hero), mustReturn: true, worth: () => RELIC_TICKS },
    { errands: goalErrands(view), mustReturn: false },
    { errands: plainExits.length > 0 ? plainExits : exits, mustReturn: false },
    { errands: progress, mustReturn: true },
    { errands: doors, mustReturn: true, isGamble: true },
    { errands: needsTank ? tanks : [], mustReturn: false },
    { errands: walls, mustReturn: true },
    {
      errands: [...progress, ...foeErrands(view).filter(canDo), ...doors, ...walls],
      mustReturn: false,
      isGamble: true,
    },
    { errands: tanks, mustReturn: false },
    { ...company(mind, ({ gait }) => gait === 'tank'), isIdle: true },
    { errands: plateErrands(view).filter(canDo), mustReturn: false },
    { errands: exits, mustReturn: false },
    // Out of ammunition with something still to shoot, any supplies will do.
    { errands: canBreak ? [] : supplies(mind).errands, mustReturn: false },
  ];
}

export function wishesOf(mind: Mind): Wish[] {
  return defersToPeople(mind.view.state, mind.hero) ? followersWishes(mind) : leadersWishes(mind);
}
