import type { ActorCue } from '#shared/games/worminator/events.ts';
import type { ActorId } from '#shared/games/worminator/tables/actors.ts';
import { phrase, tone } from '../../../audio/layers.ts';
import type { Effect } from '../../../audio/sound.ts';
import { chime, click, clickAt, glass, rush, sweep, thump } from './layers.ts';

/** The same for every boss, so that it is learnt once: a clang, and then a bright call to fire. */
const OPENED: Effect = [click(0.35, 600), thump(0.55, 110, 0.15), ...phrase(glass(0.24, 0.25), 0.08, 'E5 B5 E6 - -')];

/** Each boss has a roar and a wind-up of its own, so that both are known with the eyes elsewhere. */
const VOICES: Partial<Record<ActorId, Partial<Record<ActorCue, Effect>>>> = {
  chairworm: {
    // A gavel and a harrumph, and the bell on a desk.
    roared: [
      ...[0, 0.16, 0.32].map((at) => clickAt(at, 0.5, 1100, 0.06)),
      tone({ wave: 'square', volume: 0.25, hertz: 190, toHertz: 110, at: 0.45, hold: 0.3, ring: 0.2, warble: 14 }),
    ],
    woundUp: [click(0.15, 2400), ...phrase(glass(0.24, 0.3), 0.12, 'D6 D6 - -')],
    opened: OPENED,
  },
  warMachine: {
    // An engine that revs.
    woundUp: [
      tone({ wave: 'saw', volume: 0.35, hertz: 48, toHertz: 150, hold: 0.5, ring: 0.15, rasp: 0.5 }),
      click(0.25, 600),
    ],
    opened: OPENED,
  },
  beachmaster: {
    // Surf and froth, and pincers.
    roared: [rush(0.4, 2600, 0.9, 0.25), ...chime(0.25, 180, 45, 10, 0.07)],
    woundUp: [0, 0.09, 0.18, 0.36, 0.45].map((at) => clickAt(at, 0.45, 3600, 0.03)),
    opened: OPENED,
  },
  phantom: {
    // A modem in pain.
    roared: [
      ...phrase({ wave: 'square', volume: 0.16, hold: 0.05, ring: 0.01 }, 0.06, 'A5 D#5 A6 C4 F#5 C6 D#4 A3'),
      sweep(0.35, 220, 40, 1, 'saw'),
    ],
    woundUp: [sweep(0.22, 300, 1500, 0.55, 'sine'), sweep(0.14, 310, 1560, 0.55, 'square')],
    beamed: [
      tone({ wave: 'saw', volume: 0.35, hertz: 170, hold: 0.45, ring: 0.12, warble: 40 }),
      rush(0.25, 5000, 0.5),
    ],
    opened: OPENED,
  },
};

export const BOSS_EFFECTS = Object.values(VOICES).flatMap((voice) => Object.values(voice));

export function bossVoiceOf(kind: ActorId, cue: ActorCue): Effect | undefined {
  return VOICES[kind]?.[cue];
}
