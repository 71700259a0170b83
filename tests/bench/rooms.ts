// The server's cost for a room, ours and the peer's in turns. Progress goes to stderr.
import { parseArgs } from 'node:util';
import { tidy } from './rooms/figures.ts';
import { heaviestLevel } from './rooms/levels.ts';
import { measure, type Side } from './rooms/measure.ts';

const number = (initial: number) => ({ type: 'string', default: String(initial) }) as const;
const { values } = parseArgs({
  options: { rooms: number(30), runs: number(3), seconds: number(8), warmup: number(20), game: { type: 'string' } },
});

type Figures = Awaited<ReturnType<typeof measure>>;

function medians(runs: Figures[]): Figures {
  const median = (field: keyof Figures) => runs.map((run) => run[field]).sort((a, b) => a - b)[runs.length >> 1] ?? 0;
  const fields = Object.keys(runs[0] ?? {}) as (keyof Figures)[];
  return Object.fromEntries(fields.map((field) => [field, tidy(median(field))])) as Figures;
}

async function compare(game: string) {
  const levelId = heaviestLevel(game);
  const trial = {
    game,
    levelId,
    rooms: Number(values.rooms),
    seconds: Number(values.seconds),
    warmUpSeconds: Number(values.warmup),
  };
  const runs: Record<Side, Figures[]> = { baseline: [], ours: [] };
  for (let run = 0; run < Number(values.runs); run++) {
    for (const side of ['baseline', 'ours'] as const) {
      const figures = await measure(side, trial);
      if (figures.playingPercent < 100)
        throw new Error(`Only ${figures.playingPercent}% of ${side}'s clients played to the end.`);
      console.error(game, side, JSON.stringify(medians([figures])));
      runs[side].push(figures);
    }
  }
  const ours = medians(runs.ours);
  const { updatesPerClientSecond, ...baseline } = medians(runs.baseline);
  return {
    levelId,
    ...ours,
    baseline,
    cpuRatio: tidy(baseline.cpuMsPerRoomSecond / ours.cpuMsPerRoomSecond),
    downRatio: tidy(baseline.downBytesPerClientSecond / ours.downBytesPerClientSecond),
  };
}

const report: Record<string, unknown> = { rooms: Number(values.rooms), node: process.version };
for (const game of values.game ? [values.game] : ['worminator', 'mango']) report[game] = await compare(game);
console.log(JSON.stringify(report));
