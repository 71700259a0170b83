import { BoxGeometry, PlaneGeometry } from 'three';
import type { Layout } from '#shared/games/mango/stage.ts';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { rgb, TRIMS, WHITE } from '../art/colours.ts';
import { coping } from '../art/fixtures.ts';
import { BEACON_HEIGHT, LANDMARKS } from '../art/landmarks.ts';
import type { Model } from '../art/shapes.ts';
import type { Theme } from '../art/theme.ts';
import { THEMES } from '../art/worlds.ts';
import { SKIES } from './backdrop.ts';
import { bakeLampLight, Spill } from './lighting.ts';
import { buildMasonry, type Face, lookOf, type Masonry, type Room, type Wall } from './masonry.ts';
import type { MaterialId } from './materials.ts';
import { flat, type Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, pointAhead } from './sight.ts';
import type { Block } from './skyline.ts';
import { type Layers, paintSurfaces } from './surfaces.ts';
import { proportions } from './transform.ts';
import { VIEWS } from './views.ts';

const HALOS = { lamp: 0.8, beacon: 2.2 };
const ORIGIN = { x: 0, y: 0, z: 0 };
/** It reaches past the edge of any picture, and lies just below the floor. */
const MOAT = { size: 200, y: -0.02 };
/** From behind, whatever stands on a wall this near to a point behind Shmixman would hide him. */
const IN_THE_WAY = { behind: 1.1, within: 1.35 };

/** The east side of a square, seen from its middle. Turned about that middle, it is any of the six. */
const side = () => new PlaneGeometry().rotateY(-Math.PI / 2).translate(0.5, 0, 0);
const skyBox = () => new BoxGeometry();

/** Draws all of a maze that stands still: its walls, floors, props, lamps and landmarks. */
export class Architecture {
  readonly theme: Theme;
  readonly spill: Spill;
  private readonly layout: Layout;
  private readonly painter: Painter;
  private readonly masonry: Masonry;
  private readonly landmarks: Block[];
  private readonly rubble: Face['look'];

  private constructor(painter: Painter, layout: Layout, layers: Layers, masonry: Masonry) {
    this.painter = painter;
    this.layout = layout;
    this.masonry = masonry;
    this.landmarks = masonry.skyline.blocks.filter(({ hasLandmark }) => hasLandmark);
    this.rubble = lookOf(layers.rubble);
    this.theme = THEMES[layout.maze.world];
    this.spill = new Spill(layout.grid);
  }

  static *build(painter: Painter, layout: Layout): SlicedWork<Architecture> {
    const { grid, maze } = layout;
    const theme = THEMES[maze.world];
    const { texture, layers } = yield* paintSurfaces(theme);
    const masonry = yield* buildMasonry(layout, theme, layers);
    const architecture = new Architecture(painter, layout, layers, masonry);
    const lamps = [...masonry.rooms.values()].flatMap(({ lamp }) => lamp ?? []);
    for (const model of LANDMARKS[maze.world]) yield painter.prepare(model, 'landmark');
    for (const model of [...theme.ornaments, theme.span]) yield painter.prepare(model, 'scenery');

    const { uniforms } = painter;
    uniforms.lampLight.value = yield* bakeLampLight(layout, lamps, theme.lamp.colour);
    uniforms.mazeSize.value.set(grid.width, grid.height);
    uniforms.surfaces.value = texture;
    uniforms.spill.value = architecture.spill.texture;
    uniforms.ambient.value.copy(rgb(theme.ambient));
    uniforms.sky.value = SKIES.indexOf(theme.sky);
    uniforms.moatDeep.value.copy(rgb(theme.moat.deep));
    uniforms.moatBright.value.copy(rgb(theme.moat.bright));
    return architecture;
  }

  draw(shot: Shot): void {
    const { painter, masonry } = this;
    const { view, inSight, eye } = shot;
    painter.uniforms.relief.value = VIEWS[view].relief;
    if (view !== 'above') painter.draw(skyBox, ORIGIN, WHITE, 'sky');
    if (view !== 'firstPerson') painter.draw(flat, { ...eye, ...MOAT }, WHITE, 'moat');
    for (const spot of inSight.walls) {
      const block = masonry.skyline.blockAt(spot);
      if (block) this.drawWall(shot, block);
    }
    for (const square of inSight.squares) this.drawRoom(shot, square);
    for (const block of this.landmarks) this.drawLandmark(shot, block);
  }

  dispose(): void {
    const { surfaces, lampLight, spill } = this.painter.uniforms;
    for (const { value } of [surfaces, lampLight, spill]) value?.dispose();
  }

  private drawWall(shot: Shot, block: Block): void {
    const { painter } = this;
    const { faces, copings, ornament } = this.masonry.walls.get(block) as Wall;
    const trim = rgb(TRIMS[block.quarter]);
    for (const { transform, look } of faces) painter.draw(side, transform, look, 'surface');
    for (const transform of copings) painter.draw(coping, transform, trim, 'scenery');
    if (ornament && shot.isSharp) this.standOn(shot, block, ornament.model, ornament.yaw, 'scenery');
  }

  private drawRoom({ view, frame }: Shot, square: number): void {
    const { painter, theme } = this;
    const { floor, props, span, lamp, trim } = this.masonry.rooms.get(square) as Room;
    const { destroyedHuts } = frame.view.state;
    const isRuin = destroyedHuts.length > 0 && destroyedHuts.includes(this.layout.huts.indexOf(square));
    painter.draw(side, floor.transform, isRuin ? this.rubble : floor.look, 'surface');
    for (const { model, transform } of props) painter.draw(model, transform, trim, 'scenery');
    if (span && view === 'firstPerson') painter.draw(span.model, span.transform, trim, 'scenery');
    if (lamp) painter.halo(lamp.x, lamp.y * VIEWS[view].relief, lamp.z, HALOS.lamp, theme.lamp.colour);
  }

  private drawLandmark(shot: Shot, block: Block): void {
    const { relief, ornaments } = VIEWS[shot.view];
    if (!this.standOn(shot, block, LANDMARKS[this.layout.maze.world][block.quarter], 0, 'landmark')) return;
    const height = block.height * relief + BEACON_HEIGHT * ornaments.height;
    this.painter.halo(block.x + 0.5, height, block.y + 0.5, HALOS.beacon * ornaments.height, TRIMS[block.quarter]);
  }

  /** Says whether it drew the model, which it does unless that would hide Shmixman. */
  private standOn(shot: Shot, block: Block, model: () => Model, yaw: number, material: MaterialId): boolean {
    const { view, eye } = shot;
    const { relief, ornaments } = VIEWS[view];
    const place = { x: block.x + 0.5, y: block.height, z: block.y + 0.5 };
    const isInTheWay =
      view === 'behind' && distanceBetween(place, pointAhead(eye, shot.yaw, -IN_THE_WAY.behind)) < IN_THE_WAY.within;
    if (isInTheWay) return false;
    const transform = { ...place, yaw, ...proportions(ornaments.girth, ornaments.height / relief) };
    this.painter.draw(model, transform, TRIMS[block.quarter], material);
    return true;
  }
}
