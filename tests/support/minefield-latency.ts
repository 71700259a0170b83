import { boardRules } from '#shared/games/minefield/board-rules.ts';
import { fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { inputsOf, levelOf, type RecordedWin } from './minefield-data.ts';

const facesOf = (view: View) => fromRows(view.sweepers[0]?.rows ?? []);

/** A win's clicks, each with the server's view before it and after it. */
export function clicksOf(win: RecordedWin) {
  const round = new TestRound(levelOf(win.board));
  return inputsOf(win).map(({ atMs, input }) => ({
    atMs,
    input,
    before: round.view(),
    after: round.at(atMs).submit(input).view(),
  }));
}

/** Counts the clicks that open a cell, and those of them that show at once every number that they open. */
class RevealCount {
  opening = 0;
  instant = 0;

  add({ before, after }: { before: View; after: View }, predicted: View): void {
    const [was, is, shown] = [facesOf(before), facesOf(after), facesOf(predicted)];
    const opened = [...is.keys()].filter((cell) => isNumber(is[cell]) && !isNumber(was[cell]));
    if (opened.length === 0) return;
    this.opening++;
    if (opened.every((cell) => shown[cell] === is[cell])) this.instant++;
  }
}

/** On a pretend line, where the answer to each click takes just `roundTripMs` to come back. */
export function countInstantReveals(wins: readonly RecordedWin[], roundTripMs: number): RevealCount {
  const count = new RevealCount();
  for (const clicks of wins.map(clicksOf)) {
    clicks.forEach((click, index) => {
      const unanswered = clicks.slice(0, index + 1).filter(({ atMs }) => atMs + roundTripMs > click.atMs);
      const predicted = structuredClone((unanswered[0] ?? click).before);
      for (const { input } of unanswered) boardRules.predict(predicted, input, click.atMs);
      count.add(click, predicted);
    });
  }
  return count;
}
