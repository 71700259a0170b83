import { seconds } from '../../engine/time.ts';
import { holdsFeet, type Point } from './box.ts';
import { ActorMark, isDone, Mark, markOf } from './marks.ts';
import type { Encounter, PlacedActor, PlacedPickup } from './stage.ts';
import type { Actor, Hero, State, View } from './state.ts';
import { ACTORS, isKillable } from './tables/actors.ts';
import { DIFFICULTIES, type Difficulty } from './tables/difficulties.ts';
import { type FireMode, WEAPONS } from './tables/weapons.ts';

// Questions that the rules, the bot and the drawing all ask.

export function difficultyOf({ difficulty }: State): Difficulty {
  return DIFFICULTIES[difficulty] as Difficulty;
}

export function isPresent(hero: Hero): boolean {
  return hero.status !== 'absent';
}

/** Up or down, but not yet out by the exit. */
export function isInLevel({ status }: Hero): boolean {
  return status === 'playing' || status === 'down';
}

/** The seat that may change the difficulty, the speed and the cheats: the first person's. */
export function captainOf({ heroes }: State): number | undefined {
  return heroes.find((hero) => isPresent(hero) && !hero.isBot)?.seat;
}

/** A person who has touched nothing for this long is taken to be away. */
export const AWAY_TICKS = seconds(45);

export function isAttentivePerson(hero: Hero): boolean {
  return isPresent(hero) && !hero.isBot && hero.idleTicks < AWAY_TICKS;
}

/** While a person is playing, a bot leaves the letters, the locked doors, the switches, the tank and the exit to them. */
export function defersToPeople({ heroes }: State, hero: Hero): boolean {
  return hero.isBot && heroes.some(isAttentivePerson);
}

export function nearestHero({ heroes }: State, { x, y }: Point): Hero | undefined {
  let nearest: Hero | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const hero of heroes) {
    const distance = Math.abs(hero.x - x) + Math.abs(hero.y - y);
    if (hero.status !== 'playing' || distance >= least) continue;
    nearest = hero;
    least = distance;
  }
  return nearest;
}

/** Whether a place is in the box of an encounter that is being fought. */
export function isInAFight({ stage, state }: View, at: Point): boolean {
  return state.fights.some(({ encounter }) => holdsFeet((stage.encounters[encounter] as Encounter).area, at));
}

export function fireModeOf({ weapon, usesAlternate }: Hero): FireMode | null {
  if (weapon === null) return null;
  const { normal, alternate } = WEAPONS[weapon];
  return usesAlternate && alternate ? alternate : normal;
}

/** Whether a pickup is still there for a seat. Each has its own copy of weapons, ammunition and health. */
export function isLying(state: State, pickup: PlacedPickup, seat: number): boolean {
  const mark = markOf(state, pickup);
  return mark !== Mark.Absent && (mark & (1 << seat)) === 0;
}

/** Living actors that are not among the state's, as no hero is near. The automap shows them where they start. */
export function actorsAtHome({ stage, state }: View): PlacedActor[] {
  return stage.actors.filter((actor) => markOf(state, actor) === Mark.Untouched);
}

export function bossInPlay({ actors }: State): Actor | undefined {
  return actors.find((actor) => actor.isAwake && ACTORS[actor.kind].group === 'boss');
}

/** The labelled wait that a trigger is in, if any. */
export function countdownOf({ stage, state }: View): { label: string; ticksLeft: number } | null {
  for (const [index, { next, waitTicks }] of state.scripts.entries()) {
    const action = stage.level.triggers[index]?.actions[next - 1];
    if (action?.type === 'wait' && action.label) return { label: action.label, ticksLeft: waitTicks };
  }
  return null;
}

export function statisticsOf({ stage, state }: View) {
  const enemies = stage.actors.filter(({ kind }) => isKillable(ACTORS[kind]));
  const secrets = stage.fixtures.filter(({ kind }) => kind === 'secret');
  const isAlive = (enemy: PlacedActor) =>
    markOf(state, enemy) !== Mark.Absent && markOf(state, enemy) !== ActorMark.Dead;
  return {
    enemies: enemies.length,
    enemiesLeft: enemies.filter(isAlive).length,
    items: stage.pickups.length,
    itemsLeft: stage.pickups.filter((pickup) => markOf(state, pickup) === Mark.Untouched).length,
    secrets: secrets.length,
    secretsFound: secrets.filter((secret) => isDone(state, secret)).length,
  };
}
