import { toInteger } from '../../../engine/fixed.ts';
import type { Actor, Phase } from '../state.ts';

export function enterPhase(actor: Actor, phase: Phase, ticks = 0): void {
  actor.phase = phase;
  actor.ticksInPhase = 0;
  actor.timer = toInteger(ticks);
}

export function isPhaseOver({ ticksInPhase, timer }: Actor): boolean {
  return ticksInPhase >= timer;
}
