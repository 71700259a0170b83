// The most players that one process keeps up with, for each side at the same steps. Progress goes to stderr.
import { seconds } from '#shared/engine/time.ts';
import { tidyJson } from './rooms/figures.ts';
import { planCourses } from './rooms/levels.ts';
import { type Figures, faultOf, measure, type Trial } from './rooms/measure.ts';
import { PLAYERS_A_ROOM } from './rooms/orders.ts';
import { SIDES } from './rooms/servers.ts';

const STEPS_IN_ROOMS = [50, 100, 150, 200, 300];
const TIMES = { warmUpSeconds: 5, seconds: 4 } as const;
/** Rooms start one after another, so the first has played for a while when the warm-up begins. */
const SCRIPT_TICKS = seconds(TIMES.warmUpSeconds + TIMES.seconds + 6);

/** Climbs until a step fails, and gives the figures of the last that did not. */
async function climb(trial: Omit<Trial, 'rooms'>) {
  let held: Partial<Figures> & { players: number } = { players: 0 };
  for (const rooms of STEPS_IN_ROOMS) {
    const figures = await measure({ ...trial, rooms });
    const step = { players: rooms * PLAYERS_A_ROOM, ...figures };
    const fault = faultOf(figures);
    console.error(trial.game, trial.side, fault ?? 'held', tidyJson(step));
    if (fault) return { ...held, next: { fault, ...step } };
    held = step;
  }
  return held;
}

const report: Record<string, object> = {};
for (const game of process.argv[2] ? [process.argv[2]] : ['worminator', 'mango']) {
  const courses = planCourses(game, SCRIPT_TICKS);
  for (const side of SIDES) report[game] = { ...report[game], [side]: await climb({ side, game, courses, ...TIMES }) };
}
console.log(tidyJson(report));
