import { seconds } from '../../../engine/time.ts';
import { cueDeed } from '../announce.ts';
import { isWithin, type Size } from '../box.ts';
import { isTarget } from '../combat/targets.ts';
import { type Actor, NOBODY, type State, type World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { bars, px } from '../units.ts';
import { strike, windUp } from './attacks.ts';
import { hunter, standDown } from './hunting.ts';
import { isPhaseOver } from './phases.ts';
import { face } from './senses.ts';
import { standStill } from './walking.ts';

/** A beam mends a little faster than a minigun hurts. The pause between beams lets anyone win in the end. */
const BEAM = { ticks: seconds(2.4), pulseTicks: seconds(0.2), pulse: bars(0.65) };
const BEAM_REACH: Size = { width: px(160), height: px(80) };

function isInCare(medic: Actor, other: Actor): boolean {
  const kind = ACTORS[other.kind];
  const isTreatable = isKillable(kind) && kind.group !== 'boss' && other.kind !== medic.kind;
  return isTreatable && isTarget(other) && isWithin(medic, other, BEAM_REACH);
}

/** The worst hurt, or with nobody hurt, the toughest. Two medics never share a patient. */
function choosePatient({ actors }: State, medic: Actor): Actor | undefined {
  let chosen: Actor | undefined;
  let greatest = 0;
  for (const other of actors) {
    if (!isInCare(medic, other) || actors.some(({ patient }) => patient === other.id)) continue;
    const { health } = ACTORS[other.kind];
    const need = other.health < health ? 2 * health - other.health : health >> 4;
    if (need <= greatest) continue;
    chosen = other;
    greatest = need;
  }
  return chosen;
}

function mend(world: World, patient: Actor): void {
  const { health } = ACTORS[patient.kind];
  if (patient.health === health) return;
  patient.health = Math.min(health, patient.health + BEAM.pulse);
  cueDeed(world, patient, 'healed');
}

export const medic = hunter({
  begin(world, actor) {
    const patient = choosePatient(world.state, actor);
    if (!patient) return false;
    actor.patient = patient.id;
    windUp(world, actor);
    return true;
  },
  carryOn(world, actor) {
    const patient = world.state.actors.find(({ id }) => id === actor.patient);
    standStill(world, actor);
    if (!patient || !isInCare(actor, patient) || (actor.phase === 'attack' && isPhaseOver(actor))) {
      actor.patient = NOBODY;
      standDown(world, actor);
      return;
    }
    face(actor, patient);
    if (actor.phase === 'windUp' && isPhaseOver(actor)) strike(world, actor, BEAM.ticks);
    if (actor.phase === 'attack' && actor.ticksInPhase % BEAM.pulseTicks === 0) mend(world, patient);
  },
});
