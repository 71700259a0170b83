// What boxes and catches pay: runs of boxes, chains of catches and the bounty on the leader.
import { scale } from '../../engine/fixed.ts';
import { boosted } from '../../engine/handicap.ts';
import type { Player, View } from './state.ts';
import { isUnder } from './status.ts';
import { BOUNTY, STREAK } from './tuning.ts';

/** Adds to a player's score, and answers with how much. A handicap makes a gain larger, but not a loss. */
export function earn({ stage }: View, player: Player, points: number): number {
  const earned = points > 0 ? boosted(points, stage.handicaps[player.seat]) : points;
  player.score += earned;
  return earned;
}

/** What a player's next box is multiplied by. */
export function multiplierOf({ stage, now }: View, { run }: Player): number {
  const boxes = now < run.until ? run.count : 0;
  return Math.min(1 + Math.floor(boxes / STREAK.boxesPerStep), stage.pay.topMultiplier);
}

/** How many catches a player's next one would follow on from. */
export function chainOf({ now }: View, { chain }: Player): number {
  return now < chain.until ? chain.count : 0;
}

export function worthOfNextCatch(view: View, player: Player): number {
  const { catches } = view.stage.pay;
  return catches[Math.min(chainOf(view, player), catches.length - 1)] ?? 0;
}

/** Pays a player for a box, and lengthens their run. A Negative box is not multiplied, and ends the run. */
export function payForBox(view: View, player: Player): { points: number; multiplier: number } {
  const { stage, now } = view;
  const isNegative = isUnder(player, 'negativeBoxes');
  const multiplier = isNegative ? 1 : multiplierOf(view, player);
  const worth = isUnder(player, 'ultraPoints') ? stage.pay.ultraBox : stage.pay.box;
  const points = earn(view, player, isNegative ? -stage.pay.box : worth * multiplier);
  const count = now < player.run.until ? player.run.count + 1 : 1;
  player.run = { count: isNegative ? 0 : count, until: now + STREAK.runTicks };
  return { points, multiplier };
}

/** Pays a player for a catch, and lengthens their chain, which `chain` counts from 1. */
export function payForCatch(view: View, player: Player): { points: number; chain: number } {
  const points = earn(view, player, worthOfNextCatch(view, player));
  player.chain = { count: chainOf(view, player) + 1, until: view.now + STREAK.chainTicks };
  return { points, chain: player.chain.count };
}

/** The outright leader, and what a rival takes from them by catching them. Null while nobody is worth hunting. */
export function bountyOf({ stage, state }: View): { seat: number; points: number } | null {
  if (!stage.pay.hasBounty) return null;
  const [first, second] = state.players.filter(({ isPresent }) => isPresent).sort((a, b) => b.score - a.score);
  if (!first || !second || first.score === second.score) return null;
  const points = Math.floor(scale(first.score, BOUNTY.percent, 100) / BOUNTY.step) * BOUNTY.step;
  return points > 0 ? { seat: first.seat, points } : null;
}

/** Moves the bounty from the prey to their hunter, if the prey carries it, and gives its points. */
export function claimBounty(view: View, hunter: Player, prey: Player): number {
  const bounty = bountyOf(view);
  if (bounty?.seat !== prey.seat) return 0;
  prey.score -= bounty.points;
  hunter.score += bounty.points;
  return bounty.points;
}
