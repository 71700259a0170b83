import { scale } from '../../engine/fixed.ts';
import { DIRECTIONS, type Direction, NOWHERE, STEP_X, STEP_Y, turned, UNREACHABLE } from './grid.ts';
import { payForCatch } from './scoring.ts';
import type { Stage } from './stage.ts';
import { announce, drawLots, type Player, type Shmollux, TEMPERAMENTS, type View, type World } from './state.ts';
import { boxesLeft, hasGum, isAnyoneUnder, isOut, isShmixman } from './status.ts';
import { cornerOf, HUNTS } from './temperaments.ts';
import { HUNT, SHMOLLUX, SQUARE, WALK } from './tuning.ts';

/** Temperaments go round in turn from `firstTemperament`, so every four Shmolluxes have one of each. */
export function createShmolluxes({ maze, grid, isHunt, seatsAtStart }: Stage, firstTemperament: number): Shmollux[] {
  const places = maze.huts.flatMap((spot, hut) =>
    Array.from({ length: spot.shmolluxes }, (_, turn) => ({ hut, turn, square: grid.squareOf(spot) })),
  );
  const count = isHunt ? Math.max(0, HUNT.leastHunters - (seatsAtStart - 1)) : places.length;
  return places.slice(0, count).map(({ hut, turn, square }, index) => {
    const { x, y } = grid.centreOf(square);
    return {
      x,
      y,
      heading: grid.wayOut(square, 0),
      temperament: TEMPERAMENTS[turned(firstTemperament, index)],
      hut,
      outAt: SHMOLLUX.firstOutTicks + turn * SHMOLLUX.queueTicks,
      isAfraid: false,
      warps: 0,
    };
  });
}

function sendHome({ stage, state }: World, shmollux: Shmollux, outAt: number): void {
  Object.assign(shmollux, stage.grid.centreOf(stage.huts[shmollux.hut] ?? 0));
  shmollux.outAt = state.destroyedHuts.includes(shmollux.hut) ? null : outAt;
  shmollux.isAfraid = false;
  shmollux.warps++;
}

/** They come out again one by one, and start their waves afresh. */
export function sendAllHome(world: World, waitTicks = SHMOLLUX.firstOutTicks): void {
  const { state, now } = world;
  let turn = 0;
  for (const [index, shmollux] of state.shmolluxes.entries()) {
    turn = state.shmolluxes[index - 1]?.hut === shmollux.hut ? turn + 1 : 0;
    sendHome(world, shmollux, now + waitTicks + turn * SHMOLLUX.queueTicks);
  }
  state.waveTicks = 0;
}

export function eatShmollux(world: World, shmollux: Shmollux, player: Player): void {
  const { shmolluxes } = world.state;
  const { x, y, temperament, warps } = shmollux;
  const key = warps * shmolluxes.length + shmolluxes.indexOf(shmollux);
  world.emit({ type: 'shmolluxEaten', key, seat: player.seat, temperament, x, y, ...payForCatch(world, player) });
  announce(world, { kind: 'ateShmollux', seat: player.seat });
  player.tally.shmolluxes++;
  sendHome(world, shmollux, world.now + SHMOLLUX.rebirthTicks);
}

/** Those that are nearest to someone with ShmixGum take fright at once, and run. */
export function startle(world: World): void {
  const { grid } = world.stage;
  for (const shmollux of world.state.shmolluxes) {
    const square = grid.squareUnder(shmollux);
    const quarry = quarryOf(world, square);
    if (!quarry || !hasGum(quarry, world.now)) continue;
    shmollux.isAfraid = true;
    if (grid.leadsTo(square, shmollux.heading, grid.squareUnder(quarry)))
      shmollux.heading = turned(shmollux.heading, 2);
  }
}

function isGumAbout({ state, now }: View): boolean {
  for (const player of state.players) if (hasGum(player, now)) return true;
  return false;
}

function isScattering(waveTicks: number): boolean {
  let left = waveTicks;
  for (let wave = 0; wave < SHMOLLUX.waveTicks.length; wave++) {
    left -= SHMOLLUX.waveTicks[wave] as number;
    if (left < 0) return wave % 2 === 0;
  }
  return false;
}

