import { QUARTER_TURN, wrapAngle } from '../../engine/angles.ts';
import type { Controls } from '../../engine/input.ts';
import { type Direction, directionOf, NOWHERE } from './grid.ts';
import { isInHuntersSight, payAssists, runnerOf, takeOver } from './hunt.ts';
import { STOCK_SLOTS } from './items.ts';
import { FACINGS } from './maze.ts';
import { claimBounty, payForCatch } from './scoring.ts';
import { sendAllHome } from './shmolluxes.ts';
import type { Stage } from './stage.ts';
import { announce, type Player, type World } from './state.ts';
import { facingOf, keyOf } from './status.ts';
import { COMEBACK, CONTACT, VERSUS } from './tuning.ts';
import { gaitOf, slide, walk } from './walking.ts';

export function createPlayer(stage: Stage, seat: number, start: number): Player {
  const isRunner = stage.isHunt && start === 0;
  const player: Player = {
    seat,
    isPresent: seat < stage.seatsAtStart,
    hasSteppedOut: false,
    start: start % stage.maze.starts.length,
    x: 0,
    y: 0,
    vx: 0,
    vy: 0,
    aim: 0,
    aimOffset: 0,
    held: 0,
    oldCourses: [],
    warps: 0,
    gate: NOWHERE,
    score: 0,
    lives: stage.isHunt && !isRunner ? 0 : stage.lives,
    revivesAt: 0,
    run: { count: 0, until: 0 },
    chain: { count: 0, until: 0 },
    load: 0,
    backAt: null,
    effect: null,
    gumUntil: 0,
    safeUntil: 0,
    arrivingUntil: 0,
    icedUntil: 0,
    bumpedAt: null,
    stock: Array.from({ length: STOCK_SLOTS }, () => null),
    tally: {
      boxes: 0,
      shmolluxes: 0,
      rivals: 0,
      falls: 0,
      items: 0,
      bumps: 0,
      delivered: 0,
      assists: 0,
      turns: Number(isRunner),
    },
  };
  sendToStart(stage, player);
  return player;
}

function warp({ grid }: Stage, player: Player, square: number, direction: Direction | null): void {
  Object.assign(player, grid.centreOf(square), { vx: 0, vy: 0, oldCourses: [], warps: player.warps + 1 });
  if (direction !== null) face(player, direction * QUARTER_TURN);
}

function face(player: Player, angle: number): void {
  player.aimOffset = wrapAngle(angle - player.aim);
}

function sendToStart(stage: Stage, player: Player): void {
  const start = stage.maze.starts[player.start];
  if (start) warp(stage, player, stage.grid.squareOf(start), FACINGS.indexOf(start.facing) as Direction);
}

function dropPowers(player: Player): void {
  player.effect = null;
  player.gumUntil = 0;
  player.icedUntil = 0;
  player.run.until = 0;
  player.chain.until = 0;
  player.load = 0;
}

/** A hunter never comes out of a hut that Shmixman is standing beside, if there is another. */
function hutFor(world: World, { seat, tally }: Player): number | undefined {
  const { grid, huts, isHunt } = world.stage;
  const runner = isHunt ? runnerOf(world) : undefined;
  const clear = huts.filter((hut) => !runner || !isInHuntersSight(runner, grid.centreOf(hut)));
  const choices = clear.length > 0 ? clear : huts;
  return choices[(seat + tally.falls) % choices.length];
}

/** Stands a player up behind a short shield: at their start, or at a hut if they are a Shmollux. */
export function comeBack(world: World, player: Player): void {
  const { stage, now } = world;
  const hut = hutFor(world, player);
  if (player.lives > 0 || hut === undefined) sendToStart(stage, player);
  else warp(stage, player, hut, stage.grid.wayOut(hut, 0));
  player.backAt = null;
  player.safeUntil = now + COMEBACK.shieldTicks;
  if (!stage.isVersus) sendAllHome(world);
  world.emit({ type: 'comeBack', key: keyOf(player, player.warps), seat: player.seat });
}

/** A rival takes the bounty and the load that their prey carried, besides the points for the catch. */
function reward(world: World, hunter: Player, prey: Player) {
  const bounty = claimBounty(world, hunter, prey);
  hunter.load += prey.load;
  hunter.tally.rivals++;
  return { bounty, load: prey.load, ...payForCatch(world, hunter) };
}

/** Takes a life, if there is one to take. `by` is null for one of the maze's own Shmolluxes. */
export function catchPlayer(world: World, prey: Player, by: Player | null): void {
  const { stage, state, now } = world;
  const { seat, x, y, lives } = prey;
  const paid = by ? reward(world, by, prey) : { bounty: 0, load: prey.load, points: 0, chain: 0 };
  world.emit({ type: 'caught', key: keyOf(prey, prey.tally.falls++), seat, by: by?.seat ?? null, x, y, ...paid });
  if (!by) announce(world, { kind: 'caught', seat });
  else if (paid.bounty > 0) announce(world, { kind: 'bounty', seat: by.seat, victim: seat, points: paid.bounty });
  else announce(world, { kind: 'ateRival', seat: by.seat, victim: seat });
  prey.lives = stage.isHunt ? 0 : Math.max(0, lives - 1);
  prey.backAt = now + COMEBACK.downTicks;
  dropPowers(prey);
  if (stage.isHunt) {
    if (lives > 0) payAssists(world, prey, by);
    if (lives > 0 && by) takeOver(world, by);
  } else if (stage.isVersus) {
    if (lives === 1) prey.revivesAt = prey.backAt + VERSUS.asShmolluxTicks;
    if (lives === 1 && state.players.length > 1) announce(world, { kind: 'turned', seat });
    if (by?.lives === 0) revive(world, by);
  }
}

/** Makes a Shmollux a Shmixman again, where they stand, with all their lives. */
export function revive(world: World, player: Player): void {
  player.lives = world.stage.lives;
  player.safeUntil = world.now + COMEBACK.shieldTicks;
  world.emit({ type: 'revived', key: keyOf(player, player.tally.falls), seat: player.seat });
}

export function movePlayer(world: World, player: Player, { held, pressed }: Readonly<Controls>): void {
  const { stage, now } = world;
  const isStaggering = player.bumpedAt !== null && now - player.bumpedAt <= CONTACT.staggerTicks;
  if (isStaggering) slide(stage.grid, player);
  else face(player, walk(stage.grid, player, facingOf(player), held | pressed, gaitOf(world, player)));
  passGate(world, player);
}

function passGate(world: World, player: Player): void {
  const { grid, gates } = world.stage;
  const square = grid.squareUnder(player);
  if (square === player.gate) return;
  player.gate = (player.lives > 0 ? gates.get(square) : undefined) ?? NOWHERE;
  if (player.gate === NOWHERE) return;
  const facing = directionOf(facingOf(player));
  const way = grid.wayOut(player.gate, facing);
  warp(world.stage, player, player.gate, way === facing ? null : way);
  world.emit({ type: 'teleport', key: keyOf(player, player.warps), seat: player.seat });
}
