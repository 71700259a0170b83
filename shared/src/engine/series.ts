import type { Option } from './options.ts';

const OPTION_ID = 'bestOf';
const LENGTHS = [1, 3, 5] as const;

/** A mode that lists this option is played in series. The party keeps the count; the rules know nothing of it. */
export function bestOf(initial: (typeof LENGTHS)[number]): Option {
  return {
    id: OPTION_ID,
    title: 'Best of',
    kind: 'choice',
    choices: LENGTHS.map(String),
    initial: LENGTHS.indexOf(initial),
  };
}

/** How many rounds a player must win to take the series. */
export function winsNeeded(options: Record<string, number>): number {
  return Math.ceil((LENGTHS[options[OPTION_ID] ?? 0] ?? 1) / 2);
}
