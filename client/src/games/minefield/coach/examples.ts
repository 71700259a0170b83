import type { Puzzle } from '#shared/games/minefield/rush/puzzle.ts';
import type { Pattern } from '#shared/games/minefield/solver/patterns.ts';

const drawn = (picture: string, minesLeft: number | null = null): Puzzle => ({ rows: picture.split(' '), minesLeft });

/** For each pattern, a position whose first step it is. */
export const EXAMPLES: Readonly<Record<Pattern, Puzzle>> = {
  single: drawn('_____ __2__ _##__'),
  oneOne: drawn('_____ 11___ #####'),
  oneTwo: drawn('_____ _12__ #####'),
  oneTwoOne: drawn('_____ _121_ #####'),
  overlap: drawn('_____ _13#_ #####'),
  reduction: drawn('F____ 22___ #####'),
  chain: drawn('#1#__ 1_1#_ #1##_'),
  count: drawn('_____ __1## ___##', 1),
};
