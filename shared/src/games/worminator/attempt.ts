import { hashPlain } from '../../engine/hash.ts';
import { waitsInView, wakeAndSleep } from './actors/spawning.ts';
import { announce } from './announce.ts';
import { unpackCarry } from './carry.ts';
import { lineUp } from './heroes/placing.ts';
import { createHero } from './heroes/team.ts';
import { Mark } from './marks.ts';
import { isPresent } from './queries.ts';
import type { Placed, Stage } from './stage.ts';
import { type Attempt, NOBODY, SCRIPT_WAITING, type State, type World } from './state.ts';
import { BULLET_TIME, NORMAL_SPEED } from './tables/difficulties.ts';
import { MAX_HEROES, TEAM } from './tables/hero.ts';
import { BROKEN_BITS } from './terrain.ts';

function firstMark(thing: Placed): number {
  const isInView = thing.kind === 'patch' || (thing.family === 'actor' && waitsInView(thing));
  return thing.object.waits && !isInView ? Mark.Absent : Mark.Untouched;
}

function freshAttempt({ level, placed, breakableBits }: Stage): Attempt {
  return {
    time: 0,
    marks: placed.map(firstMark),
    broken: Array.from({ length: Math.ceil(breakableBits.size / BROKEN_BITS) }, () => 0),
    terrainChanges: 0,
    actors: [],
    shots: [],
    drops: [],
    scripts: level.triggers.map(() => ({ next: SCRIPT_WAITING, waitTicks: 0, runs: 0 })),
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

function takePlaces(world: World): void {
  for (const hero of world.state.heroes) lineUp(world, hero, world.stage.start);
  wakeAndSleep(world);
}

export function createState(stage: Stage, seed: string): State {
  const { difficulty, speed } = stage.options;
  const seats = stage.isBotSeat.slice(0, MAX_HEROES);
  const state: State = {
    seed: hashPlain(seed) >>> 2,
    // Not first: V8 gives a literal that opens with a spread a new hidden class each time, which slows every step.
    ...freshAttempt(stage),
    heroes: seats.map((isBot, seat) => Object.assign(createHero(seat), { isBot, status: 'playing' as const })),
    score: 0,
    startScore: 0,
    restarts: 0,
    difficulty,
    easiestDifficulty: difficulty,
    speed,
    cheats: 0,
    isUnranked: speed !== NORMAL_SPEED,
    teamSize: seats.length,
    isBulletTime: false,
    gauge: BULLET_TIME.fullGauge,
    paceCarry: 0,
    outcome: 'playing',
    endedAt: 0,
  };
  if (stage.carry) unpackCarry(state, stage.carry);
  takePlaces(silentWorld(stage, state));
  return state;
}

/** The level begins again, unarmed and dearer. The clock runs on. */
export function restart(world: World): void {
  const { stage, state } = world;
  Object.assign(state, freshAttempt(stage));
  state.restarts++;
  state.startScore = Math.max(0, state.startScore - TEAM.restartPenalty);
  state.score = state.startScore;
  state.heroes = state.heroes.map((hero) => {
    const { seat, isBot, isLatecomer, skin, habits, warps, idleTicks, tally } = hero;
    const status = isPresent(hero) ? 'playing' : 'absent';
    // The points and kills of a lost attempt are lost with its score.
    const kept = { ...tally, points: 0, kills: 0, pickups: 0 };
    return Object.assign(createHero(seat), { status, isBot, isLatecomer, skin, habits, warps, idleTicks, tally: kept });
  });
  takePlaces(world);
  announce(world, state.restarts, stage.start, { type: 'restarted' });
}
