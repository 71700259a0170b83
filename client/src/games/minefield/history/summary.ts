/** A board that was lost has only its time, in milliseconds. One that was cleared has its 3BV too. */
export type RunEnd = [timeMs: number] | [timeMs: number, bbbv: number];

/** When a board was begun, as from `Date.now`, and how it ended. One that was given up has no end. */
export type Run = [startedAt: number] | [startedAt: number, ...RunEnd];

export interface Figures {
  played: number;
  won: number;
  givenUp: number;
  /** The most wins in a row. */
  bestStreak: number;
  /** Of the wins. Null if there were none. */
  times: { bestMs: number; medianMs: number; bbbvPerSecond: number } | null;
}

export interface Summary extends Figures {
  /** Wins in a row, up to the latest board. */
  streak: number;
  /** Those in which a board was played, newest first. `startsAt` is in the reader's own time zone. */
  months: (Figures & { startsAt: number })[];
}

const isWin = (run: Run): run is [number, number, number] => run.length === 3;

/** Two devices' lists are joined as they are, so a board may stand in one both as begun and as ended. */
function inOrder(runs: readonly Run[]): Run[] {
  const sorted = runs.toSorted((a, b) => a[0] - b[0] || b.length - a.length);
  return sorted.filter(([startedAt], index) => startedAt !== sorted[index - 1]?.[0]);
}

function figuresOf(runs: readonly Run[]): Figures & { streak: number } {
  let [streak, bestStreak] = [0, 0];
  for (const run of runs) {
    streak = isWin(run) ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  const wins = runs.filter(isWin);
  const givenUp = runs.filter(({ length }) => length === 1).length;
  return { played: runs.length, won: wins.length, givenUp, streak, bestStreak, times: timesOf(wins) };
}

function timesOf(wins: readonly [number, number, number][]): Figures['times'] {
  const times = Float64Array.from(wins, ([, timeMs]) => timeMs).sort();
  const [bestMs] = times;
  if (bestMs === undefined) return null;
  const middle = times.slice((times.length - 1) >> 1, (times.length >> 1) + 1);
  const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
  return {
    bestMs,
    medianMs: Math.round(sum(middle) / middle.length),
    bbbvPerSecond: (1000 * sum(wins.map(([, , bbbv]) => bbbv))) / Math.max(1, sum(times)),
  };
}

export function summarise(stored: readonly Run[]): Summary {
  const runs = inOrder(stored);
  const months: { startsAt: number; endsAt: number; runs: Run[] }[] = [];
  for (const run of runs) {
    if (run[0] >= (months.at(-1)?.endsAt ?? 0)) {
      const date = new Date(run[0]);
      const monthAfter = (count: number) => new Date(date.getFullYear(), date.getMonth() + count).getTime();
      months.push({ startsAt: monthAfter(0), endsAt: monthAfter(1), runs: [] });
    }
    months.at(-1)?.runs.push(run);
  }
  return {
    ...figuresOf(runs),
    months: months.map(({ startsAt, runs }) => ({ startsAt, ...figuresOf(runs) })).reverse(),
  };
}
