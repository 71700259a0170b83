import type { Input } from '../../../engine/input.ts';
import { Referee } from '../../../engine/referee.ts';
import { minefield } from '../game.ts';
import { Action } from '../moves.ts';
import { targetIn } from '../rush/marking.ts';
import type { Puzzle } from '../rush/puzzle.ts';
import type { RushView, Standing } from '../rush/types.ts';
import { bruteForce } from './brute-force.ts';
import { rowsOf } from './drawn-round.ts';

export function drawPuzzle(picture: string, minesLeft: number | null = null): Puzzle {
  return { rows: rowsOf(picture), minesLeft };
}

/** The clicks that solve a puzzle, as brute force finds them. */
export function clicksFor(puzzle: Puzzle): [action: number, cell: number][] {
  const { safe, mines } = bruteForce(puzzle);
  return [...mines, ...safe].map((cell) => [mines.includes(cell) ? Action.Flag : Action.Reveal, cell]);
}

/** A rush for a test to play, through inputs alone. The seat is 0 unless named. */
export class TestRush {
  readonly referee: Referee;

  constructor(puzzles: Puzzle[], { isTimed = true, players = 1 } = {}) {
    const seats = Array.from({ length: players }, () => ({ bot: 0 as const }));
    const setup = { game: minefield.id, mode: 'rush', levelId: 'rush', options: {}, seats };
    this.referee = new Referee(minefield, { ...setup, level: { puzzles, isTimed } }, 'test');
  }

  view(seat: number | null = 0): RushView {
    return this.referee.match.view(seat) as RushView;
  }

  standing(seat = 0): Standing {
    return this.view(seat).standings[seat] as Standing;
  }

  at(timeMs: number): this {
    this.referee.advanceTo(timeMs);
    return this;
  }

  submit(input: Input, seat = 0): this {
    this.referee.submit(seat, input);
    return this;
  }

  act(action: number, cell: number, seat = 0): this {
    return this.submit({ kind: 'action', action, value: targetIn(this.standing(seat).index, cell) }, seat);
  }

  solve(count = 1, seat = 0): this {
    for (let done = 0; done < count; done++) {
      const puzzle = this.view(seat).own?.puzzles[this.standing(seat).index] as Puzzle;
      for (const [action, cell] of clicksFor(puzzle)) this.act(action, cell, seat);
    }
    return this;
  }
}
