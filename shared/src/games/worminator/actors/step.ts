import { seconds } from '../../../engine/time.ts';
import { actorKey, cueActor } from '../announce.ts';
import { dismissHelpers } from '../bosses/helpers.ts';
import { fightAsBoss } from '../bosses/rounds.ts';
import { roll } from '../chance.ts';
import { explode } from '../combat/blasts.ts';
import { killActor } from '../combat/damage.ts';
import { actorBox, canStrike, isHeroId, isHeroIn, isTargetIn } from '../combat/targets.ts';
import { Cheat } from '../controls.ts';
import { hasFallenOut } from '../heroes/motion.ts';
import { type Actor, NOBODY, type World } from '../state.ts';
import type { ActorKind, Behaviour } from '../tables/actor-kind.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { fire, hurtHeroesTouching } from './attacks.ts';
import { biter, burrower, charger, pouncer, sapper } from './brawlers.ts';
import { swooper } from './fliers.ts';
import { gunner, lobber, sniper } from './gunners.ts';
import { bomb, boulder, flameJet, giantRocket, mine, stamper } from './hazards.ts';
import { medic } from './medics.ts';
import { hopper, tracker, turret } from './mindless.ts';
import { isPhaseOver } from './phases.ts';
import { glide } from './tracks.ts';
import { patrol, standStill } from './walking.ts';

const BEHAVIOURS: Record<Behaviour, (world: World, actor: Actor) => void> = {
  walker: patrol,
  biter,
  gunner,
  charger,
  pouncer,
  burrower,
  sapper,
  sniper,
  lobber,
  medic,
  swooper,
  turret,
  tracker,
  hopper,
  flameJet,
  stamper,
  boulder,
  bomb,
  mine,
  giantRocket,
  platform: glide,
  resting: standStill,
  fixed: () => {},
  boss: fightAsBoss,
};

const DEATH_BLAST_TICKS = seconds(0.1);

function setsOff(world: World, actor: Actor, kind: ActorKind): boolean {
  const { heroes, actors } = world.state;
  const box = actorBox(actor);
  // A laid mine knows its owner's teammates.
  const owner = kind.behaviour === 'mine' ? actor.blame : NOBODY;
  for (const hero of heroes) {
    const counts = canStrike(world, owner, hero) || (hero.seat === owner && hero.status === 'playing');
    if (counts && isHeroIn(hero, box)) return true;
  }
  return isHeroId(owner) && actors.some((other) => isTargetIn(other, box) && isKillable(ACTORS[other.kind]));
}

function touch(world: World, actor: Actor, kind: ActorKind): void {
  if (actor.phase === 'off' || actor.phase === 'faded') return;
  if (kind.isVolatile && setsOff(world, actor, kind)) killActor(world, actor);
  // A stamper hurts only with its sole, and whatever is startled or stunned holds back. A boss hurts only at speed.
  const { phase } = actor;
  const holdsBack =
    phase === 'startled' || phase === 'stunned' || (kind.boss && phase !== 'leap' && phase !== 'charge');
  if (kind.touch === 0 || kind.stroke || holdsBack || (kind.isHarmlessAtRest && phase !== 'attack')) return;
  hurtHeroesTouching(world, actorBox(actor), kind.touch);
}

function blowUp(world: World, actor: Actor, { death, width, height, group, behaviour }: ActorKind): void {
  if (!death || actor.ticksInPhase % DEATH_BLAST_TICKS !== 1) return;
  const { state } = world;
  const key = actorKey(state, actor, actor.deeds++);
  // A barrel is the doing of whoever shot it, so it spares their teammates.
  const owner = group === 'prop' ? actor.blame : NOBODY;
  const middle = { x: actor.x, y: actor.y - (behaviour === 'giantRocket' ? height : 0) };
  const somewhere = {
    x: actor.x - width / 2 + roll(state, actor.id, width),
    y: actor.y - roll(state, actor.id, height, 1),
  };
  explode(world, key, death.ticks > 1 ? somewhere : middle, death.blast, owner);
}

function live(world: World, actor: Actor): void {
  const kind = ACTORS[actor.kind];
  actor.ticksInPhase++;
  BEHAVIOURS[kind.behaviour](world, actor);
  touch(world, actor, kind);
  if (hasFallenOut(world, actor) && !kind.stroke) killActor(world, actor);
}

/** True once it is gone. */
function die(world: World, actor: Actor): boolean {
  const kind = ACTORS[actor.kind];
  actor.ticksInPhase++;
  if (kind.boss && actor.ticksInPhase === 1) dismissHelpers(world, actor);
  blowUp(world, actor, kind);
  if (!isPhaseOver(actor)) return false;
  cueActor(world, actor, 'burst');
  if (kind.leavesWreck) fire(world, actor, 'wreck', kind.height / 2);
  return true;
}

export function stepActors(world: World): void {
  const { state } = world;
  const isFrozen = Boolean(state.cheats & Cheat.Freeze);
  const gone: Actor[] = [];
  // The list may grow meanwhile, by the tank of a driver who falls.
  for (const actor of state.actors) {
    if (actor.phase === 'dying') {
      if (die(world, actor)) gone.push(actor);
    } else if (actor.isAwake && !isFrozen) live(world, actor);
  }
  if (gone.length > 0) state.actors = state.actors.filter((actor) => !gone.includes(actor));
}
