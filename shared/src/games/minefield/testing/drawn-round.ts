import type { TimedInput } from '../../../engine/input.ts';
import { Referee } from '../../../engine/referee.ts';
import type { BotStrength } from '../../../engine/rules.ts';
import { boardGame } from '../board-game.ts';
import { Action } from '../moves.ts';
import type { Level, Minefield, View } from '../types.ts';

export const rowsOf = (picture: string) => picture.trim().split(/\s+/);

/** `*` is a mine, `S` the start, and anything else a safe cell. */
export function drawLevel(picture: string): Level {
  const rows = rowsOf(picture);
  const cells = [...rows.join('')];
  const mines = [...cells.keys()].filter((cell) => cells[cell] === '*');
  const start = cells.includes('S') ? cells.indexOf('S') : null;
  return { width: rows[0]?.length ?? 0, height: rows.length, mines, spares: [], start };
}

export interface RoundWishes {
  mode?: string;
  levelId?: string;
  options?: Record<string, number>;
  seats?: BotStrength[];
  /** By seat. */
  teams?: number[];
  handicaps?: number[];
}

/** A round for a test to play, through inputs alone. Places are x and then y, and the seat is 0 unless named. */
export class TestRound {
  readonly referee: Referee<Minefield>;
  readonly level: Level;

  constructor(
    board: string | Level,
    { mode = 'classic', levelId = 'custom', options = {}, seats = [0], teams, handicaps }: RoundWishes = {},
  ) {
    this.level = typeof board === 'string' ? drawLevel(board) : board;
    const setup = {
      game: boardGame.id,
      mode,
      levelId,
      options,
      level: this.level,
      seats: seats.map((bot, seat) => ({
        bot,
        ...(teams && { team: teams[seat] }),
        ...(handicaps && { handicap: handicaps[seat] }),
      })),
    };
    this.referee = new Referee(boardGame, setup, 'test');
  }

  get result() {
    return this.referee.match.result();
  }

  view(seat: number | null = 0): View {
    return this.referee.match.view(seat);
  }

  rows(seat = 0): string[] | null | undefined {
    return this.view(seat).sweepers[seat]?.rows;
  }

  at(timeMs: number): this {
    this.referee.advanceTo(timeMs);
    return this;
  }

  submit(input: TimedInput['input'], seat = 0): this {
    this.referee.submit(seat, input);
    return this;
  }

  act(action: number, value: number, seat = 0): this {
    return this.submit({ kind: 'action', action, value }, seat);
  }

  reveal(x: number, y: number, seat = 0): this {
    return this.act(Action.Reveal, y * this.level.width + x, seat);
  }

  flag(x: number, y: number, seat = 0): this {
    return this.act(Action.Flag, y * this.level.width + x, seat);
  }

  chord(x: number, y: number, seat = 0): this {
    return this.act(Action.Chord, y * this.level.width + x, seat);
  }

  /** Opens every safe cell at once. */
  clear(seat = 0): this {
    const { width, height, mines } = this.level;
    for (let cell = 0; cell < width * height; cell++) if (!mines.includes(cell)) this.act(Action.Reveal, cell, seat);
    return this;
  }
}
