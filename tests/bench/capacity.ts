// The most players that one process holds with 99% of its ticks on time. Progress goes to stderr.
import { PLAYERS_A_ROOM } from './rooms/clients.ts';
import { tidy } from './rooms/figures.ts';
import { heaviestLevel } from './rooms/levels.ts';
import { measure, type Side } from './rooms/measure.ts';

const ON_TIME_PERCENT = 99;
const ROOMS = { baseline: [30, 45, 60, 90, 135, 200, 300], ours: [100, 150, 200, 250, 300, 400] } as const;

/** Climbs until a step fails. */
async function climb(side: Side, game: string) {
  const levelId = heaviestLevel(game);
  const steps = [];
  for (const rooms of ROOMS[side]) {
    const figures = await measure(side, {
      game,
      levelId,
      rooms,
      warmUpSeconds: 10,
      seconds: 10,
      readsLoad: side === 'ours',
    });
    const { cpuMsPerRoomSecond, onTimePercent, load, rssMbPerRoom, upBytesPerClientSecond } = figures;
    const step = {
      players: rooms * PLAYERS_A_ROOM,
      cpuMsPerRoomSecond,
      onTimePercent,
      load,
      rssMbPerRoom,
      upBytesPerClientSecond,
    };
    console.error(game, side, JSON.stringify(step));
    if (onTimePercent < ON_TIME_PERCENT || figures.playingPercent < 100) break;
    steps.push(step);
  }
  return { players: steps.at(-1)?.players ?? 0, steps };
}

const report: Record<string, unknown> = {};
for (const game of process.argv[2] ? [process.argv[2]] : ['worminator', 'mango'])
  report[game] = { ...(await climb('ours', game)), baseline: await climb('baseline', game) };
console.log(JSON.stringify(report, (_, value) => (typeof value === 'number' ? tidy(value) : value)));
