// Joining and leaving in mid-match. Leaving gains nothing: a player returns to the same spot, with no new shield, and
// with as much of a malus still to serve as when they left.
import type { Controls } from '../../engine/input.ts';
import { comeBack, createPlayer } from './players.ts';
import { announce, type Player, type World } from './state.ts';
import { hasMalus, keyOf } from './status.ts';
import { COMEBACK } from './tuning.ts';

export function join(world: World, seat: number): void {
  const { players } = world.state;
  while (players.length <= seat) players.push(createPlayer(world.stage, players.length, players.length));
  const player = players[seat];
  if (!player || player.isPresent) return;
  player.isPresent = true;
  // Whoever has been here before has a time to be back at, so this is a newcomer.
  if (player.backAt !== null) return;
  comeBack(world, player);
  player.arrivingUntil = world.now + COMEBACK.arrivalTicks;
  announce(world, { kind: 'joined', seat });
}

/** Keeps a latecomer's shield whole for one tick, if they have yet to start playing. */
export function awaitArrival({ now }: World, player: Player, { held, pressed }: Readonly<Controls>): void {
  if ((held | pressed) !== 0) player.arrivingUntil = 0;
  if (now < player.arrivingUntil) player.safeUntil = now + COMEBACK.shieldTicks;
}

export function leave({ stage, state, now }: World, seat: number): void {
  const player = state.players[seat];
  if (!player?.isPresent) return;
  player.isPresent = false;
  // A hunt cannot wait for its Shmixman, so his place goes to someone else.
  if (stage.isHunt) player.lives = 0;
  // Someone who lies caught has paid a life for their start and their shield, and still gets them.
  if (player.backAt !== null) return;
  player.hasSteppedOut = true;
  // The wait keeps a quick leave and return from serving as a dodge.
  player.backAt = now + COMEBACK.downTicks;
  // A bonus such as Frozen acts on the whole maze, so it ends with its owner's presence.
  if (!hasMalus(player)) player.effect = null;
  player.gumUntil = 0;
}

/** Keeps a malus, and a rival's ice, from running down during one tick that the player spends out of the maze. */
export function holdPenalties({ now }: World, player: Player): void {
  if (player.effect) player.effect.until++;
  if (player.icedUntil > now) player.icedUntil++;
}

/** Stands a player who has returned back up, where they left. */
export function resume(world: World, player: Player): void {
  Object.assign(player, { hasSteppedOut: false, backAt: null, vx: 0, vy: 0, warps: player.warps + 1 });
  world.emit({ type: 'comeBack', key: keyOf(player, player.warps), seat: player.seat });
}
