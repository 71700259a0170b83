import { type BufferGeometry, type Color, InstancedBufferAttribute, InstancedMesh, type Material } from 'three';

/** In squares: x east, y up, z south. `yaw` is a facing on the map, in radians, and `nod` tips the nose up. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  yaw?: number;
  nod?: number;
  roll?: number;
  size?: number;
  /** Taller and thinner, or shorter and fatter. */
  stretch?: number;
}

const FIRST_CAPACITY = 32;
const MATRIX_LENGTH = 16;

/** Rolls, nods and then yaws. Hundreds are written for each frame, so it goes straight into the array. */
function writeMatrix(pose: Pose, into: Float32Array, at = 0): Float32Array {
  const { x, y, z, yaw = 0, nod = 0, roll = 0, size = 1, stretch = 1 } = pose;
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
  return into;
}

/** A pose worked out once, for something that never moves. */
export function fixPose(pose: Pose): Float32Array {
  return writeMatrix(pose, new Float32Array(MATRIX_LENGTH));
}

function doubled({ array, itemSize }: InstancedBufferAttribute): InstancedBufferAttribute {
  const larger = new Float32Array(array.length * 2);
  larger.set(array);
  return new InstancedBufferAttribute(larger, itemSize);
}

/** All of a frame's copies of one model in one material, which go out in one draw call. */
export class Batch {
  readonly mesh: InstancedMesh;
  private colours = new InstancedBufferAttribute(new Float32Array(FIRST_CAPACITY * 3), 3);
  private count = 0;

  constructor(geometry: BufferGeometry, material: Material, renderOrder: number) {
    this.mesh = new InstancedMesh(geometry, material, FIRST_CAPACITY);
    Object.assign(this.mesh, {
      instanceColor: this.colours,
      renderOrder,
      frustumCulled: false,
      matrixAutoUpdate: false,
    });
  }

  add(pose: Pose | Float32Array, { r, g, b }: Readonly<Color>): void {
    if (this.count === this.colours.count) this.grow();
    const matrices = this.mesh.instanceMatrix.array as Float32Array;
    if (pose instanceof Float32Array) matrices.set(pose, this.count * MATRIX_LENGTH);
    else writeMatrix(pose, matrices, this.count * MATRIX_LENGTH);
    // Most colours stay from frame to frame, and each upload is a call to the graphics driver.
    const { array } = this.colours;
    const at = 3 * this.count++;
    if (array[at] === Math.fround(r) && array[at + 1] === Math.fround(g) && array[at + 2] === Math.fround(b)) return;
    this.colours.setXYZ(this.count - 1, r, g, b);
    this.colours.needsUpdate = true;
  }

  /** Hands what has been added to the mesh, and starts on the next frame. */
  flush(): void {
    const { mesh, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    this.count = 0;
    if (count === 0) return;
    mesh.instanceMatrix.clearUpdateRanges();
    mesh.instanceMatrix.addUpdateRange(0, count * MATRIX_LENGTH);
    mesh.instanceMatrix.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }

  private grow(): void {
    const { mesh } = this;
    mesh.dispose();
    mesh.instanceMatrix = doubled(mesh.instanceMatrix);
    mesh.instanceColor = this.colours = doubled(this.colours);
  }
}
