import { BoxGeometry, type Color, PlaneGeometry } from 'three';
import { hashPlain } from '#shared/engine/hash.ts';
import { DIRECTIONS, type Direction, type Grid, NOWHERE, STEP_X, STEP_Y, turned } from '#shared/games/mango/grid.ts';
import { Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { quarterOf, rgb, TRIMS, WHITE } from '../art/colours.ts';
import type { Model } from '../art/shapes.ts';
import { type Site, type Theme, WALL_LAMP_OFFSET } from '../art/theme.ts';
import { THEMES } from '../art/worlds.ts';
import { bakeLampLight, Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import { distanceBetween, type FloorPoint, HORIZON, middleOf, type Sight } from './sight.ts';
import { type Layers, paintSurfaces } from './surfaces.ts';
import { fixedMatrixOf } from './transform.ts';

/** The least number of steps between two lamps. */
const LAMP_SPACING = 4;
const LAMP_HALO = 0.7;
/** Of this many walls, one has each of a world's features. */
const FEATURE_ODDS = 8;
const ORIGIN = { x: 0, y: 0, z: 0 };
const QUARTER = Math.PI / 2;

/** The east side of a square, seen from its middle. Turned about that middle, it is any of the six. */
const side = () => new PlaneGeometry().rotateY(-QUARTER).translate(0.5, 0, 0);
const skyBox = () => new BoxGeometry();

interface Room {
  square: number;
  place: FloorPoint;
  floor: { transform: Float32Array; layer: Color };
  sides: { transform: Float32Array; layer: Color }[];
  props: { prop: () => Model; transform: Float32Array }[];
  trim: string;
  lamp: FloorPoint | null;
}

function* placeLamps(grid: Grid): SlicedWork<Set<number>> {
  const lamps: number[] = [];
  for (const square of grid.floors.toSorted((a, b) => hashPlain(a) - hashPlain(b))) {
    yield;
    if (lamps.every((lamp) => grid.distance(square, lamp) >= LAMP_SPACING)) lamps.push(square);
  }
  return new Set(lamps);
}

function survey(grid: Grid, square: number, hasLamp: boolean): Site {
  const walls = DIRECTIONS.filter((direction) => grid.next(square, direction) === NOWHERE);
  const isWalled = (way: Direction) => walls.includes(turned(way, 1)) && walls.includes(turned(way, 3));
  const corridor = walls.length === 2 ? (DIRECTIONS.find(isWalled) ?? null) : null;
  const roll = (sides: number) => hashPlain(square, sides) % sides;
  return { walls, chosenWall: walls[roll(walls.length)], corridor, hasLamp, roll };
}

/** All of a maze that stands still: its walls, floors, ceilings, props and lamps. */
export class Architecture {
  readonly theme: Theme;
  readonly spill: Spill;
  private readonly layout: Layout;
  private readonly painter: Painter;
  private readonly layers: Layers;
  private readonly rooms = new Map<number, Room>();
  /** Those with a prop that may show over the walls. */
  private readonly skyline: Room[] = [];

  private constructor(painter: Painter, layout: Layout, layers: Layers) {
    this.painter = painter;
    this.layout = layout;
    this.layers = layers;
    this.theme = THEMES[layout.maze.world];
    this.spill = new Spill(layout.grid);
  }

  static *build(painter: Painter, layout: Layout): SlicedWork<Architecture> {
    const { grid, maze } = layout;
    const theme = THEMES[maze.world];
    const { texture, layers } = yield* paintSurfaces(theme);
    const architecture = new Architecture(painter, layout, layers);
    const lampSquares = yield* placeLamps(grid);
    for (const square of grid.floors) yield architecture.addRoom(square, lampSquares.has(square));
    const lamps = [...architecture.rooms.values()].flatMap(({ lamp }) => lamp ?? []);

    const { uniforms } = painter;
    uniforms.lampLight.value = yield* bakeLampLight(grid, lamps, theme.lamp.colour);
    uniforms.mazeSize.value.set(grid.width, grid.height);
    uniforms.surfaces.value = texture;
    uniforms.spill.value = architecture.spill.texture;
    uniforms.ambient.value.copy(rgb(theme.ambient));
    uniforms.lampHeight.value = theme.lamp.height;
    return architecture;
  }

  draw(eye: FloorPoint, inSight: Sight, destroyedHuts: readonly number[]): void {
    const { painter, theme, layers } = this;
    if (!theme.paintCeiling) painter.draw(skyBox, ORIGIN, WHITE, 'sky');
    for (const square of inSight.squares) {
      const room = this.rooms.get(square) as Room;
      const { floor, sides, lamp } = room;
      const isRuin = floor.layer === layers.hut && destroyedHuts.includes(this.layout.huts.indexOf(square));
      painter.draw(side, floor.transform, isRuin ? layers.rubble : floor.layer, 'surface');
      for (const { transform, layer } of sides) painter.draw(side, transform, layer, 'surface');
      if (lamp) painter.halo(lamp.x, theme.lamp.height, lamp.z, LAMP_HALO, theme.lamp.colour);
      this.drawProps(room);
    }
    for (const room of this.skyline) {
      if (!inSight.has(room.square) && distanceBetween(room.place, eye) < HORIZON / 2) this.drawProps(room);
    }
  }

  dispose(): void {
    const { surfaces, lampLight, spill } = this.painter.uniforms;
    for (const { value } of [surfaces, lampLight, spill]) value?.dispose();
  }

  private drawProps({ props, trim }: Room): void {
    for (const { prop, transform } of props) this.painter.draw(prop, transform, trim, 'scenery');
  }

  private addRoom(square: number, hasLamp: boolean): void {
    const { theme, layers } = this;
    const { grid } = this.layout;
    const site = survey(grid, square, hasLamp);
    const place = middleOf(grid, square);
    const { x, z } = place;
    const yaw = (site.corridor ?? grid.wayOut(square, 3)) * QUARTER;
    const sides = site.walls.map((wall) => ({
      transform: fixedMatrixOf({ x, y: 0.5, z, yaw: wall * QUARTER }),
      layer: this.wallOf(square, site, wall),
    }));
    if (theme.paintCeiling) {
      const transform = fixedMatrixOf({ x, y: 0.5, z, yaw, nod: QUARTER });
      sides.push({ transform, layer: hasLamp ? layers.lampCeiling : layers.ceiling });
    }
    const props: Room['props'] = [];
    theme.decorate(site, (prop, facing) =>
      props.push({ prop, transform: fixedMatrixOf({ x, y: 0, z, yaw: facing * QUARTER }) }),
    );
    const floor = { transform: fixedMatrixOf({ x, y: 0.5, z, yaw, nod: -QUARTER }), layer: this.floorOf(square, site) };
    const trim = TRIMS[quarterOf(grid, grid.spotOf(square))];
    const room = { square, place, floor, sides, props, trim, lamp: hasLamp ? this.lampOf(place, site) : null };
    this.rooms.set(square, room);
    if (!theme.paintCeiling && props.length > 0) this.skyline.push(room);
  }

  /** A mural ends a view, and never hangs beside another. */
  private wallOf(square: number, { corridor, walls }: Site, wall: Direction): Color {
    const { grid } = this.layout;
    const spot = grid.spotOf(square);
    const { plain, features, mural } = this.layers.walls[quarterOf(grid, spot)] as Layers['walls'][number];
    const isEndOfView = corridor === null && !walls.includes(turned(wall, 2));
    const roll = hashPlain(square, wall) % FEATURE_ODDS;
    return features[roll] ?? (isEndOfView && (spot.x + spot.y) % 3 === 0 ? mural : plain);
  }

  private floorOf(square: number, { corridor }: Site): Color {
    const { layers } = this;
    const { grid, maze, huts, post } = this.layout;
    const { x, y } = grid.spotOf(square);
    if (square === post) return layers.post;
    if (huts.includes(square)) return layers.hut;
    if (maze.rows[y]?.[x] === Tile.ClosedManhole) return layers.closedManhole;
    return corridor === null ? layers.floor : layers.corridor;
  }

  /** With no ceiling to hang from, a lamp needs a wall. */
  private lampOf(middle: FloorPoint, { chosenWall: wall }: Site): FloorPoint | null {
    if (this.theme.paintCeiling) return middle;
    if (wall === undefined) return null;
    return { x: middle.x + STEP_X[wall] * WALL_LAMP_OFFSET, z: middle.z + STEP_Y[wall] * WALL_LAMP_OFFSET };
  }
}
