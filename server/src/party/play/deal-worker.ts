import type { DealOrder } from '#shared/engine/game.ts';
import { Refusal } from '#shared/engine/refusal.ts';
import { findGame } from '#shared/games/registry.ts';
import { packLevel } from '#shared/protocol/packed-level.ts';

export interface DealRequest {
  selection: DealOrder;
  seed: string;
}

export interface DealtLevel {
  level: unknown;
  /** Null in a game without ticks, whose level no client may see. */
  packed: Uint8Array | null;
}

/** An error loses its class between threads, so a refusal comes back as data. */
export type DealAnswer = DealtLevel | { refusal: string };

export default function deal({ selection, seed }: DealRequest, game = findGame(selection.game)): DealAnswer {
  try {
    const level = game.deal(selection, seed);
    return { level, packed: game.rules.clock === 'ticks' ? packLevel(level) : null };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.message };
    throw error;
  }
}

export function pack(level: unknown): Uint8Array {
  return packLevel(level);
}
