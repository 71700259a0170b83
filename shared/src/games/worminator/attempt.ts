import { hashPlain } from '../../engine/hash.ts';
import { waitsInView, wakeAndSleep } from './actors/spawning.ts';
import { announce } from './announce.ts';
import type { Point } from './box.ts';
import { unpackCarry } from './carry.ts';
import type { Snapshot } from './checkpoints.ts';
import { lineUp } from './heroes/placing.ts';
import { createHero } from './heroes/team.ts';
import { Mark } from './marks.ts';
import { isPresent } from './queries.ts';
import { type Placed, placedById, type Stage } from './stage.ts';
import { type Attempt, type Hero, NOBODY, SCRIPT_WAITING, type State, type World } from './state.ts';
import { BULLET_TIME, NORMAL_SPEED } from './tables/difficulties.ts';
import { HERO, MAX_HEROES, TEAM } from './tables/hero.ts';
import { WIPE } from './tables/staging.ts';
import { BROKEN_BITS } from './terrain.ts';

export function firstMark({ options, itinerary }: Stage, thing: Placed): number {
  // A sector's checkpoints are for when it is played as a level by itself.
  const hasCheckpoints = !options.isClassic && !itinerary;
  if (thing.kind === 'gate' || (thing.kind === 'checkpoint' && !hasCheckpoints)) return Mark.Absent;
  if (thing.family === 'actor' && thing.object.wave) return Mark.Absent;
  const isInView = thing.kind === 'patch' || (thing.family === 'actor' && waitsInView(thing));
  return thing.object.waits && !isInView ? Mark.Absent : Mark.Untouched;
}

export function freshAttempt(stage: Stage): Attempt {
  const { level, placed, breakableBits } = stage;
  return {
    time: 0,
    marks: placed.map((thing) => firstMark(stage, thing)),
    broken: Array.from({ length: Math.ceil(breakableBits.size / BROKEN_BITS) }, () => 0),
    terrainChanges: 0,
    actors: [],
    shots: [],
    drops: [],
    scripts: level.triggers.map(() => ({ next: SCRIPT_WAITING, waitTicks: 0, runs: 0 })),
    fights: [],
    flags: [],
    items: [],
    letters: '',
    weather: level.weather,
    music: level.music,
    isDark: false,
    quakeTicks: 0,
    exitTicks: null,
    restartTicks: null,
    destination: NOBODY,
  };
}

/** A world whose events nobody hears: for setting up, and for trying things out. */
export function silentWorld(stage: Stage, state: State): World {
  return { stage, state, now: 0, emit: () => {} };
}

export function takePlaces(world: World, spot: Point): void {
  for (const hero of world.state.heroes) lineUp(world, hero, spot);
  wakeAndSleep(world);
}

export function createState(stage: Stage, seed: string): State {
  const { difficulty, speed, isClassic } = stage.options;
  const seats = stage.isBotSeat.slice(0, MAX_HEROES);
  const state: State = {
    seed: hashPlain(seed) >>> 2,
    // Not first: V8 gives a literal that opens with a spread a new hidden class each time, which slows every step.
    ...freshAttempt(stage),
    heroes: seats.map((isBot, seat) => Object.assign(createHero(seat), { isBot, status: 'playing' as const })),
    score: 0,
    checkpoint: null,
    restarts: 0,
    difficulty,
    easiestDifficulty: difficulty,
    speed,
    cheats: 0,
    isUnranked: speed !== NORMAL_SPEED || isClassic,
    teamSize: seats.length,
    isBulletTime: false,
    gauge: BULLET_TIME.fullGauge,
    paceCarry: 0,
    outcome: 'playing',
    endedAt: 0,
  };
  if (stage.carry) unpackCarry(state, stage.carry);
  takePlaces(silentWorld(stage, state), stage.start);
  return state;
}

export function wipeOf({ options }: Stage) {
  return options.isClassic ? WIPE.classic : WIPE.usual;
}

/** A hero as new, but for what belongs to the player and not to the attempt. */
function reborn(hero: Hero): Hero {
  const { seat, isBot, isLatecomer, skin, habits, warps, idleTicks, tally } = hero;
  const status = isPresent(hero) ? 'playing' : 'absent';
  // The points and kills of a lost attempt are lost with its score.
  const kept = { ...tally, points: 0, kills: 0, pickups: 0 };
  return Object.assign(createHero(seat), { status, isBot, isLatecomer, skin, habits, warps, idleTicks, tally: kept });
}

/** Whoever has joined since the checkpoint is armed like the hero who reached it. */
function rearm(hero: Hero, { holdings }: Snapshot): void {
  const own = holdings.find(({ seat }) => seat === hero.seat);
  const { weapons, ammo, wantedWeapon } = own ?? holdings[0] ?? hero;
  Object.assign(hero, { weapons: [...weapons], ammo: { ...ammo }, weapon: wantedWeapon, wantedWeapon });
  if (own) Object.assign(hero.tally, { points: own.tally.points, kills: own.tally.kills, pickups: own.tally.pickups });
}

/** Each of these returns how many restarts have yet to be paid for out of the score that it has put back. */
function backToCheckpoint(state: State, snapshot: Snapshot): number {
  Object.assign(state, snapshot.attempt, { score: snapshot.score });
  for (const hero of state.heroes) rearm(hero, snapshot);
  return state.restarts - snapshot.restarts;
}

function backToStart({ stage, state }: World): number {
  Object.assign(state, freshAttempt(stage), { score: stage.carry?.score ?? 0 });
  if (stage.carry && !stage.options.isClassic) unpackCarry(state, stage.carry);
  return state.restarts;
}

/**
 * Takes the team back to its last checkpoint, or to the start, with full health and what it held there. Under the 2003
 * rules it holds nothing. The clock runs on.
 */
export function restart(world: World): void {
  const { stage, state } = world;
  const { checkpoint } = state;
  state.restarts++;
  state.heroes = state.heroes.map(reborn);
  const unpaid = checkpoint ? backToCheckpoint(state, JSON.parse(checkpoint.snapshot)) : backToStart(world);
  state.score = Math.max(0, state.score - unpaid * wipeOf(stage).price);
  for (const hero of state.heroes) {
    hero.health = HERO.fullHealth;
    if (checkpoint) hero.immuneTicks = TEAM.graceTicks;
  }
  const spot = (checkpoint && placedById(stage, checkpoint.id)) ?? stage.start;
  takePlaces(world, spot);
  announce(world, state.restarts, spot, { type: 'restarted' });
}

/** The way out for a team that had already spoilt the level when it reached its checkpoint. */
export function startOver(world: World): void {
  if (world.state.exitTicks !== null || world.state.expedition) return;
  world.state.checkpoint = null;
  restart(world);
}
