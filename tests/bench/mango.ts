// How rounds between Mango Quest's bots go, and what they cost the server. With `quest`, how hard each maze is. With `fairness`, who
// wins 200 matches of equal bots. With `catches`, what bots on a simulated line are shown.
// `rounds LEVEL STRENGTHS COUNT [MODE]` gives the figures of any other table, as `rounds glow-cave 3211 20` does.
import { Match } from '#shared/engine/match.ts';
import { rerun } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import type { BotStrength, Setup } from '#shared/engine/rules.ts';
import { mango } from '#shared/games/mango/game.ts';
import { QUEST_LEVELS } from '#shared/games/mango/levels.ts';
import { MAZE_LIMITS, type Maze } from '#shared/games/mango/maze.ts';
import { SMALL_ARENAS } from '#shared/games/mango/mazes/arenas.ts';
import { drawMaze } from '#shared/games/mango/mazes/sketch.ts';
import { difficultyOf, playBots, setUp, winShares } from '#shared/games/mango/testing/bot-match.ts';
import { roundFigures } from '#shared/games/mango/testing/round-figures.ts';
import { simulateCatches, type Tally } from '../support/catch-tally.ts';
import { tidy, tidyJson } from './rooms/figures.ts';

const bots = (count: number, strength: BotStrength) => Array<BotStrength>(count).fill(strength);
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => String(seed));

function cpuMicros(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function microsPerTick(setup: Setup<Maze>) {
  const referee = new Referee(mango, setup, 'cost');
  const withBots = cpuMicros(() => referee.advanceTo(Number.POSITIVE_INFINITY));
  const recording = referee.recording();
  const rules = Math.min(...seeds(5).map(() => cpuMicros(() => rerun(mango.rules, recording))));
  const stateBytes = JSON.stringify(Match.start(mango.rules, setup, 'cost').state).length;
  return { rules: tidy(rules / recording.length), withBots: tidy(withBots / recording.length), stateBytes };
}

/** No walls, so the most floor to search, and as many Shmolluxes as a maze may have. */
function worstMaze(): Maze {
  const side = MAZE_LIMITS.side.most;
  const rows = ['>'.repeat(8), ...Array<string>(side - 2).fill(''), 'HHHH'].map((row) => row.padEnd(side, '.'));
  const shmolluxesPerHut = MAZE_LIMITS.shmolluxes / 4;
  return drawMaze({
    name: 'Worst',
    world: 'mines',
    clockSeconds: 120,
    pace: 100,
    shmolluxesPerHut,
    picture: rows.join(' '),
  });
}

function measureRounds(levelId: string, strengths: string, rounds: string, mode?: string) {
  return roundFigures(levelId, [...strengths].map(Number) as BotStrength[], Number(rounds), mode);
}

function measurePlay(rounds = '40') {
  const inView = (id: string) => [id, measureRounds(id, '22', rounds).rivalInView];
  const winsOf = (strong: BotStrength, weak: BotStrength) =>
    seeds(50).filter((seed) => playBots('courtyard', [strong, weak], seed).result.seats[0]?.place === 1).length;
  const crowd = setUp('crystal-pit', bots(8, 3), 'cost');
  return {
    playedBy: 'bots',
    mixedSkill: measureRounds('courtyard', '322111', rounds),
    sixEquals: measureRounds('courtyard', '222222', rounds),
    rivalInViewInADuel: Object.fromEntries(['courtyard', ...SMALL_ARENAS.map(({ id }) => id)].map(inView)),
    hunt: measureRounds('courtyard', '322111', rounds, 'hunt'),
    winsIn50: { strongOverWeak: winsOf(3, 1), strongOverMedium: winsOf(3, 2), mediumOverWeak: winsOf(2, 1) },
    microsPerTick: { crowd: microsPerTick(crowd), worst: microsPerTick({ ...crowd, level: worstMaze() }) },
  };
}

function measureQuest(strength = '2', tries = '100') {
  const figures = QUEST_LEVELS.map(({ id }) => {
    const { clears, livesLost } = difficultyOf(id, Number(strength) as BotStrength, Number(tries));
    return [id, { clears, livesLost: tidy(livesLost) }];
  });
  return Object.fromEntries(figures);
}

/** As multiples of a fair share. */
function measureFairness(levelId = 'courtyard', seatCount = '8') {
  const range = (shares: number[]) =>
    [Math.min(...shares), Math.max(...shares)].map((share) => tidy(share * shares.length));
  const { seats, starts } = winShares(levelId, Number(seatCount), 200);
  return { levelId, seats: range(seats), starts: range(starts) };
}

function measureCatches(roundTripMs = '150', matches = '12') {
  const tally: Tally = {};
  const line = { roundTripMs: Number(roundTripMs), jitterMs: 10 };
  for (const seed of seeds(Number(matches))) simulateCatches(line, seed, Number.POSITIVE_INFINITY, tally);
  return { playedBy: 'bots', ...line, ...tally };
}

const [what, ...rest] = process.argv.slice(2);
const measure =
  { fairness: measureFairness, quest: measureQuest, catches: measureCatches, rounds: measureRounds }[what ?? ''] ??
  measurePlay;
console.log(tidyJson(measure(...rest)));
