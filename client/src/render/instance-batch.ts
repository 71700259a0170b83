import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
} from 'three';

/** Each instance has a 4 by 4 matrix. A raw shader may read its columns as any four vectors. */
export const FLOATS_PER_INSTANCE = 16;
const FLOATS_PER_COLOUR = 3;

interface BatchOptions {
  /** How many instances there is room for at first. It doubles whenever it is too few. */
  capacity?: number;
  /** Each instance also has a colour, which is given to `add`. */
  hasColours?: boolean;
}

function doubled({ array, itemSize, usage }: InstancedBufferAttribute): InstancedBufferAttribute {
  const larger = new Float32Array(array.length * 2);
  larger.set(array);
  return new InstancedBufferAttribute(larger, itemSize).setUsage(usage);
}

/**
 * All of one frame's copies of a geometry in a material, which go out in one draw call, in the order added. The mesh's
 * own transform is never updated, and it is never culled: add only what may be in view.
 */
export class InstanceBatch {
  readonly mesh: InstancedMesh;
  /** Of the instances added since the last `flush`. */
  count = 0;

  constructor(geometry: BufferGeometry, material: Material, { capacity = 32, hasColours }: BatchOptions = {}) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    Object.assign(this.mesh, { count: 0, frustumCulled: false, matrixAutoUpdate: false });
    this.mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    if (hasColours) {
      const colours = new Float32Array(capacity * FLOATS_PER_COLOUR);
      this.mesh.instanceColor = new InstancedBufferAttribute(colours, FLOATS_PER_COLOUR);
    }
  }

  /** Read it after `add`, which may put a larger array in its place. */
  get floats(): Float32Array {
    return this.mesh.instanceMatrix.array as Float32Array;
  }

  /** Answers with the index in `floats` at which the caller is to write the new instance's matrix. */
  add(colour?: Readonly<Color>): number {
    if (this.count === this.mesh.instanceMatrix.count) this.grow();
    if (colour) this.setColour(this.count, colour);
    return this.count++ * FLOATS_PER_INSTANCE;
  }

  /** Forgets what has been added since the last `flush`. */
  clear(): void {
    this.count = 0;
  }

  /** Hands what has been added to the mesh, and starts on the next frame. False if there is nothing to draw. */
  flush(): boolean {
    const { mesh, count } = this;
    mesh.count = count;
    mesh.visible = count > 0;
    this.count = 0;
    if (count === 0) return false;
    mesh.instanceMatrix.clearUpdateRanges();
    mesh.instanceMatrix.addUpdateRange(0, count * FLOATS_PER_INSTANCE);
    mesh.instanceMatrix.needsUpdate = true;
    return true;
  }

  /** The geometry goes with it. The material does not, as batches may share one. */
  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }

  private setColour(index: number, { r, g, b }: Readonly<Color>): void {
    const colours = this.mesh.instanceColor;
    if (!colours) throw new Error('This batch was made without colours.');
    // Most colours stay from frame to frame, and each upload is a call to the graphics driver.
    const { array } = colours;
    const at = index * FLOATS_PER_COLOUR;
    if (array[at] === Math.fround(r) && array[at + 1] === Math.fround(g) && array[at + 2] === Math.fround(b)) return;
    colours.setXYZ(index, r, g, b);
    colours.needsUpdate = true;
  }

  private grow(): void {
    const { mesh } = this;
    // This frees the old buffers on the graphics card. The mesh stays usable.
    mesh.dispose();
    mesh.instanceMatrix = doubled(mesh.instanceMatrix);
    mesh.instanceColor &&= doubled(mesh.instanceColor);
  }
}
