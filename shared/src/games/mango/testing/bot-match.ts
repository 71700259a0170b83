import type { Game } from '../../../engine/game.ts';
import type { PlayerInput } from '../../../engine/input.ts';
import { Referee } from '../../../engine/referee.ts';
import type { BotStrength, Result, Setup } from '../../../engine/rules.ts';
import { createSetup, select } from '../../../engine/selection.ts';
import { mango } from '../game.ts';
import type { Maze } from '../maze.ts';
import type { MangoTypes } from '../state.ts';
import { boxesLeft } from '../status.ts';

export function setUp(levelId: string, seats: readonly BotStrength[], seed: string, mode?: string): Setup<Maze> {
  return createSetup(mango, select(mango, { levelId, mode }), seats, seed) as Setup<Maze>;
}

/** The game, with bots whose inputs take some ticks to arrive. */
function lagging(ticks: number): Game<MangoTypes> {
  return {
    ...mango,
    createBot(request) {
      const bot = mango.createBot(request);
      const line: (PlayerInput | null)[] = Array(ticks).fill(null);
      return (look, now) => (line.push(bot(look, now)) && line.shift()) || null;
    },
  };
}

export function playBots(
  levelId: string,
  seats: readonly BotStrength[],
  seed: string,
  { lateTicks = 0, mode }: { lateTicks?: number; mode?: string } = {},
) {
  const referee = new Referee(lagging(lateTicks), setUp(levelId, seats, seed, mode), seed);
  referee.advanceTo(Number.POSITIVE_INFINITY);
  return { match: referee.match, result: referee.match.result() as Result };
}

/** The share of matches that each seat and each start won, among equal bots. A tie is split. */
export function winShares(levelId: string, seatCount: number, matches: number) {
  const seats = Array<number>(seatCount).fill(0);
  const starts = [...seats];
  for (let round = 0; round < matches; round++) {
    const { match, result } = playBots(levelId, Array(seatCount).fill(2), `fair ${round}`);
    const winners = match.state.players.filter(({ seat }) => result.seats[seat]?.place === 1);
    for (const { seat, start } of winners) {
      seats[seat] = (seats[seat] ?? 0) + 1 / winners.length / matches;
      starts[start] = (starts[start] ?? 0) + 1 / winners.length / matches;
    }
  }
  return { seats, starts };
}

/** A run that ends early counts for the share of the boxes that it ate, so lives lost are for a whole maze's worth. */
export function difficultyOf(levelId: string, strength: BotStrength, tries: number) {
  let [clears, falls, mazesEaten] = [0, 0, 0];
  for (let seed = 0; seed < tries; seed++) {
    const { match, result } = playBots(levelId, [strength], String(seed));
    clears += Number(result.finished);
    falls += result.seats[0]?.stats.falls ?? 0;
    mazesEaten += 1 - boxesLeft(match) / match.stage.boxes.length;
  }
  return { clears, livesLost: falls / mazesEaten };
}
