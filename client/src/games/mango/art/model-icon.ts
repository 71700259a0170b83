import { Color, Triangle, Vector3 } from 'three';
import { makeCanvas } from '../../../ui/elements.ts';
import { rgb } from './colours.ts';
import type { Model } from './shapes.ts';

/** Twice the size that it is shown at, which smooths its edges. */
const SIDE = 112;
const LIGHT = new Vector3(-0.4, 0.6, 0.7).normalize();

/** A model seen from z, filling a square. It is drawn here, and not by WebGL, so that a list of levels needs no context. */
export function iconOf(indexed: Model, tint = '#ffffff'): HTMLCanvasElement {
  const model = indexed.toNonIndexed().center();
  const { x: width, y: height } = model.boundingBox?.getSize(new Vector3()) ?? new Vector3(1, 1, 1);
  const scale = SIDE / Math.max(width, height);
  const [positions, paints, finishes] = ['position', 'paint', 'finish'].map((name) => model.getAttribute(name));
  const image = new ImageData(SIDE, SIDE);
  const nearest = new Float32Array(SIDE * SIDE).fill(-Infinity);
  const [face, normal, point, weights] = [new Triangle(), new Vector3(), new Vector3(), new Vector3()];

  for (let first = 0; positions && paints && finishes && first < positions.count; first += 3) {
    face.setFromAttributeAndIndices(positions, first, first + 1, first + 2);
    if (face.getNormal(normal).z <= 0) continue;
    const colour = new Color().fromBufferAttribute(paints, first);
    if (finishes.getX(first)) colour.multiply(rgb(tint));
    if (!finishes.getY(first)) colour.multiplyScalar(0.68 + 0.42 * Math.max(0, normal.dot(LIGHT)));
    const corners = [face.a, face.b, face.c];
    const depths = new Vector3(face.a.z, face.b.z, face.c.z);
    for (const corner of corners) corner.set(SIDE / 2 + corner.x * scale, SIDE / 2 - corner.y * scale, 0);
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    for (let y = Math.max(0, Math.floor(Math.min(...ys))); y < Math.min(SIDE, Math.max(...ys)); y++) {
      for (let x = Math.max(0, Math.floor(Math.min(...xs))); x < Math.min(SIDE, Math.max(...xs)); x++) {
        const isInside =
          face.getBarycoord(point.set(x + 0.5, y + 0.5, 0), weights) &&
          Math.min(weights.x, weights.y, weights.z) >= -1e-6;
        const pixel = y * SIDE + x;
        if (!isInside || weights.dot(depths) <= (nearest[pixel] ?? 0)) continue;
        nearest[pixel] = weights.dot(depths);
        image.data.set([colour.r * 255, colour.g * 255, colour.b * 255, 255], pixel * 4);
      }
    }
  }
  const pen = makeCanvas(SIDE, SIDE);
  pen.putImageData(image, 0, 0);
  return pen.canvas;
}
