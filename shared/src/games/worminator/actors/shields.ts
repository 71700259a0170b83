import { isArmouredAgainst } from '../bosses/armour.ts';
import type { Point } from '../box.ts';
import type { Actor } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';

/**
 * Whether a shield stops the direct fire of a hero whose feet are at a point. It covers only the front, a steep shot
 * from above passes over it, and it is down while its bearer recovers from a bash. A boss's armour counts as one.
 */
export function isShieldedFrom(actor: Actor, feet: Point): boolean {
  const { hasShield, height, boss } = ACTORS[actor.kind];
  if (boss) return isArmouredAgainst(actor, feet);
  const { x, y } = feet;
  if (!hasShield || actor.phase === 'stunned') return false;
  const ahead = (x - actor.x) * actor.facing;
  return ahead > 0 && actor.y - y < Math.max(height, ahead >> 1);
}
