// Questions about a match that the rules, the bots and the screen all ask.
import { wrapAngle } from '../../engine/angles.ts';
import { MAX_SEATS } from '../../engine/input.ts';
import { type ItemId, isMalus } from './items.ts';
import type { Player, Shmollux, View } from './state.ts';
import { HUNT, VERSUS } from './tuning.ts';

export function facingOf(player: Player): number {
  return wrapAngle(player.aim + player.aimOffset);
}

/** In the maze and on their feet, in either shape. */
export function isUp(player: Player): boolean {
  return player.isPresent && player.backAt === null;
}

/** Up, and in the shape that eats boxes. */
export function isShmixman(player: Player): boolean {
  return isUp(player) && player.lives > 0;
}

export function isUnder(player: Player, item: ItemId): boolean {
  return player.effect?.item === item;
}

export function hasMalus({ effect }: Player): boolean {
  return effect !== null && isMalus(effect.item);
}

export function hasGum(player: Player, now: number): boolean {
  return now < player.gumUntil;
}

export function isShielded(player: Player, now: number): boolean {
  return now < player.safeUntil || isUnder(player, 'shield');
}

export function eatsShmolluxes(player: Player, now: number): boolean {
  return hasGum(player, now) || isUnder(player, 'frozen');
}

/** How much longer a player can eat Shmolluxes. */
export function ticksOfPower({ now }: View, { gumUntil, effect }: Player): number {
  return Math.max(gumUntil, effect?.item === 'frozen' ? effect.until : 0) - now;
}

export function isAnyoneUnder({ state }: View, item: ItemId): boolean {
  for (const player of state.players) if (isUnder(player, item)) return true;
  return false;
}

/** Held in place by a rival's Frozen, which holds a player in a Shmollux's shape for as long as any other Shmollux. */
export function isIced(view: View, player: Player): boolean {
  return player.lives > 0 ? view.now < player.icedUntil : isAnyoneUnder(view, 'frozen');
}

/** Other players whom an item can touch. */
export function exposedRivals({ state, now }: View, player: Player): Player[] {
  return state.players.filter((rival) => rival !== player && isUp(rival) && !isShielded(rival, now));
}

/** Whether `hunter` catches `prey` when the two touch. */
export function overpowers(view: View, hunter: Player, prey: Player): boolean {
  const { now } = view;
  if (isShielded(prey, now)) return false;
  if (hunter.lives === 0) return prey.lives > 0 && !eatsShmolluxes(prey, now) && !isIced(view, hunter);
  if (prey.lives === 0) return eatsShmolluxes(hunter, now);
  if (isIced(view, hunter)) return false;
  return isUnder(hunter, 'frozen') && isIced(view, prey) ? true : hasGum(hunter, now) && !hasGum(prey, now);
}

export function isOut(shmollux: Shmollux, now: number): boolean {
  return shmollux.outAt !== null && now >= shmollux.outAt;
}

/** Whether the box or item that was laid on a square is still there. */
export function hasGoods({ stage, state }: View, square: number): boolean {
  const { width } = stage.grid;
  return (((state.goods[Math.floor(square / width)] ?? 0) >> (square % width)) & 1) === 1;
}

/** The index of the hut on a square. Null if there is none, or only its ruin. */
export function standingHutOn({ stage, state }: View, square: number): number | null {
  const hut = stage.huts.indexOf(square);
  return hut < 0 || state.destroyedHuts.includes(hut) ? null : hut;
}

export function boxesLeft({ state }: View): number {
  return state.boxesOnFloor;
}

export function isFinale({ stage, state }: View): boolean {
  return state.clock >= (stage.finaleAt ?? Number.POSITIVE_INFINITY);
}

/** Whether stepping on the post does anything just now. */
export function isPostOpen(view: View): boolean {
  return isFinale(view) || boxesLeft(view) === 0;
}

/** How fast a player in a Shmollux's shape walks, as a percentage of Shmixman's speed. */
export function paceAsShmollux({ stage, state, now }: View): number {
  if (!stage.isHunt) return VERSUS.asShmolluxPercent;
  let hunters = 0;
  for (const { isPresent, lives } of state.players) if (isPresent && lives === 0) hunters++;
  const first = HUNT.pacePercents[Math.min(hunters, HUNT.pacePercents.length - 1)] as number;
  return Math.min(first + Math.floor((now - state.turnBeganAt) / HUNT.quickeningTicks), HUNT.topPacePercent);
}

export function bodyOfShmollux(index: number): number {
  return MAX_SEATS + index;
}

/** An event's key, from a count that one seat keeps. */
export function keyOf({ seat }: Player, count: number): number {
  return count * MAX_SEATS + seat;
}

export function isWithin(a: { x: number; y: number }, b: { x: number; y: number }, reach: number): boolean {
  return gapSquared(a, b) <= reach * reach;
}

export function gapSquared(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}
