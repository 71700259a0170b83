// Works out, once for each maze, every face and prop that stands still.
import { Color } from 'three';
import { hashPlain } from '#shared/engine/hash.ts';
import { DIRECTIONS, type Direction, STEP_X, STEP_Y, turned } from '#shared/games/mango/grid.ts';
import { type Spot, Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { quarterOf, TRIMS } from '../art/colours.ts';
import type { Model } from '../art/shapes.ts';
import { LAMP, type Site, type Theme } from '../art/theme.ts';
import { type FloorPoint, middleOf } from './sight.ts';
import { type Block, HEIGHTS, Skyline } from './skyline.ts';
import type { Layers } from './surfaces.ts';
import { fixedMatrixOf, proportions } from './transform.ts';

/** The least number of steps between two lamps. */
const LAMP_SPACING = 4;
/** Of this many walls, one has each of a world's features. */
const FEATURE_ODDS = 8;
/** Of this many corridors, one has a span, and of this many squares of wall, one has an ornament. */
const ODDS = { span: 3, ornament: 5 };
/** Each square of wall is lighter or darker by up to this much, which hides the repeat of its texture. */
const WEATHERING = 0.07;
const QUARTER = Math.PI / 2;

export interface Face {
  transform: Float32Array;
  /** As the surface material reads it. */
  look: Color;
}

interface Prop {
  model: () => Model;
  transform: Float32Array;
}

export interface Room {
  floor: Face;
  props: Prop[];
  /** It crosses the corridor, where it would hide the floor from above. */
  span: Prop | null;
  lamp: (FloorPoint & { y: number }) | null;
  trim: string;
}

export interface Wall {
  faces: Face[];
  copings: Float32Array[];
  ornament: { model: () => Model; yaw: number } | null;
}

export interface Masonry {
  skyline: Skyline;
  /** By square. */
  rooms: Map<number, Room>;
  walls: Map<Block, Wall>;
}

interface Plans {
  layout: Layout;
  theme: Theme;
  layers: Layers;
  skyline: Skyline;
}

const beside = ({ x, y }: Spot, way: Direction): Spot => ({ x: x + STEP_X[way], y: y + STEP_Y[way] });

export function lookOf(layer: number, share = 1, brightness = 1): Color {
  return Object.assign(new Color(), { r: layer, g: share, b: brightness });
}

/** A level face. The model of a face is the east side of a square, and this tips it over. */
function levelAt({ x, y }: Spot, height: number, yaw = 0): Float32Array {
  return fixedMatrixOf({ x: x + 0.5, y: height + 0.5, z: y + 0.5, yaw, nod: -QUARTER });
}

function survey({ layout: { grid }, skyline }: Plans, square: number, hasLamp: boolean): Site {
  const walls = DIRECTIONS.filter((way) => skyline.heightAt(beside(grid.spotOf(square), way)) > HEIGHTS.kerb);
  const isWalled = (way: Direction) => walls.includes(turned(way, 1)) && walls.includes(turned(way, 3));
  const corridor = walls.length === 2 ? (DIRECTIONS.find(isWalled) ?? null) : null;
  const roll = (sides: number) => hashPlain(square, sides) % sides;
  return { walls, chosenWall: walls[roll(walls.length)], corridor, hasLamp, roll };
}

function* placeLamps(plans: Plans): SlicedWork<Set<number>> {
  const { grid } = plans.layout;
  const lamps: number[] = [];
  for (const square of grid.floors.toSorted((a, b) => hashPlain(a) - hashPlain(b))) {
    yield;
    const isInDark = lamps.every((lamp) => grid.distance(square, lamp) >= LAMP_SPACING);
    if (isInDark && survey(plans, square, true).walls.length > 0) lamps.push(square);
  }
  return new Set(lamps);
}

function coveringOf({ layout: { grid, maze, huts, post }, layers }: Plans, square: number, site: Site): number {
  const { x, y } = grid.spotOf(square);
  if (square === post) return layers.post;
  if (huts.includes(square)) return layers.hut;
  if (maze.rows[y]?.[x] === Tile.ClosedManhole) return layers.closedManhole;
  return site.corridor === null ? layers.floor : layers.corridor;
}

function buildRoom(plans: Plans, square: number, hasLamp: boolean): Room {
  const { layout, theme, skyline } = plans;
  const { grid } = layout;
  const site = survey(plans, square, hasLamp);
  const { chosenWall, corridor } = site;
  const spot = grid.spotOf(square);
  const { x, z } = middleOf(grid, square);
  const heightOf = (wall: Direction) => Math.min(HEIGHTS.full, skyline.heightAt(beside(spot, wall)));
  const propOf = (model: () => Model, facing: Direction, height: number): Prop => ({
    model,
    transform: fixedMatrixOf({ x, y: 0, z, yaw: facing * QUARTER, ...proportions(1, height) }),
  });

  const props: Prop[] = [];
  const furnish = (model: () => Model, wall: Direction) => props.push(propOf(model, wall, heightOf(wall)));
  theme.decorate?.(site, furnish);
  let lamp: Room['lamp'] = null;
  if (hasLamp && chosenWall !== undefined) {
    furnish(theme.lamp.model, chosenWall);
    const [east, south] = [STEP_X[chosenWall] * LAMP.offset, STEP_Y[chosenWall] * LAMP.offset];
    lamp = { x: x + east, y: LAMP.height * heightOf(chosenWall), z: z + south };
  }
  const isSpanned = !hasLamp && site.roll(ODDS.span) === 0 && site.walls.every((wall) => heightOf(wall) === 1);
  const yaw = (square === layout.post ? 3 : (corridor ?? 3)) * QUARTER;
  return {
    floor: { transform: levelAt(spot, 0, yaw), look: lookOf(coveringOf(plans, square, site)) },
    props,
    span: isSpanned && corridor !== null ? propOf(theme.span, corridor, 1) : null,
    lamp,
    trim: TRIMS[quarterOf(grid, spot)],
  };
}

/** A mural ends a view, and never hangs beside another. */
function pictureOf({ layout: { grid }, layers }: Plans, block: Block, way: Direction): number {
  const { plain, features, mural } = layers.walls[block.quarter] as Layers['walls'][number];
  const front = beside(block, way);
  const further = beside(front, way);
  if (block.height === HEIGHTS.kerb || !grid.isFloor(front.x, front.y)) return plain;
  const isEndOfView = grid.isFloor(further.x, further.y) && (block.x + block.y) % 3 === 0;
  return features[hashPlain(grid.squareOf(front), way) % FEATURE_ODDS] ?? (isEndOfView ? mural : plain);
}

function buildWall(plans: Plans, block: Block): Wall {
  const { theme, layers, skyline } = plans;
  const { height } = block;
  const roll = (sides: number) => hashPlain(block.x * sides, block.y + 1) % sides;
  const brightness = 1 + (roll(11) / 5 - 1) * WEATHERING;
  const storey = height < HEIGHTS.full ? 'low' : height > HEIGHTS.full ? 'tower' : 'full';
  const faces = [{ transform: levelAt(block, height), look: lookOf(layers.tops[storey], 1, brightness) }];
  const copings: Float32Array[] = [];
  for (const way of DIRECTIONS) {
    const front = beside(block, way);
    const heightInFront = skyline.heightAt(front);
    if (heightInFront >= height) continue;
    const facing = { x: front.x + 0.5, z: front.y + 0.5, yaw: turned(way, 2) * QUARTER };
    const addFace = (foot: number, top: number, layer: number, share: number) =>
      faces.push({
        transform: fixedMatrixOf({ ...facing, y: (foot + top) / 2, ...proportions(1, top - foot) }),
        look: lookOf(layer, share, brightness),
      });
    const { plain } = layers.walls[block.quarter] as Layers['walls'][number];
    const groundFloor = Math.min(height, HEIGHTS.full);
    const share = height === HEIGHTS.kerb ? height : 1;
    if (heightInFront < groundFloor) addFace(0, groundFloor, pictureOf(plans, block, way), share);
    if (height > groundFloor) addFace(groundFloor, height, plain, height - groundFloor);
    copings.push(fixedMatrixOf({ ...facing, y: height }));
  }
  const choices = height === HEIGHTS.kerb ? 1 : theme.ornaments.length;
  const model = theme.ornaments[roll(7) % choices];
  const isAdorned = storey !== 'tower' && !block.hasLandmark && roll(ODDS.ornament) === 0;
  return { faces, copings, ornament: isAdorned && model ? { model, yaw: roll(13) } : null };
}

export function* buildMasonry(layout: Layout, theme: Theme, layers: Layers): SlicedWork<Masonry> {
  const skyline = new Skyline(layout);
  const plans = { layout, theme, layers, skyline };
  const lamps = yield* placeLamps(plans);
  const rooms = new Map<number, Room>();
  const walls = new Map<Block, Wall>();
  for (const square of layout.grid.floors) yield rooms.set(square, buildRoom(plans, square, lamps.has(square)));
  for (const block of skyline.blocks) yield walls.set(block, buildWall(plans, block));
  return { skyline, rooms, walls };
}
