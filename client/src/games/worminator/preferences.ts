import type { Option } from '#shared/engine/options.ts';
import { Action, Habit } from '#shared/games/worminator/controls.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { settingOf } from '../../settings.ts';
import type { ActionValues } from '../contract.ts';

const toggle = (id: string, title: string, initial: number): Option => ({
  id: `worminator.${id}`,
  title,
  kind: 'switch',
  initial,
});

export const GIBS = toggle('gibs', 'Cartoon gibs', 1);
export const LASER_SIGHT = toggle('laserSight', 'Laser sight', 1);
export const FRAME_RATE = toggle('frameRate', 'Show the frame rate', 0);
const SWITCH_WHEN_EMPTY = toggle('switchWhenEmpty', 'Change weapon when empty', 1);
const SWITCH_ON_PICKUP = toggle('switchOnPickup', 'Ready each new weapon', 0);

export const INTRO = toggle('intro', 'Show the intro', 1);
const PARTICLES: Option = {
  id: 'worminator.particles',
  title: 'Sparks and smoke',
  kind: 'choice',
  choices: ['Full', 'Half', 'Off'],
  initial: 0,
};

/** Chosen from pictures, so it is not among `PREFERENCES`. */
export const SKIN: Option = {
  id: 'worminator.skin',
  title: 'Skin',
  kind: 'choice',
  choices: SKINS.map(({ name }) => name),
  initial: 0,
};

export const PREFERENCES = [PARTICLES, GIBS, LASER_SIGHT, SWITCH_WHEN_EMPTY, SWITCH_ON_PICKUP, INTRO, FRAME_RATE];

/** From 0 to 1. */
export function particleShare(): number {
  return 1 - settingOf(PARTICLES) / 2;
}

/** The hero's skin and habits are in the match's state, so that everyone sees and predicts them alike. */
export function preferenceActions(): ActionValues {
  const habits =
    settingOf(SWITCH_WHEN_EMPTY) * Habit.SwitchWhenEmpty + settingOf(SWITCH_ON_PICKUP) * Habit.SwitchOnPickup;
  return { [Action.SetSkin]: settingOf(SKIN), [Action.SetHabits]: habits };
}
