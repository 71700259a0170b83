import { fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { rules } from '#shared/games/minefield/rules.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import type { View } from '#shared/games/minefield/types.ts';
import { inputsOf, levelOf, type RecordedWin } from './minefield-data.ts';

const facesOf = (view: View) => fromRows(view.sweepers[0]?.rows ?? []);

/**
 * Of the clicks in these wins that open a cell: how many there are, and how many show at once every number that they
 * open, when the answer to each click takes `roundTripMs` to come back.
 */
export function countInstantReveals(wins: readonly RecordedWin[], roundTripMs: number) {
  const counts = { opening: 0, instant: 0 };
  for (const win of wins) {
    const round = new TestRound(levelOf(win.board));
    const inputs = inputsOf(win);
    const views = [round.view(), ...inputs.map(({ atMs, input }) => round.at(atMs).submit(input).view())];
    inputs.forEach(({ atMs }, index) => {
      const [before, after] = [facesOf(views[index] as View), facesOf(views[index + 1] as View)];
      const opened = [...after.keys()].filter((cell) => isNumber(after[cell]) && !isNumber(before[cell]));
      if (opened.length === 0) return;
      const answered = inputs.filter((earlier) => earlier.atMs + roundTripMs <= atMs).length;
      const predicted = structuredClone(views[answered] as View);
      for (const { input } of inputs.slice(answered, index + 1)) rules.predict?.(predicted, input, atMs);
      const shown = facesOf(predicted);
      counts.opening++;
      if (opened.every((cell) => shown[cell] === after[cell])) counts.instant++;
    });
  }
  return counts;
}
