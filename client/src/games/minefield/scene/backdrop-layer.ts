import { MeshBasicMaterial, SRGBColorSpace } from 'three';
import type { Size } from '#shared/games/minefield/grid.ts';
import { settingOf } from '../../../settings.ts';
import { BACKDROPS, type Backdrop } from '../art/backdrops.ts';
import { paintBackdrop } from '../art/paint-backdrop.ts';
import { BACKDROP } from '../preferences.ts';
import { createQuad, crispTexture, placeQuad } from './quad.ts';

/** The backdrop's pixels are about this many to the screen's longer side. */
const PIXELS_ACROSS = 360;

export class BackdropLayer {
  readonly mesh = createQuad(new MeshBasicMaterial({ depthTest: false }));
  private readonly shuffled = Math.floor(Math.random() * BACKDROPS.length);
  private painted = '';

  /** True if it looks different now. */
  update(screen: Size): boolean {
    const backdrop = (BACKDROPS[settingOf(BACKDROP) - 1] ?? BACKDROPS[this.shuffled]) as Backdrop;
    const wanted = `${backdrop.name} ${screen.width} ${screen.height}`;
    if (wanted === this.painted) return false;
    this.painted = wanted;

    const pixel = Math.ceil(Math.max(screen.width, screen.height) / PIXELS_ACROSS);
    const canvas = paintBackdrop(backdrop, Math.ceil(screen.width / pixel), Math.ceil(screen.height / pixel));
    const { material } = this.mesh;
    material.map?.dispose();
    material.map = Object.assign(crispTexture(canvas), { colorSpace: SRGBColorSpace });
    placeQuad(this.mesh, { left: 0, top: 0, width: canvas.width * pixel, height: canvas.height * pixel });
    return true;
  }

  dispose(): void {
    this.mesh.material.map?.dispose();
    this.mesh.material.dispose();
    this.mesh.geometry.dispose();
  }
}
