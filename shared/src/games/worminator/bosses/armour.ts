// A boss is beaten in its openings. Each round may take only a share of its health, so that a large or well-armed team
// ends an opening sooner, but sees every attack that a lone hero does.
import { scale } from '../../../engine/fixed.ts';
import type { Point } from '../box.ts';
import type { Actor } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import type { BossPlan } from '../tables/boss-plan.ts';
import { BOSS } from '../tables/bosses.ts';
import { HERO } from '../tables/hero.ts';

const WEAKNESSES: Record<BossPlan['weakness'], (boss: Actor, feet: Point) => boolean> = {
  back: (boss, { x }) => (x - boss.x) * boss.facing < 0,
  underside: (boss, { y }) => y - HERO.height > boss.y,
  top: (boss, { y }) => y <= boss.y - ACTORS[boss.kind].height,
  windUp: ({ phase }) => phase === 'windUp',
};

export function isOpen({ phase }: Actor): boolean {
  return phase === 'stunned';
}

function shareOf({ kind }: Actor): number {
  return Math.ceil(ACTORS[kind].health / BOSS.rounds);
}

/** Puts the next share of its health at stake. A last sliver goes with it, and gets no round of its own. */
export function stakeShare(boss: Actor): void {
  const left = boss.health - shareOf(boss);
  boss.healthFloor = left < shareOf(boss) >> 1 ? 0 : left;
}

/** The most that a hero whose feet are at a point can take from it now. Its weakness gives up half of a share. */
function healthExposedTo(boss: Actor, feet: Point | undefined): number {
  if (isOpen(boss)) return boss.health - boss.healthFloor;
  const weakness = ACTORS[boss.kind].boss?.weakness;
  const isWeak = feet && weakness && WEAKNESSES[weakness](boss, feet);
  return isWeak ? Math.max(0, boss.health - boss.healthFloor - (shareOf(boss) >> 1)) : 0;
}

export function isArmouredAgainst(boss: Actor, feet: Point | undefined): boolean {
  return healthExposedTo(boss, feet) === 0;
}

export function damageThroughArmour(boss: Actor, damage: number, feet: Point | undefined): number {
  const taken = Math.max(1, scale(damage, BOSS.damage[isOpen(boss) ? 'open' : 'weak'], 100));
  return Math.min(taken, healthExposedTo(boss, feet));
}
