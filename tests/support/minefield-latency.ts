import { fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { rules } from '#shared/games/minefield/rules.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { inputsOf, levelOf, type RecordedWin } from './minefield-data.ts';

const facesOf = (view: View) => fromRows(view.sweepers[0]?.rows ?? []);

/** A win's clicks, each with the server's view before it and after it. */
function clicksOf(win: RecordedWin) {
  const round = new TestRound(levelOf(win.board));
  return inputsOf(win).map(({ atMs, input }) => ({
    atMs,
    input,
    before: round.view(),
    after: round.at(atMs).submit(input).view(),
  }));
}

/**
 * Counts the clicks that open a cell, and those of them that show at once every number that they open. The line is a
 * pretend one, where the answer to each click takes just `roundTripMs` to come back.
 */
export function countInstantReveals(wins: readonly RecordedWin[], roundTripMs: number) {
  const count = { opening: 0, instant: 0 };
  for (const clicks of wins.map(clicksOf)) {
    clicks.forEach((click, index) => {
      const unanswered = clicks.slice(0, index + 1).filter(({ atMs }) => atMs + roundTripMs > click.atMs);
      const predicted = structuredClone((unanswered[0] ?? click).before);
      for (const { input } of unanswered) rules.predict?.(predicted, input, click.atMs);
      const [was, is, shown] = [facesOf(click.before), facesOf(click.after), facesOf(predicted)];
      const opened = [...is.keys()].filter((cell) => isNumber(is[cell]) && !isNumber(was[cell]));
      if (opened.length === 0) return;
      count.opening++;
      if (opened.every((cell) => shown[cell] === is[cell])) count.instant++;
    });
  }
  return count;
}
