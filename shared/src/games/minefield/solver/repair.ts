import { pick, type Random, randomBelow } from '../../../engine/random.ts';
import { isBeyondFrontier, type Square, unknownAround } from './knowledge.ts';
import type { Trial } from './trial.ts';

/** In cells visited, so that a seed gives the same answer on any machine. It comes to well under a second. */
const MOST_WORK = 12_000_000;
/** A pass visits each cell about this many times. */
const PASS_COST = 16;
/** Random draws to find a cell of some kind, before searching the whole board for one. */
const DRAWS = 24;

/**
 * Moves mines until the trial's board can be cleared from `start` without a guess. False if that takes too long.
 * A move changes numbers that earlier deductions may have used, so only a pass with no move in it counts.
 */
export function repair(trial: Trial, start: number, random: Random): boolean {
  const { knowledge } = trial;
  const { squares } = knowledge;
  const opening = [knowledge.at(start), ...knowledge.at(start).around];
  let work = 0;

  function draw(matches: (square: Square) => boolean): Square | undefined {
    for (let tries = 0; tries < DRAWS; tries++) {
      const square = knowledge.at(randomBelow(random, squares.length));
      if (matches(square)) return square;
    }
    work += squares.length;
    return pick(random, squares.filter(matches));
  }

  const isEmpty = (square: Square) => !trial.hasMine(square.cell);

  /** Takes a mine from where the solver is stuck to somewhere else that it has yet to reach. */
  function loosen(): boolean {
    const clue = draw((square) => square.isClue && square.unknownAround > 0);
    if (!clue) return false;
    const mine = pick(
      random,
      unknownAround(clue).filter((cell) => trial.hasMine(cell)),
    );
    const home =
      draw((square) => isEmpty(square) && isBeyondFrontier(square)) ??
      draw((square) => isEmpty(square) && !square.isKnown && !clue.around.includes(square));
    if (mine === undefined || !home) return false;
    trial.moveMine(mine, home.cell);
    return true;
  }

  /** With no room left ahead, or a wall of mines in the way, mines from around the unknown cells go anywhere. */
  function scatter(): void {
    const touchesUnknown = (square: Square) => !square.isKnown || square.unknownAround > 0;
    const mine = draw((square) => !isEmpty(square) && touchesUnknown(square) && !isBeyondFrontier(square));
    const home = draw((square) => isEmpty(square) && !opening.includes(square));
    if (mine && home) trial.moveMine(mine.cell, home.cell);
  }

  while (work < MOST_WORK) {
    work += PASS_COST * squares.length;
    if (trial.playFrom(start, 'pair')) return true;
    let movesLeft = knowledge.unknownCount;
    let isCleared = false;
    while (!isCleared && movesLeft-- > 0 && work < MOST_WORK && loosen()) isCleared = trial.playOn('pair');
    if (!isCleared) scatter();
  }
  return false;
}
