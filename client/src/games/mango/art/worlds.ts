import type { WorldId } from '#shared/games/mango/maze.ts';
import { CARIBBEAN } from './caribbean.ts';
import { INDUSTRIAL } from './industrial.ts';
import { MINES } from './mines.ts';
import type { Theme } from './theme.ts';

export const THEMES: Record<WorldId, Theme> = { caribbean: CARIBBEAN, industrial: INDUSTRIAL, mines: MINES };
