// A checkpoint keeps the whole level as it was when the team reached it. Whatever could be done then can be done
// after a return, and whatever was won since is lost, so nothing is spent for good and nothing scores twice.
import { createActor } from './actors/spawning.ts';
import { announce, deedId } from './announce.ts';
import type { Point } from './box.ts';
import { isHeroId } from './combat/targets.ts';
import { isLockedIn } from './encounters.ts';
import { TANK_HULL } from './heroes/motion.ts';
import { ActorMark, Mark, markOf, markUsed } from './marks.ts';
import { roomNear } from './physics.ts';
import { isPresent } from './queries.ts';
import { type PlacedFixture, placedById } from './stage.ts';
import type { Actor, Attempt, Hero, Script, View, World } from './state.ts';
import { ACTORS, isKillable } from './tables/actors.ts';
import { HERO } from './tables/hero.ts';
import { CHECKPOINT } from './tables/staging.ts';
import { isSolid } from './tables/tiles.ts';
import { tileAt } from './terrain.ts';
import { fullWaitOf } from './triggers.ts';
import { cellOf } from './units.ts';

type Holdings = Pick<Hero, 'seat' | 'weapons' | 'ammo' | 'wantedWeapon' | 'tally'>;

export interface Snapshot {
  attempt: Attempt;
  score: number;
  restarts: number;
  /** The first is of the hero who reached the checkpoint. */
  holdings: Holdings[];
}

/** An enemy goes back to its post, unhurt. One that is dying or shut off stays so, since a level may depend on that. */
function goesHome({ kind, phase }: Actor): boolean {
  return isKillable(ACTORS[kind]) && phase !== 'dying' && phase !== 'off';
}

function marksWithEnemiesHome({ stage, state }: View): number[] {
  const marks = [...state.marks];
  for (const { post } of state.actors.filter(goesHome)) {
    const placed = placedById(stage, post);
    if (placed) marks[placed.index] = markOf(state, placed) === ActorMark.Out ? Mark.Untouched : ActorMark.Dead;
  }
  return marks;
}

/** A tank that is being driven waits at the checkpoint, if there is room for it. */
function parkedTanks(world: World, checkpoint: Point): Actor[] {
  return world.state.heroes
    .filter(({ gait }) => gait === 'tank')
    .map((driver) => {
      const spot = roomNear(world, checkpoint, TANK_HULL) ?? driver;
      return createActor(world.state, driver.tank, 'tank', spot, driver.facing);
    });
}

/** A countdown starts again, or a checkpoint reached in its last second could never be left in time. */
function scriptsWithFullTime({ stage, state }: View): Script[] {
  return state.scripts.map((script, index) => ({
    ...script,
    waitTicks: fullWaitOf(stage.level.triggers[index], script) ?? script.waitTicks,
  }));
}

function takeSnapshot(world: World, checkpoint: PlacedFixture, finder: Hero): Snapshot {
  const { state } = world;
  const team = [finder, ...state.heroes.filter((hero) => hero !== finder && isPresent(hero))];
  return {
    attempt: {
      time: state.time,
      marks: marksWithEnemiesHome(world),
      broken: state.broken,
      terrainChanges: state.terrainChanges,
      actors: [...state.actors.filter((actor) => !goesHome(actor)), ...parkedTanks(world, checkpoint)],
      shots: state.shots.filter(({ owner }) => isHeroId(owner)),
      drops: state.drops,
      scripts: scriptsWithFullTime(world),
      fights: state.fights,
      flags: state.flags,
      items: state.items,
      letters: state.letters,
      weather: state.weather,
      music: state.music,
      isDark: state.isDark,
      quakeTicks: state.quakeTicks,
      exitTicks: null,
      restartTicks: null,
      destination: state.destination,
    },
    score: state.score,
    restarts: state.restarts,
    holdings: team.map(({ seat, weapons, ammo, wantedWeapon, tally }) => ({
      seat,
      weapons,
      ammo,
      wantedWeapon,
      tally,
    })),
  };
}

function hasReached(world: World, { status, x, y }: Hero, { left, right, top, bottom }: PlacedFixture): boolean {
  if (status !== 'playing' || x <= left - HERO.width / 2 || x >= right + HERO.width / 2) return false;
  if (y - HERO.height >= bottom || y <= Math.min(top, bottom - CHECKPOINT.reachUp)) return false;
  // It cannot be reached from the storey above.
  for (let row = cellOf(y); row < cellOf(top); row++) {
    if (isSolid(tileAt(world, cellOf(left), row))) return false;
  }
  return true;
}

/** Call it as a step ends, when the level is in a state that the next step can start from. */
export function reachCheckpoints(world: World): void {
  const { stage, state } = world;
  for (const checkpoint of stage.checkpoints) {
    if (markOf(state, checkpoint) !== Mark.Untouched) continue;
    const finder = state.heroes.find((hero) => hasReached(world, hero, checkpoint));
    if (!finder || isLockedIn(state)) continue;
    markUsed(state, checkpoint);
    state.checkpoint = { id: checkpoint.id, snapshot: JSON.stringify(takeSnapshot(world, checkpoint, finder)) };
    announce(world, deedId(state, checkpoint.id, 0), checkpoint, { type: 'reachedCheckpoint' });
  }
}
