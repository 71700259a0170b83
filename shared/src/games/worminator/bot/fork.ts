import type { Controls } from '../../../engine/input.ts';
import { copyPlain } from '../../../engine/plain.ts';
import { createActor } from '../actors/spawning.ts';
import { stepActors } from '../actors/step.ts';
import { createState, silentWorld } from '../attempt.ts';
import { stepShots } from '../combat/shots.ts';
import { footingsAmong } from '../heroes/footings.ts';
import { stepHero } from '../heroes/step.ts';
import { createHero } from '../heroes/team.ts';
import type { Stage } from '../stage.ts';
import type { Actor, Hero, Shot, State, View, World } from '../state.ts';

/** The part of the world that a fork takes with it. */
export interface Cast {
  actors: Actor[];
  shots: Shot[];
}

/** A copy of one hero and a cast, to try things out on. */
export interface Fork {
  world: World;
  hero: Hero;
}

/**
 * Fills an object that the rules' own function made. A spread would give the copy a hidden class of its own in V8, and
 * the rules would then run slower for every match.
 */
function copyInto<Plain extends object>(blank: Plain, source: Plain): Plain {
  Object.assign(blank, source);
  for (const key in blank) if (typeof blank[key] === 'object') blank[key] = copyPlain(blank[key]);
  return blank;
}

export function copyActor(actor: Actor): Actor {
  return Object.assign(createActor({ time: 0 }, actor.id, actor.kind, actor, 1), actor);
}

/** Makes a bot's forks, one at a time: each takes the place of the last. */
export class Forks {
  private readonly world: World;
  /** What teammates will do cannot be known, so a fork counts on no help, and on every enemy's attention. */
  private readonly bystanders: Hero[] = [];

  constructor(stage: Stage) {
    this.world = silentWorld(stage, createState(stage, ''));
  }

  fork({ state: real }: View, realHero: Hero, { actors, shots }: Cast): Fork {
    const hero = copyInto(createHero(realHero.seat), realHero);
    const { world } = this;
    // What a fork's steps never change is shared with the real state.
    const state: State = Object.assign(world.state, real);
    state.heroes = real.heroes.map((other) => (other === realHero ? hero : this.bystanderFor(other)));
    state.actors = actors.map(copyActor);
    state.shots = shots.map((shot) => ({ ...shot }));
    state.drops = [];
    state.marks = real.marks.slice();
    state.broken = real.broken.slice();
    state.items = real.items.slice();
    return { world, hero };
  }

  private bystanderFor({ seat, status, isBot, idleTicks }: Hero): Hero {
    const bystander = this.bystanders[seat] ?? createHero(seat);
    this.bystanders[seat] = bystander;
    bystander.status = status === 'absent' ? 'absent' : 'exited';
    bystander.isBot = isBot;
    bystander.idleTicks = idleTicks;
    return bystander;
  }
}

/** A step of the world without its triggers, and with nothing woken or put to sleep. */
export function stepFork({ world, hero }: Fork, { held, aim }: Pick<Controls, 'held' | 'aim'>): void {
  hero.pressed |= held & ~hero.held;
  hero.held = held;
  hero.pointsAt = aim;
  stepActors(world);
  stepHero(world, footingsAmong(world.state.actors), hero);
  stepShots(world);
  world.state.time++;
}