/** The rules move them a tick at a time. A bot that thinks ahead takes longer strides. */
export function moveShmolluxes(world: View, ticks = 1): void {
  const { state, now } = world;
  if (isAnyoneUnder(world, 'frozen')) return;
  const wasScattering = isScattering(state.waveTicks);
  if (!isGumAbout(world)) state.waveTicks += ticks;
  const scatters = isScattering(state.waveTicks);
  for (const shmollux of state.shmolluxes) {
    if (!isOut(shmollux, now)) continue;
    if (scatters !== wasScattering) shmollux.heading = turned(shmollux.heading, 2);
    advance(world, shmollux, speedOf(world, shmollux) * ticks, scatters);
  }
}

export function topSpeedOfShmolluxes({ maze }: Stage): number {
  return scale(WALK.speed, maze.pace * SHMOLLUX.hurryPercent, 100 * 100);
}

function speedOf(world: View, shmollux: Shmollux): number {
  const { stage } = world;
  const isHurried =
    shmollux.temperament === 'chaser' && boxesLeft(world) * 100 <= stage.boxes.length * SHMOLLUX.hurryAtPercent;
  const percent = shmollux.isAfraid ? SHMOLLUX.afraidPercent : isHurried ? SHMOLLUX.hurryPercent : 100;
  return scale(WALK.speed, stage.maze.pace * percent, 100 * 100);
}

/** A Shmollux runs from the centre of one square to the next, and makes up its mind at each. */
function advance(world: View, shmollux: Shmollux, distance: number, scatters: boolean): void {
  for (let left = distance; left > 0; ) {
    const offCentre = (shmollux.x % SQUARE) + (shmollux.y % SQUARE) - SQUARE;
    if (offCentre === 0) {
      const heading = chooseWay(world, shmollux, scatters);
      if (heading === null) return;
      shmollux.heading = heading;
    }
    const pastCentre = offCentre * (STEP_X[shmollux.heading] + STEP_Y[shmollux.heading]);
    const stride = Math.min(left, pastCentre < 0 ? -pastCentre : SQUARE - pastCentre);
    shmollux.x += STEP_X[shmollux.heading] * stride;
    shmollux.y += STEP_Y[shmollux.heading] * stride;
    left -= stride;
  }
}

/** The nearest player on foot. Lots settle a tie, so that no seat is hunted more than another. */
function quarryOf({ stage: { grid }, state }: View, square: number): Player | null {
  const first = drawLots(state, square, state.players.length);
  let quarry: Player | null = null;
  let least = UNREACHABLE;
  for (let turn = 0; turn < state.players.length; turn++) {
    const player = state.players[(first + turn) % state.players.length] as Player;
    const distance = isShmixman(player) ? grid.distance(grid.squareUnder(player), square) : UNREACHABLE;
    if (distance >= least) continue;
    quarry = player;
    least = distance;
  }
  return quarry;
}

function goalOf(world: View, shmollux: Shmollux, quarry: Player | null, scatters: boolean): number {
  const { grid } = world.stage;
  if (quarry && shmollux.isAfraid) return grid.squareUnder(quarry);
  return quarry && !scatters ? HUNTS[shmollux.temperament](world, shmollux, quarry) : cornerOf(grid, shmollux);
}

/** A shortest way to its goal, or any other if it is afraid. It turns back only in a dead end. */
function chooseWay(world: View, shmollux: Shmollux, scatters: boolean): Direction | null {
  const { grid } = world.stage;
  const square = grid.squareUnder(shmollux);
  // Most squares offer no choice, and there it need not search the maze for anyone.
  const onlyWay = grid.onlyWay(square, shmollux.heading);
  const quarry = onlyWay === null || isGumAbout(world) ? quarryOf(world, square) : null;
  shmollux.isAfraid = quarry !== null && hasGum(quarry, world.now);
  if (onlyWay !== null) return onlyWay;

  const goal = goalOf(world, shmollux, quarry, scatters);
  const back = turned(shmollux.heading, 2);
  const mood = Math.floor(world.state.waveTicks / SHMOLLUX.moodTicks);
  const first = drawLots(world.state, square + shmollux.warps + mood, DIRECTIONS.length);
  let fallback: Direction | null = null;
  for (const turn of DIRECTIONS) {
    const way = turned(first, turn);
    if (way === back || grid.next(square, way) === NOWHERE) continue;
    if (grid.leadsTo(square, way, goal) !== shmollux.isAfraid) return way;
    fallback ??= way;
  }
  return fallback;
}
