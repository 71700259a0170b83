import { Refusal } from '#shared/engine/refusal.ts';
import { findGame } from '#shared/games/registry.ts';
import { dealRun, planSeedOf, roomLevels } from '#shared/games/worminator/expedition/generator/deal.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import { printLine } from './io.ts';

interface GenerateOptions {
  seed: string;
  rooms?: boolean;
}

/** In order of depth, with both of the ways that a team may vote for. A tier changes the danger, not the sectors. */
export function generateLevels(gameId: string, { seed, rooms }: GenerateOptions): void {
  const { id, title } = findGame(gameId);
  if (id !== worminator.id) throw new Refusal(`${title} has no sectors to generate; choose ${worminator.id}.`);
  const sectors = () => dealRun(planSeedOf(seed), 0).ways.flat();
  for (const level of rooms ? roomLevels() : sectors().map((sector) => sector.level)) printLine(level);
}
