import { scale } from '../../engine/fixed.ts';
import { seconds } from '../../engine/time.ts';
import { slotButton } from './buttons.ts';
import { ITEMS, type ItemId, STOCK_SLOTS } from './items.ts';
import { MAZE_LIMITS } from './maze.ts';
import { catchPlayer, comeBack } from './players.ts';
import { earn } from './scoring.ts';
import { eatShmollux, sendAllHome, startle } from './shmolluxes.ts';
import { announce, type Charge, type Player, type World } from './state.ts';
import { exposedRivals, hasMalus, isOut, isWithin, keyOf, standingHutOn } from './status.ts';
import { POINTS, SHMOLLUX, SQUARE, VERSUS } from './tuning.ts';

type Effect = (world: World, player: Player, charge: Charge) => void;

/** How far a Shockwave reaches, in the units of positions. */
export function reachOf({ range }: Charge): number {
  return scale(range, SQUARE, 3);
}

const chewGum: Effect = (world, player, charge) => {
  player.gumUntil = Math.max(player.gumUntil, world.now + seconds(charge.seconds));
  startle(world);
};

const armaggedon: Effect = (world, player) => {
  const { stage, state } = world;
  const square = stage.grid.squareUnder(player);
  const hut = standingHutOn(world, square);
  if (hut !== null) {
    state.destroyedHuts.push(hut);
    player.score += POINTS.hutDestroyed;
    world.emit({ type: 'hutDestroyed', key: hut, seat: player.seat, square });
    announce(world, { kind: 'hut', seat: player.seat });
  }
  sendAllHome(world, SHMOLLUX.rebirthTicks);
  for (const rival of exposedRivals(world, player)) if (rival.lives === 0) comeBack(world, rival);
};

/** It passes through walls. */
const shockwave: Effect = (world, player, charge) => {
  const reach = reachOf(charge);
  for (const shmollux of world.state.shmolluxes) {
    if (isOut(shmollux, world.now) && isWithin(player, shmollux, reach)) eatShmollux(world, shmollux, player);
  }
  for (const rival of exposedRivals(world, player)) {
    if (isWithin(player, rival, reach)) catchPlayer(world, rival, player);
  }
};

const iceRivals: Effect = (world, player, charge) => {
  const until = world.now + Math.min(seconds(charge.seconds), VERSUS.iceTicks);
  for (const rival of exposedRivals(world, player)) if (rival.effect?.item !== 'frozen') rival.icedUntil = until;
};

/** What happens at once. An item that lasts does the rest through `isUnder`, wherever it matters. */
const EFFECTS: Partial<Record<ItemId, Effect>> = {
  shmixGum: chewGum,
  armaggedon,
  shockwave,
  frozen: iceRivals,
  life({ stage }, player) {
    if (!stage.isHunt) player.lives = Math.min(player.lives + 1, MAZE_LIMITS.lives);
  },
  loseBonus(_, player) {
    player.effect = null;
    player.stock.fill(null);
  },
};

/** The items that touch everyone, and so make the feed. */
const NEWSWORTHY: readonly ItemId[] = ['shmixGum', 'armaggedon', 'shockwave', 'frozen', 'stopTime'];

export function fire(world: World, player: Player, charge: Charge): void {
  const { item } = charge;
  const { lasts, points: flatPoints, pointsPerSecond = 0 } = ITEMS[item];
  const points = earn(world, player, flatPoints + pointsPerSecond * charge.seconds);
  world.emit({ type: 'fire', key: keyOf(player, player.tally.items++), seat: player.seat, charge, points });
  if (NEWSWORTHY.includes(item)) announce(world, { kind: 'item', seat: player.seat, item });
  if (lasts) player.effect = { item, since: world.now, until: world.now + seconds(charge.seconds) };
  EFFECTS[item]?.(world, player, charge);
}

export function spendStock(world: World, player: Player, pressed: number): void {
  for (let slot = 0; slot < STOCK_SLOTS; slot++) {
    const charge = player.stock[slot];
    if (!charge || (pressed & slotButton(slot)) === 0) continue;
    if (ITEMS[charge.item].lasts && hasMalus(player)) {
      world.emit({ type: 'refused', key: keyOf(player, player.tally.items), seat: player.seat });
    } else {
      player.stock[slot] = null;
      fire(world, player, charge);
    }
  }
}

/** ShmixGum and a bonus can end together, so each has a key of its own. */
function tellOfEnd(world: World, player: Player, item: ItemId): void {
  const count = player.tally.items * 2 + Number(item === 'shmixGum');
  world.emit({ type: 'wearOff', key: keyOf(player, count), seat: player.seat, item });
}

export function wearOff(world: World, player: Player): void {
  if (player.effect && world.now >= player.effect.until) {
    tellOfEnd(world, player, player.effect.item);
    player.effect = null;
  }
  if (player.gumUntil > 0 && world.now >= player.gumUntil) {
    tellOfEnd(world, player, 'shmixGum');
    player.gumUntil = 0;
  }
}
