// What a party with three bots costs a server. Times are the process's CPU time, so a busy machine changes them little.
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { createBot } from '#shared/games/worminator/bot/bot.ts';
import { loadStage } from '#shared/games/worminator/stage.ts';
import { bots, startParty } from './party.ts';

const LONGEST_TICKS = seconds(5 * 60);

/** A full process always has some party on each level, and so keeps the level's map. */
const stillPlaying = new Map<string, unknown>();

export interface Cost {
  cpuMs: number;
  seconds: number;
  /** The longest that one tick held the main thread. */
  pauseMs: number;
}

/** Three bots play a level through. With a person, they follow one whom another bot plays, at no charge. */
export function measureCost(levelId: string, seed: string, hasPerson: boolean): Cost {
  const referee = startParty({ levelId, seed, seats: [...bots(hasPerson ? 1 : 0, 0), ...bots(3, 3)] });
  const { match, setup } = referee;
  stillPlaying.set(levelId, stillPlaying.get(levelId) ?? referee);
  const person = createBot({ seat: 0, strength: 3, seed });
  // On a copy of the level, the person's bot does none of the others' thinking for them.
  const stage = loadStage({ ...setup, level: { ...setup.level } });
  const cost = { cpuMs: 0, seconds: 0, pauseMs: 0 };
  while (!match.isOver && match.now < LONGEST_TICKS) {
    const input = hasPerson && person(() => ({ stage, state: match.state }), match.now);
    if (input) referee.submit(0, input);
    const [cpuBefore, clockBefore] = [process.cpuUsage(), performance.now()];
    referee.advanceTo(match.now + 1);
    const clockMs = performance.now() - clockBefore;
    const { user, system } = process.cpuUsage(cpuBefore);
    // The clock also counts other processes, and CPU time also counts the compiler's threads. Neither is ever too low.
    const tookMs = Math.min(clockMs, (user + system) / 1000);
    cost.cpuMs += tookMs;
    cost.pauseMs = Math.max(cost.pauseMs, tookMs);
  }
  cost.seconds = match.now / TICKS_PER_SECOND;
  return cost;
}
