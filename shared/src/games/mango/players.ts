import { QUARTER_TURN, wrapAngle } from '../../engine/angles.ts';
import type { Controls } from '../../engine/input.ts';
import { type Direction, directionOf, NOWHERE } from './grid.ts';
import { STOCK_SLOTS } from './items.ts';
import { FACINGS } from './maze.ts';
import { sendAllHome } from './shmolluxes.ts';
import type { Stage } from './stage.ts';
import { announce, type Player, type World } from './state.ts';
import { facingOf, keyOf } from './status.ts';
import { COMEBACK, CONTACT, POINTS } from './tuning.ts';
import { gaitOf, slide, walk } from './walking.ts';

export function createPlayer(stage: Stage, seat: number, start: number): Player {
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
    lives: stage.lives,
    backAt: null,
    effect: null,
    gumUntil: 0,
    safeUntil: 0,
    arrivingUntil: 0,
    icedUntil: 0,
    bumpedAt: null,
    stock: Array.from({ length: STOCK_SLOTS }, () => null),
    tally: { boxes: 0, shmolluxes: 0, rivals: 0, falls: 0, items: 0, bumps: 0 },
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
}

/** Stands a player up behind a short shield: at their start, or at a hut if they are a Shmollux. */
export function comeBack(world: World, player: Player): void {
  const { stage, now } = world;
  const hut = stage.huts[(player.seat + player.tally.falls) % stage.huts.length];
  if (player.lives > 0 || hut === undefined) sendToStart(stage, player);
  else warp(stage, player, hut, stage.grid.wayOut(hut, 0));
  player.backAt = null;
  player.safeUntil = now + COMEBACK.shieldTicks;
  if (!stage.isVersus) sendAllHome(world);
  world.emit({ type: 'comeBack', key: keyOf(player, player.warps), seat: player.seat });
}

/** Takes a life, if there is one to take. `by` is null for one of the maze's own Shmolluxes. */
export function catchPlayer(world: World, prey: Player, by: Player | null): void {
  const { seat, x, y } = prey;
  const points = by && by.lives > 0 ? POINTS.catch : 0;
  world.emit({ type: 'caught', key: keyOf(prey, prey.tally.falls++), seat, by: by?.seat ?? null, points, x, y });
  announce(world, by ? { kind: 'ateRival', seat: by.seat, victim: seat } : { kind: 'caught', seat });
  if (prey.lives === 1 && world.state.players.length > 1) announce(world, { kind: 'turned', seat });
  prey.lives = Math.max(0, prey.lives - 1);
  prey.backAt = world.now + COMEBACK.downTicks;
  dropPowers(prey);
  if (!by) return;
  by.tally.rivals++;
  by.score += points;
  if (by.lives === 0) winLifeBack(world, by);
}

export function winLifeBack({ now }: World, player: Player): void {
  player.lives = 1;
  player.safeUntil = now + COMEBACK.shieldTicks;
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
