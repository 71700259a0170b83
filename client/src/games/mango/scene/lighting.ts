import { type Color, DataTexture, LinearFilter } from 'three';
import { DIRECTIONS, type Grid, NOWHERE } from '#shared/games/mango/grid.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { rgb } from '../art/colours.ts';
import { distanceBetween, type FloorPoint, middleOf, squareAt, trace } from './sight.ts';

const TEXELS_PER_SQUARE = 6;
const LAMP_REACH = 2.7;
/** The share of a lamp's light that reaches a spot which it cannot see, such as the top of a wall. */
const BOUNCED_LIGHT = 0.3;
/** How far the shade of a wall creeps over the floor, and how much light it leaves. */
const SHADE = { reach: 0.3, least: 0.45 };
/** A wall also casts a shadow this far to the east, and to the north, away from the light of the sky. */
const CAST = { east: 0.36, north: 0.2 };

function smoothTexture(data: Uint8ClampedArray, width: number, height: number): DataTexture {
  const texture = new DataTexture(new Uint8Array(data.buffer), width, height);
  texture.magFilter = texture.minFilter = LinearFilter;
  texture.needsUpdate = true;
  return texture;
}

function addLight(data: Uint8ClampedArray, texel: number, { r, g, b }: Readonly<Color>, strength: number): void {
  data[texel * 4] = (data[texel * 4] ?? 0) + r * strength * 255;
  data[texel * 4 + 1] = (data[texel * 4 + 1] ?? 0) + g * strength * 255;
  data[texel * 4 + 2] = (data[texel * 4 + 2] ?? 0) + b * strength * 255;
}

function opennessAt(grid: Grid, { x, z }: FloorPoint): number {
  let openness = grid.isFloor(Math.floor(x - CAST.east), Math.floor(z + CAST.north)) ? 1 : 0.2;
  for (let column = Math.floor(x - SHADE.reach); column <= x + SHADE.reach; column++) {
    for (let row = Math.floor(z - SHADE.reach); row <= z + SHADE.reach; row++) {
      if (grid.isFloor(column, row)) continue;
      const gap = Math.sqrt(Math.max(column - x, x - column - 1, 0) ** 2 + Math.max(row - z, z - row - 1, 0) ** 2);
      openness = Math.min(openness, gap / SHADE.reach);
    }
  }
  return SHADE.least + (1 - SHADE.least) * openness;
}

/** The maze from above: the lamps' light and the shadows that it casts, with the shade of the walls as its alpha. */
export function* bakeLampLight(layout: Layout, lamps: readonly FloorPoint[], colour: string): SlicedWork<DataTexture> {
  const { grid } = layout;
  const width = grid.width * TEXELS_PER_SQUARE;
  const height = grid.height * TEXELS_PER_SQUARE;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let square = 0; square < grid.size; square++) {
    yield;
    const { x, y } = grid.spotOf(square);
    const middle = middleOf(grid, square);
    const near = lamps.filter((lamp) => distanceBetween(lamp, middle) < LAMP_REACH + 1);
    for (let part = 0; part < TEXELS_PER_SQUARE ** 2; part++) {
      const column = x * TEXELS_PER_SQUARE + (part % TEXELS_PER_SQUARE);
      const row = y * TEXELS_PER_SQUARE + Math.floor(part / TEXELS_PER_SQUARE);
      const place = { x: (column + 0.5) / TEXELS_PER_SQUARE, z: (row + 0.5) / TEXELS_PER_SQUARE };
      data[(row * width + column) * 4 + 3] = opennessAt(grid, place) * 255;
      for (const lamp of near) {
        const strength = Math.max(0, 1 - distanceBetween(lamp, place) / LAMP_REACH) ** 2;
        if (strength === 0) continue;
        addLight(data, row * width + column, rgb(colour), strength * (trace(layout, lamp, place) ? 1 : BOUNCED_LIGHT));
      }
    }
  }
  return smoothTexture(data, width, height);
}

/** Light from things that move. It follows the corridors, so a Shmollux shows round a corner but not through a wall. */
export class Spill {
  readonly texture: DataTexture;
  private readonly grid: Grid;
  private readonly data: Uint8ClampedArray;
  private readonly queue: Int16Array;
  private readonly distances: Float32Array;
  /** By square: the last call of `add` that reached it. */
  private readonly visits: Uint32Array;
  private visit = 0;

  constructor(grid: Grid) {
    this.grid = grid;
    this.data = new Uint8ClampedArray(grid.size * 4);
    this.queue = new Int16Array(grid.size);
    this.distances = new Float32Array(grid.size);
    this.visits = new Uint32Array(grid.size);
    this.texture = smoothTexture(this.data, grid.width, grid.height);
  }

  clear(): void {
    this.data.fill(0);
    this.texture.needsUpdate = true;
  }

  /** The light fades to nothing over `reach` squares of walking. */
  add(source: FloorPoint, colour: string, reach: number, strength = 1): void {
    const { grid, queue, distances, visits } = this;
    const paint = rgb(colour);
    const origin = squareAt(grid, source);
    const visit = ++this.visit;
    queue[0] = origin;
    visits[origin] = visit;
    distances[origin] = distanceBetween(source, middleOf(grid, origin));
    for (let head = 0, tail = 1; head < tail; head++) {
      const square = queue[head] as number;
      const distance = distances[square] as number;
      if (distance >= reach) continue;
      addLight(this.data, square, paint, (1 - distance / reach) * strength);
      for (const direction of DIRECTIONS) {
        const next = grid.next(square, direction);
        if (next === NOWHERE || visits[next] === visit) continue;
        visits[next] = visit;
        distances[next] = square === origin ? distanceBetween(source, middleOf(grid, next)) : distance + 1;
        queue[tail++] = next;
      }
    }
  }

  /** Lights one square and no more. */
  dab(square: number, colour: string, strength: number): void {
    addLight(this.data, square, rgb(colour), strength);
  }
}
