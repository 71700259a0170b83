import { writeFile } from 'node:fs/promises';
import { type EveningPlan, playEvening } from '#shared/engine/bot-evening.ts';
import { summarise } from '#shared/engine/recording.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { seatLimit, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { printLine, refuseFile } from './io.ts';

const USUAL_BOTS = 2;

export interface SimulateOptions {
  level?: string;
  mode?: string;
  bots?: number;
  strength: BotStrength;
  strengths?: BotStrength[];
  rounds?: number;
  handicap?: EveningPlan['handicaps'];
  seed: string;
  out?: string;
}

export async function simulate(gameId: string, options: SimulateOptions) {
  const { level, mode, bots, strength, rounds, handicap: handicaps = [], seed, out } = options;
  const game = findGame(gameId);
  const selection = select(game, { levelId: level, mode });
  const count = bots ?? Math.min(USUAL_BOTS, seatLimit(game, selection));
  const strengths = options.strengths ?? Array<BotStrength>(count).fill(strength);
  if (handicaps !== 'auto' && handicaps.length > strengths.length) {
    throw new Refusal(`There are ${handicaps.length} handicaps for ${strengths.length} bots.`);
  }
  const isEvening = [rounds, options.strengths, options.handicap].some((option) => option !== undefined);
  const plan = { rounds: rounds ?? 1, seed, handicaps, strengthsIn: () => strengths };
  for (const { referee, ...figures } of playEvening(game, selection, plan)) {
    const summary = summarise(referee.match);
    if (out !== undefined && figures.round === plan.rounds) {
      const names = strengths.map((_, seat) => `Bot ${seat + 1}`);
      const replay = { ...referee.recording(), rulesId: RULES_IDS[game.id] ?? '', hash: summary.hash, names };
      await writeFile(out, encodeReplay(replay)).catch((error) => refuseFile(out, 'written', error));
    }
    printLine(isEvening ? { ...figures, ...summary } : summary);
  }
}
