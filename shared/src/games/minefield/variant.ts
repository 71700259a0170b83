import type { Setup } from '../../engine/rules.ts';
import type { Variant } from './types.ts';

export const CUSTOM_LEVEL = 'custom';

/** The original's limit, and then those that a Custom board may choose instead. */
export const TIME_LIMITS = [
  { title: '1000 s', ms: 1_000_000 },
  { title: '1 hour', ms: 3_600_000 },
  { title: '3 hours', ms: 10_800_000 },
] as const;

export function variantOf({ mode, levelId, options }: Pick<Setup, 'mode' | 'levelId' | 'options'>): Variant {
  const hasTeams = mode === 'teams';
  const isRace = hasTeams || mode === 'race';
  const is1994 = options.rules1994 === 1;
  const chosenLimit = levelId === CUSTOM_LEVEL ? TIME_LIMITS[options.timeLimit ?? 0] : undefined;
  return {
    isRace,
    hasTeams,
    isSuddenDeath: !isRace || options.suddenDeath === 1,
    hasQuestionMarks: is1994 || options.questionMarks === 1,
    hasFlagPool: is1994,
    isSealed: mode === 'daily',
    timeLimitMs: (chosenLimit ?? TIME_LIMITS[0]).ms,
  };
}
