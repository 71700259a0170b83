import { writeFile } from 'node:fs/promises';
import { summarise } from '#shared/engine/recording.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay } from '#shared/engine/replay.ts';
import type { BotStrength } from '#shared/engine/rules.ts';
import { createSetup, seatLimit, select } from '#shared/engine/selection.ts';
import { findGame } from '#shared/games/registry.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { printLine, refuseFile } from './io.ts';

const USUAL_BOTS = 2;

export interface SimulateOptions {
  level?: string;
  mode?: string;
  bots?: number;
  strength: BotStrength;
  seed: string;
  out?: string;
}

export async function simulate(gameId: string, { level, mode, bots, strength, seed, out }: SimulateOptions) {
  const game = findGame(gameId);
  const selection = select(game, { levelId: level, mode });
  const seats = Array.from({ length: bots ?? Math.min(USUAL_BOTS, seatLimit(game, selection)) }, () => strength);
  const referee = new Referee(game, createSetup(game, selection, seats, seed), seed);
  referee.advanceTo(Number.POSITIVE_INFINITY);
  const summary = summarise(referee.match);
  if (out !== undefined) {
    const names = seats.map((_, seat) => `Bot ${seat + 1}`);
    const replay = { ...referee.recording(), rulesId: RULES_IDS[game.id] ?? '', hash: summary.hash, names };
    await writeFile(out, encodeReplay(replay)).catch((error) => refuseFile(out, 'written', error));
  }
  printLine(summary);
}
