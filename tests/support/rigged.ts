// Levels on which nothing is left to luck or to quick hands.
import type { Game } from '#shared/engine/game.ts';
import { drawLevel } from '#shared/games/minefield/testing/drawn-round.ts';
import { GAMES } from '#shared/games/registry.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { liveTable, shareSwept } from './hands.ts';
import { BoardOnPage } from './minefield-page.ts';
import { until } from './party.ts';

/** A wall of mines with an opening on each side, so a click at each of `SIDES` clears it. */
export const WALLED_BOARD = drawLevel(Array(8).fill('...*....').join(' '));
export const SIDES = { left: 0, right: 7 } as const;
/** Any quicker, and the run would be held for review. */
const BETWEEN_CLICKS_MS = 400;

/** The arcade's games, of which those that are named always deal this level. */
export function gamesDealing(levels: Record<string, unknown>): Game[] {
  return GAMES.map((game) => (game.id in levels ? { ...game, deal: () => levels[game.id] } : game));
}

/** It settles once the server has opened that side of `WALLED_BOARD`, and the next click would be believed. */
export async function openSide(player: BrowserPlayer, seat: number, side: keyof typeof SIDES): Promise<void> {
  const table = liveTable(player.code);
  const { match } = table.referee;
  const before = shareSwept(table, seat);
  await new BoardOnPage(player.page).click(SIDES[side], 0);
  await until(() => shareSwept(table, seat) > before);
  const openedAt = match.now;
  await until(() => table.isOver || match.now > openedAt + BETWEEN_CLICKS_MS);
}
