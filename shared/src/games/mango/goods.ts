// The boxes and items on the floor, and who gets them.
import { fire } from './effects.ts';
import { DRAWS, ITEMS, type ItemId } from './items.ts';
import type { PlacedItem } from './maze.ts';
import { payForBox } from './scoring.ts';
import type { Stage } from './stage.ts';
import { announce, drawLots, type Player, type World } from './state.ts';
import { boxesLeft, gapSquared, hasGoods, hasMalus, isFinale, isShmixman, keyOf } from './status.ts';
import { VERSUS } from './tuning.ts';

export function layGoods({ grid, boxes, items }: Stage): { goods: number[]; boxesOnFloor: number } {
  const goods = Array.from({ length: grid.height }, () => 0);
  for (const square of [...boxes, ...items.keys()]) {
    const { x, y } = grid.spotOf(square);
    goods[y] = (goods[y] ?? 0) | (1 << x);
  }
  return { goods, boxesOnFloor: boxes.length };
}

export function canTake(player: Player, item: ItemId): boolean {
  const { kind, slot } = ITEMS[item];
  if (slot !== undefined) return player.stock[slot] === null;
  return kind === 'independent' || !hasMalus(player);
}

/** Names one laying of one square, whoever takes it and whenever. */
function keyOfGoods({ stage, state }: World, square: number): number {
  return state.helping * stage.grid.size + square;
}

/** Of those on a square who can take its item, the nearest to its centre wins. Lots settle a dead heat. */
export function winnerOn(world: World, square: number, item?: ItemId): Player | undefined {
  const { grid } = world.stage;
  const centre = grid.centreOf(square);
  let nearest: Player[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (const player of world.state.players) {
    if (!isShmixman(player) || grid.squareUnder(player) !== square || (item && !canTake(player, item))) continue;
    const gap = gapSquared(player, centre);
    if (gap < least) nearest = [player];
    else if (gap === least) nearest.push(player);
    least = Math.min(least, gap);
  }
  if (nearest.length <= 1) return nearest[0];
  return nearest[drawLots(world.state, keyOfGoods(world, square), nearest.length)];
}

export function collectGoods(world: World): void {
  const { stage, state } = world;
  for (const player of state.players) {
    const square = stage.grid.squareUnder(player);
    if (!isShmixman(player) || !hasGoods(world, square)) continue;
    const placed = stage.items.get(square);
    const taker = winnerOn(world, square, placed?.item);
    if (!taker) continue;
    const { x, y } = stage.grid.spotOf(square);
    state.goods[y] = (state.goods[y] ?? 0) & ~(1 << x);
    if (placed) takeItem(world, taker, square, placed);
    else takeBox(world, taker, square);
  }
  const isLow = state.boxesOnFloor * 100 <= stage.boxes.length * VERSUS.topUpPercent;
  if (!isLow || !stage.isVersus) return;
  serveHelping(world);
  world.emit({ type: 'helping', key: state.helping });
  announce(world, { kind: 'helping' });
}

function takeBox(world: World, player: Player, square: number): void {
  const paid = payForBox(world, player);
  if (isFinale(world)) player.load++;
  player.tally.boxes++;
  world.state.boxesOnFloor--;
  world.emit({ type: 'box', key: keyOf(player, player.tally.boxes), seat: player.seat, square, ...paid });
  if (boxesLeft(world) > 0 || world.stage.isVersus || world.stage.post === null) return;
  world.emit({ type: 'postOpen', key: 0 });
  announce(world, { kind: 'postOpen' });
}

function takeItem(world: World, player: Player, square: number, { item, seconds, range }: PlacedItem): void {
  const key = keyOfGoods(world, square);
  world.emit({ type: 'pickUp', key, seat: player.seat, square, item });
  const { slot } = ITEMS[item];
  if (slot !== undefined) {
    player.stock[slot] = { item, seconds, range };
    return;
  }
  fire(world, player, { item, seconds, range });
  const choices = DRAWS[item];
  const drawn = choices?.[drawLots(world.state, ~key, choices.length)];
  if (drawn) fire(world, player, { item: drawn, seconds, range });
}

/** Lays every box and item out again. */
export function serveHelping({ stage, state }: World): void {
  Object.assign(state, layGoods(stage));
  state.helping++;
}
