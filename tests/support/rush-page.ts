import type { HostedMatch } from '#server/party/play/hosted-match.ts';
import { placeOf } from '#shared/games/minefield/grid.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { type Puzzle, sizeOf } from '#shared/games/minefield/rush/puzzle.ts';
import { hasPuzzles, type RushLevel, type RushView } from '#shared/games/minefield/rush/types.ts';
import { clicksFor } from '#shared/games/minefield/testing/drawn-rush.ts';
import type { BrowserPlayer } from './browser-player.ts';
import { Fingers } from './fingers.ts';
import { liveTable } from './hands.ts';
import { BoardOnPage } from './minefield-page.ts';
import { until } from './party.ts';

/** In CSS pixels. */
const FLICK = 40;

export const isRush = ({ referee }: HostedMatch) => hasPuzzles(referee.setup.level);
export const puzzlesAt = ({ referee }: HostedMatch) => (referee.setup.level as RushLevel).puzzles;

export function standingAt({ referee: { match } }: HostedMatch, seat: number) {
  return (match.view(seat) as RushView).standings[seat];
}

/** Puzzles in a browser, marked by mouse or by finger, whichever the player has. */
export class PuzzlesOnPage {
  private readonly player: BrowserPlayer;
  private readonly board: BoardOnPage;

  constructor(player: BrowserPlayer) {
    this.player = player;
    this.board = new BoardOnPage(player.page);
  }

  shows(index: number, phase = 'open'): Promise<void> {
    return this.player.page.locator(`[data-puzzle="${index}"][data-phase=${phase}]`).waitFor({ state: 'attached' });
  }

  async mark(puzzle: Puzzle, action: number, cell: number): Promise<void> {
    const { page, hasTouch } = this.player;
    const place = placeOf(sizeOf(puzzle), cell);
    if (!hasTouch) return this.board.click(...place, action === Action.Flag ? 'right' : 'left');
    const [x, y] = await this.board.pointAt(...place);
    if (action === Action.Flag) await (await Fingers.on(page)).drag({ x, y }, { x, y: y - FLICK });
    else await page.touchscreen.tap(x, y);
  }

  async solve(index: number, puzzle: Puzzle): Promise<void> {
    await this.shows(index);
    for (const [action, cell] of clicksFor(puzzle)) await this.mark(puzzle, action, cell);
  }

  /** It opens a mine or flags a safe cell. */
  async blunder(index: number, puzzle: Puzzle): Promise<void> {
    const [action, cell = 0] = clicksFor(puzzle)[0] ?? [];
    await this.shows(index);
    await this.mark(puzzle, action === Action.Flag ? Action.Reveal : Action.Flag, cell);
  }
}

/** Plays a party's rush, one whole puzzle at a time. */
export async function solveUntil(player: BrowserPlayer, seat: number, isDone: () => boolean): Promise<void> {
  const table = liveTable(player.code);
  const onPage = new PuzzlesOnPage(player);
  while (!table.isOver && !isDone()) {
    const index = standingAt(table, seat)?.index ?? 0;
    await onPage.solve(index, puzzlesAt(table)[index] as Puzzle);
    await until(() => table.isOver || standingAt(table, seat)?.index !== index);
  }
}
