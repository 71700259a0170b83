import { CanvasTexture, type Material, Mesh, NearestFilter, PlaneGeometry } from 'three';
import type { Rect } from './viewport.ts';

/** The scene's units are device pixels, with y negated: screens count it downwards and Three.js upwards. */
export function createQuad<Paint extends Material>(material: Paint): Mesh<PlaneGeometry, Paint> {
  return new Mesh(new PlaneGeometry().translate(0.5, -0.5, 0), material);
}

export function placeQuad(quad: Mesh, { left, top, width, height }: Rect): void {
  quad.position.set(left, -top, 0);
  quad.scale.set(width, height, 1);
}

export function crispTexture(canvas: HTMLCanvasElement): CanvasTexture {
  const texture = new CanvasTexture(canvas);
  texture.magFilter = texture.minFilter = NearestFilter;
  texture.generateMipmaps = false;
  return texture;
}
