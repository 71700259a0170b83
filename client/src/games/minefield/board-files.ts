import { writeMbf } from '#shared/games/minefield/mbf.ts';
import type { Level } from '#shared/games/minefield/types.ts';
import { CUSTOM_LEVEL } from '#shared/games/minefield/variant.ts';
import { download } from '../../ui/download.ts';
import type { Practice } from '../contract.ts';

export function saveBoard(board: Level): void {
  download(`minefield-${board.width}x${board.height}-${board.mines.length}.mbf`, writeMbf(board));
}

export function practiceOn(board: Level): Practice {
  return { selection: { game: 'minefield', mode: 'classic', levelId: CUSTOM_LEVEL, options: {} }, level: board };
}
