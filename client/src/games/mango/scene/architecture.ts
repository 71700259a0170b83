import { BoxGeometry, type Color, PlaneGeometry } from 'three';
import { hashPlain } from '#shared/engine/hash.ts';
import { DIRECTIONS, type Direction, type Grid, NOWHERE, STEP_X, STEP_Y } from '#shared/games/mango/grid.ts';
import { Tile } from '#shared/games/mango/maze.ts';
import type { Layout } from '#shared/games/mango/stage.ts';
import { quarterOf, rgb, TRIMS } from '../art/colours.ts';
import type { Model } from '../art/shapes.ts';
import type { Site, Theme } from '../art/theme.ts';
import { THEMES } from '../art/worlds.ts';
import { bakeLampLight, Spill } from './lighting.ts';
import type { Painter, Pose } from './painter.ts';
import { distanceBetween, HORIZON, middleOf, type Place } from './sight.ts';
import { type Layers, paintSurfaces } from './surfaces.ts';

/** The least number of steps between two lamps. */
const LAMP_SPACING = 4;
const QUARTER = Math.PI / 2;

/** The east side of a square, seen from its middle. Turned about that middle, it is any of the six. */
const side = () => new PlaneGeometry().rotateY(-QUARTER).translate(0.5, 0, 0);
const skyBox = () => new BoxGeometry();

interface Room {
  place: Place;
  floor: { pose: Pose; layer: Color };
  sides: { pose: Pose; layer: Color }[];
  props: { prop: () => Model; pose: Pose }[];
  trim: string;
  lamp: Place | null;
}

function placeLamps(grid: Grid): Set<number> {
  const lamps: number[] = [];
  for (const square of grid.floors.toSorted((a, b) => hashPlain(a) - hashPlain(b))) {
    if (lamps.every((lamp) => grid.distance(square, lamp) >= LAMP_SPACING)) lamps.push(square);
  }
  return new Set(lamps);
}

function survey(grid: Grid, square: number, hasLamp: boolean): Site {
  const walls = DIRECTIONS.filter((direction) => grid.next(square, direction) === NOWHERE);
  const corridor = ({ '1,3': 0, '0,2': 1 } as Record<string, Direction>)[walls.join()] ?? null;
  return { walls, corridor, hasLamp, roll: (sides) => hashPlain(square, sides) % sides };
}

/** All of a maze that stands still: its walls, floors, ceilings, props and lamps. */
export class Architecture {
  readonly theme: Theme;
  readonly spill: Spill;
  private readonly layout: Layout;
  private readonly painter: Painter;
  private readonly layers: Layers;
  private readonly rooms = new Map<number, Room>();

  constructor(painter: Painter, layout: Layout) {
    const { grid, maze } = layout;
    this.painter = painter;
    this.layout = layout;
    this.theme = THEMES[maze.world];
    this.spill = new Spill(grid);
    const { texture, layers } = paintSurfaces(this.theme);
    this.layers = layers;
    const lampSquares = placeLamps(grid);
    for (const square of grid.floors) this.rooms.set(square, this.build(square, lampSquares.has(square)));

    const { uniforms } = painter;
    const lamps = [...this.rooms.values()].flatMap(({ lamp }) => lamp ?? []);
    uniforms.mazeSize.value.set(grid.width, grid.height);
    uniforms.surfaces.value = texture;
    uniforms.lampLight.value = bakeLampLight(grid, lamps, this.theme.lamp.colour);
    uniforms.spill.value = this.spill.texture;
    uniforms.ambient.value.copy(rgb(this.theme.ambient));
    uniforms.lampHeight.value = this.theme.lamp.height;
  }

  draw(eye: Place, inSight: ReadonlySet<number>, ruins: readonly number[]): void {
    const { painter, theme } = this;
    const isOutdoors = !theme.paintCeiling;
    if (isOutdoors) painter.draw(skyBox, { x: 0, y: 0, z: 0 }, undefined, 'sky');
    for (const [square, { place, floor, sides, props, trim, lamp }] of this.rooms) {
      const isSeen = inSight.has(square);
      // Out of doors, a prop may show over the walls.
      if (isSeen || (isOutdoors && props.length > 0 && distanceBetween(place, eye) < HORIZON / 2)) {
        for (const { prop, pose } of props) painter.draw(prop, pose, trim, 'scenery');
      }
      if (!isSeen) continue;
      painter.draw(side, floor.pose, ruins.includes(square) ? this.layers.rubble : floor.layer, 'surface');
      for (const { pose, layer } of sides) painter.draw(side, pose, layer, 'surface');
      if (lamp) painter.halo(lamp.x, theme.lamp.height, lamp.z, 0.55, theme.lamp.colour);
    }
  }

  dispose(): void {
    const { surfaces, lampLight, spill } = this.painter.uniforms;
    for (const { value } of [surfaces, lampLight, spill]) value?.dispose();
  }

  private build(square: number, hasLamp: boolean): Room {
    const { theme, layers } = this;
    const { grid } = this.layout;
    const site = survey(grid, square, hasLamp);
    const place = middleOf(grid, square);
    const quarter = quarterOf(grid, grid.spotOf(square));
    const middle = { ...place, y: 0.5, yaw: (site.corridor ?? grid.wayOut(square, 3)) * QUARTER };
    const { plain, features, mural } = layers.walls[quarter] as Layers['walls'][number];

    const sides: Room['sides'] = site.walls.map((wall) => {
      const isEndOfView = site.corridor === null && !site.walls.includes(((wall + 2) % 4) as Direction);
      const roll = hashPlain(square, wall) % 6;
      const layer = isEndOfView && roll >= 4 ? mural : (features[roll] ?? plain);
      return { pose: { ...middle, yaw: wall * QUARTER }, layer };
    });
    if (theme.paintCeiling) {
      sides.push({ pose: { ...middle, nod: QUARTER }, layer: hasLamp ? layers.lampCeiling : layers.ceiling });
    }
    const props: Room['props'] = [];
    theme.decorate(site, (prop, facing) => props.push({ prop, pose: { ...place, y: 0, yaw: facing * QUARTER } }));
    const floor = { pose: { ...middle, nod: -QUARTER }, layer: this.floorOf(square, site) };
    return { place, floor, sides, props, trim: TRIMS[quarter], lamp: hasLamp ? this.lampOf(place, site) : null };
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
  private lampOf(middle: Place, { walls, roll }: Site): Place | null {
    if (this.theme.paintCeiling) return middle;
    const wall = walls[roll(walls.length)];
    return wall === undefined ? null : { x: middle.x + STEP_X[wall] * 0.41, z: middle.z + STEP_Y[wall] * 0.41 };
  }
}
