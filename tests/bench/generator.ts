// No-guess Hard boards from our dealer and from Simon Tatham's Mines, in turns, so that both meet the same load.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRandom } from '#shared/engine/random.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { analyse } from '#shared/games/minefield/analysis.ts';
import { NoGuessDealer } from '#shared/games/minefield/dealer.ts';
import { middleOf } from '#shared/games/minefield/grid.ts';
import { findProgram } from '../support/programs.ts';
import { quantile, tidy } from './rooms/figures.ts';

const TURNS = 10;
const BOARDS_A_TURN = 200;
/** Debian keeps games in a folder that is not on every PATH. */
const PEER = findProgram('sgt-mines') ?? ['/usr/games/sgt-mines'].find(existsSync);

const random = createRandom('generator');
const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** From nothing each time, as the server deals. CPU time counts the compiler's and the collector's threads too. */
function timeDeal(width: number, height: number, mineCount: number) {
  const dimensions = { width, height, mineCount };
  const before = process.cpuUsage();
  const ms = () => Object.values(process.cpuUsage(before)).reduce((sum, micros) => sum + micros / 1000, 0);
  try {
    const board = new NoGuessDealer(dimensions, middleOf(dimensions)).deal(random);
    return { ms: ms(), bbbv: analyse({ ...board, start: null }).bbbv };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ms: ms(), bbbv: 0 };
  }
}

function timePeer(program: string, turn: number): number[] {
  const output = execFileSync(program, ['--generate', `${BOARDS_A_TURN}`, `30x16n99#${turn}`, '--time-generation']);
  return [...output.toString().matchAll(/: ([\d.]+)$/gm)].map(([, seconds]) => 1000 * Number(seconds));
}

const ours: { ms: number; bbbv: number }[] = [];
const peerMs: number[] = [];
for (let turn = 0; turn < TURNS; turn++) {
  ours.push(...Array.from({ length: BOARDS_A_TURN }, () => timeDeal(30, 16, 99)));
  if (PEER) peerMs.push(...timePeer(PEER, turn));
}
if (!PEER) console.error("Install Debian's sgt-puzzles to compare with sgt-mines.");

const oursMs = ours.map(({ ms }) => ms);
const slowestOf = (count: number, ...dimensions: [number, number, number]) =>
  tidy(Math.max(...Array.from({ length: count }, () => timeDeal(...dimensions).ms)));
const summarise = (times: number[]) => ({
  medianMs: tidy(quantile(times, 0.5)),
  meanMs: tidy(meanOf(times)),
  p99Ms: tidy(quantile(times, 0.99)),
});

console.log(
  JSON.stringify({
    boards: ours.length,
    ...summarise(oursMs),
    meanBbbv: tidy(meanOf(ours.map(({ bbbv }) => bbbv))),
    sgtMines: PEER ? summarise(peerMs) : null,
    ratio: PEER ? tidy(meanOf(peerMs) / meanOf(oursMs)) : null,
    medianRatio: PEER ? tidy(quantile(peerMs, 0.5) / quantile(oursMs, 0.5)) : null,
    slowestDenseMs: slowestOf(200, 30, 16, 130),
    slowestLargestMs: slowestOf(5, 100, 100, 2100),
    slowestRefusalMs: slowestOf(5, 100, 100, 6000),
  }),
);
