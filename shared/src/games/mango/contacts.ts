import { lengthOf, scale } from '../../engine/fixed.ts';
import { hasDodgedTooLate } from './late-dodges.ts';
import { catchPlayer } from './players.ts';
import { eatShmollux } from './shmolluxes.ts';
import { drawLots, type Player, type World } from './state.ts';
import {
  eatsShmolluxes,
  isAnyoneUnder,
  isOut,
  isShielded,
  isShmixman,
  isUp,
  isWithin,
  keyOf,
  overpowers,
} from './status.ts';
import { CONTACT, LATE_DODGE } from './tuning.ts';

/** The players, from one drawn afresh each tick, so that no seat is always first to a catch. */
export function inFairOrder({ state, now }: World): Player[] {
  const { players } = state;
  const first = drawLots(state, now, players.length);
  return players.map((_, turn) => players[(first + turn) % players.length] as Player);
}

export function settleContacts(world: World, players: readonly Player[]): void {
  const areFrozen = isAnyoneUnder(world, 'frozen');
  for (let turn = 0; turn < players.length; turn++) {
    const player = players[turn] as Player;
    if (isShmixman(player)) meetShmolluxes(world, player, areFrozen);
    for (let later = turn + 1; later < players.length; later++) meetRival(world, player, players[later] as Player);
  }
}

function meetShmolluxes(world: World, player: Player, areFrozen: boolean): void {
  const { state, now } = world;
  for (const shmollux of state.shmolluxes) {
    if (!isWithin(player, shmollux, CONTACT.reach) || !isOut(shmollux, now)) continue;
    if (eatsShmolluxes(player, now)) {
      eatShmollux(world, shmollux, player);
    } else if (!areFrozen && !isShielded(player, now)) {
      catchPlayer(world, player, null);
      return;
    }
  }
}

function meetRival(world: World, one: Player, other: Player): void {
  if (!isWithin(one, other, LATE_DODGE.reach) || !isUp(one) || !isUp(other)) return;
  const areTouching = isWithin(one, other, CONTACT.reach);
  const catches = (hunter: Player, prey: Player) =>
    overpowers(world, hunter, prey) && (areTouching || hasDodgedTooLate(world, prey, hunter));
  if (catches(one, other)) catchPlayer(world, other, one);
  else if (catches(other, one)) catchPlayer(world, one, other);
  else if (areTouching && canBump(one, world.now) && canBump(other, world.now)) bumpApart(world, one, other);
}

function canBump({ bumpedAt }: Player, now: number): boolean {
  return bumpedAt === null || now - bumpedAt >= CONTACT.bumpRestTicks;
}

function bumpApart(world: World, one: Player, other: Player): void {
  const isSameSpot = one.x === other.x && one.y === other.y;
  const apartX = isSameSpot ? 1 : one.x - other.x;
  const apartY = one.y - other.y;
  knock(world, one, apartX, apartY);
  knock(world, other, -apartX, -apartY);
}

function knock(world: World, player: Player, towardsX: number, towardsY: number): void {
  const length = lengthOf(towardsX, towardsY);
  player.vx = scale(towardsX, CONTACT.bumpSpeed, length);
  player.vy = scale(towardsY, CONTACT.bumpSpeed, length);
  player.bumpedAt = world.now;
  world.emit({ type: 'bump', key: keyOf(player, player.tally.bumps++), seat: player.seat });
}
