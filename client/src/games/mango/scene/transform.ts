import { FLOATS_PER_INSTANCE } from '../../../render/instance-batch.ts';

/** Where a model stands. In squares: x east, y up, z south. `yaw` is a facing on the map, in radians, and `nod` tips the nose up. */
export interface Transform {
  x: number;
  y: number;
  z: number;
  yaw?: number;
  nod?: number;
  roll?: number;
  size?: number;
  /** Taller and thinner, or shorter and fatter. */
  stretch?: number;
  /** Tips it to the north after all else, so that a camera above and to the south sees it more from the side. */
  lean?: number;
}

/** The `size` and `stretch` that scale a model by different amounts across and up. */
export function proportions(girth: number, height: number): { size: number; stretch: number } {
  const stretch = Math.cbrt(height / girth) ** 2;
  return { size: height / stretch, stretch };
}

function leanNorth(matrix: Float32Array, at: number, radians: number): void {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  for (let column = at; column < at + 12; column += 4) {
    const [up, south] = [matrix[column + 1] as number, matrix[column + 2] as number];
    matrix[column + 1] = up * cos + south * sin;
    matrix[column + 2] = south * cos - up * sin;
  }
}

/** Rolls, nods and then yaws. Hundreds are written for each frame, so it goes straight into the array. */
export function writeMatrix(transform: Transform, into: Float32Array, at = 0): Float32Array {
  const { x, y, z, yaw = 0, nod = 0, roll = 0, size = 1, stretch = 1 } = transform;
  const girth = size / Math.sqrt(stretch);
  const height = size * stretch;
  const cosYaw = Math.cos(yaw);
  const sinYaw = Math.sin(yaw);
  const cosNod = Math.cos(nod);
  const sinNod = Math.sin(nod);
  const cosRoll = Math.cos(roll);
  const sinRoll = Math.sin(roll);
  into[at] = cosYaw * cosNod * girth;
  into[at + 1] = sinNod * girth;
  into[at + 2] = sinYaw * cosNod * girth;
  into[at + 4] = (-sinYaw * sinRoll - cosYaw * sinNod * cosRoll) * height;
  into[at + 5] = cosNod * cosRoll * height;
  into[at + 6] = (cosYaw * sinRoll - sinYaw * sinNod * cosRoll) * height;
  into[at + 8] = (cosYaw * sinNod * sinRoll - sinYaw * cosRoll) * girth;
  into[at + 9] = -cosNod * sinRoll * girth;
  into[at + 10] = (sinYaw * sinNod * sinRoll + cosYaw * cosRoll) * girth;
  into[at + 12] = x;
  into[at + 13] = y;
  into[at + 14] = z;
  into[at + 15] = 1;
  if (transform.lean) leanNorth(into, at, transform.lean);
  return into;
}

/** A transform worked out once, for something that never moves. */
export function fixedMatrixOf(transform: Transform): Float32Array {
  return writeMatrix(transform, new Float32Array(FLOATS_PER_INSTANCE));
}
