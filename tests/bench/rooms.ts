// The server's cost for a room, ours and the peer's two forms in turns. Progress goes to stderr.
import { parseArgs } from 'node:util';
import { seconds } from '#shared/engine/time.ts';
import { quantile, tidyJson } from './rooms/figures.ts';
import { planCourses } from './rooms/levels.ts';
import { type Figures, faultOf, measure } from './rooms/measure.ts';
import { SIDES, type Side } from './rooms/servers.ts';

/** About the most that the textbook room keeps up with on two cores. */
const ROOMS: Record<string, number> = { worminator: 45, mango: 90 };
/** Rooms start one after another, so the first has played for a while when the warm-up begins. */
const SPARE_SECONDS = 5;
/** One party warms the server's code up far more slowly than dozens do. */
const ONE_PARTY = { rooms: 1, warmUpSeconds: 12, seconds: 4 } as const;

const number = (initial: number) => ({ type: 'string', default: String(initial) }) as const;
const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { runs: number(3), seconds: number(4), warmup: number(6), rooms: text, game: text, side: text },
});
const times = { seconds: Number(values.seconds), warmUpSeconds: Number(values.warmup) };

function medians(runs: Figures[]): Partial<Figures> {
  const median = (field: keyof Figures) => {
    const all = runs.map((run) => run[field] as number);
    // With an even count it lies between the middle two.
    return (
      (quantile(all, 0.5) -
        quantile(
          all.map((value) => -value),
          0.5,
        )) /
      2
    );
  };
  return Object.fromEntries((Object.keys(runs[0] ?? {}) as (keyof Figures)[]).map((field) => [field, median(field)]));
}

async function compare(game: string) {
  const longest = Math.max(...[times, ONE_PARTY].map((each) => each.warmUpSeconds + each.seconds));
  const courses = planCourses(game, seconds(longest + SPARE_SECONDS));
  const trial = { game, courses, rooms: Number(values.rooms ?? ROOMS[game]), ...times };
  const valid: Record<Side, Figures[]> = { ours: [], textbook: [], careful: [] };
  const discarded: string[] = [];
  for (let run = 0; run < Number(values.runs); run++) {
    for (const side of SIDES.filter((each) => each === (values.side ?? each))) {
      const figures = await measure({ side, ...trial });
      const fault = faultOf(figures);
      console.error(game, side, fault ?? 'valid', tidyJson(figures));
      if (fault) discarded.push(`${side}: ${fault}`);
      else valid[side].push(figures);
    }
  }
  const ours = { validRuns: valid.ours.length, ...medians(valid.ours) };
  const beside = (runs: Figures[]) => {
    const peer = medians(runs);
    const ratio = (field: keyof Figures) => Number(peer[field]) / Number(ours[field]);
    const ratios = { cpuRatio: ratio('cpuMsPerRoomSecond'), downRatio: ratio('downBytesPerClientSecond') };
    return { validRuns: runs.length, ...peer, ...ratios };
  };
  const oneParty = values.side ? undefined : await measure({ side: 'ours', ...trial, ...ONE_PARTY });
  const peers = { textbook: beside(valid.textbook), careful: beside(valid.careful) };
  return { rooms: trial.rooms, levels: courses.length, ours, ...peers, discarded, oneParty };
}

const report: Record<string, unknown> = { node: process.version };
for (const game of values.game ? [values.game] : Object.keys(ROOMS)) report[game] = await compare(game);
console.log(tidyJson(report));
