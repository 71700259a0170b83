import type { Effect } from './sound.ts';

export const VOICE_LIMITS = { perEffect: 3, inAll: 16 };

/** Of the voices that are sounding, oldest first: the one that must stop before `effect` can start, if any. */
export function voiceToSteal<Voice extends { effect: Effect }>(voices: readonly Voice[], effect: Effect) {
  const alike = voices.filter((voice) => voice.effect === effect);
  if (alike.length >= VOICE_LIMITS.perEffect) return alike[0];
  return voices.length >= VOICE_LIMITS.inAll ? voices[0] : undefined;
}
