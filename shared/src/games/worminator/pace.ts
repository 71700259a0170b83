import { clamp } from '../../engine/fixed.ts';
import { Button, Cheat } from './controls.ts';
import type { View } from './state.ts';
import { BULLET_TIME, NORMAL_PACE, SPEEDS } from './tables/difficulties.ts';

export function paceOf({ isBulletTime, speed }: View['state']): number {
  return isBulletTime ? BULLET_TIME.pace : (SPEEDS[speed]?.pace ?? NORMAL_PACE);
}

/** The gauge runs in real time, and the team shares it. `pressed` is everyone's presses together. */
function runGauge({ stage, state }: View, pressed: number): void {
  if (pressed & Button.BulletTime && stage.options.bulletTime) state.isBulletTime = !state.isBulletTime;
  const change = state.isBulletTime && !(state.cheats & Cheat.Cool) ? -BULLET_TIME.drain : BULLET_TIME.refill;
  state.gauge = clamp(state.gauge + change, 0, BULLET_TIME.fullGauge);
  if (state.gauge === 0) state.isBulletTime = false;
}

/** How many steps the world takes in this tick: none, one or two. */
export function stepsThisTick(view: View, pressed: number): number {
  const { state } = view;
  runGauge(view, pressed);
  state.paceCarry += paceOf(state);
  const steps = Math.floor(state.paceCarry / NORMAL_PACE);
  state.paceCarry %= NORMAL_PACE;
  return steps;
}
