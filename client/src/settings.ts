import { allows, type Option } from '#shared/engine/options.ts';
import { BADGES } from './palette.ts';
import { openCollection } from './personal/collection.ts';

const settings = openCollection<number>('settings');

/** A player's preferences, by option id. A game starts its ids with its own: `mango.fov`. */
export const useSettings = settings.useAll;

/** Cheap enough to call every frame, which is how a change shows at once. */
export function settingOf(option: Option, stored = useSettings.getState()): number {
  const value = stored[option.id];
  return allows(option, value) ? value : option.initial;
}

export function changeSetting(option: Option, value: number): void {
  settings.set(option.id, value);
}

const volume = (id: string, title: string): Option => ({
  id,
  title,
  kind: 'range',
  least: 0,
  most: 100,
  suffix: '%',
  initial: 80,
});

export const EFFECTS_VOLUME = volume('effectsVolume', 'Effects');
export const MUSIC_VOLUME = volume('musicVolume', 'Music');
export const REDUCED_MOTION: Option = {
  id: 'reducedMotion',
  title: 'Reduced motion',
  kind: 'switch',
  initial: Number(globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false),
};

/** No shake, flashes, ripples or parallax. */
export function isMotionReduced(): boolean {
  return settingOf(REDUCED_MOTION) === 1;
}

export const HIGH_CONTRAST: Option = { id: 'highContrast', title: 'High contrast', kind: 'switch', initial: 0 };

/** The second draws a quarter as many pixels, for a slow graphics card. Each device has its own choice. */
export const QUALITY: Option = {
  id: 'quality',
  title: 'Picture',
  kind: 'choice',
  choices: ['Sharp', 'Fast'],
  initial: 0,
};

/** After the first choice come the badges, in order. */
export const FAVOURITE_BADGE: Option = {
  id: 'badge',
  title: 'Your colour, if it is free',
  kind: 'choice',
  choices: ['Any', ...BADGES.map(({ name }) => name)],
  initial: 0,
};

export const MEDAL_GHOST: Option = {
  id: 'medalGhost',
  title: "Your next medal's ghost",
  kind: 'choice',
  choices: ['After bronze', 'Always', 'Never'],
  initial: 0,
};

export const ARCADE_SETTINGS = [
  EFFECTS_VOLUME,
  MUSIC_VOLUME,
  REDUCED_MOTION,
  HIGH_CONTRAST,
  QUALITY,
  FAVOURITE_BADGE,
  MEDAL_GHOST,
];
