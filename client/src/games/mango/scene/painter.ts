import {
  type BufferGeometry,
  type Color,
  Euler,
  InstancedMesh,
  type Material,
  Matrix4,
  PlaneGeometry,
  Quaternion,
  Scene,
  Vector3,
} from 'three';
import { rgb } from '../art/colours.ts';
import { createMaterials, createUniforms, type MaterialId } from './materials.ts';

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

type Maker = () => BufferGeometry;

const FIRST_CAPACITY = 16;
const DRAW_ORDER: readonly MaterialId[] = ['toy', 'scenery', 'surface', 'sky', 'shadow', 'spectre', 'halo'];

const upright: Maker = () => new PlaneGeometry();
const flat: Maker = () => new PlaneGeometry().rotateX(-Math.PI / 2);

/**
 * Draws a frame from nothing: ask for a model wherever one should be, and all copies of it go out in one draw call.
 * A model is named by the function that makes it, and is made when it is first asked for.
 */
export class Painter {
  readonly scene = new Scene();
  readonly uniforms = createUniforms();
  private readonly materials = createMaterials(this.uniforms);
  private readonly batches = new Map<MaterialId, Map<Maker, InstancedMesh>>();
  private readonly scratch = {
    matrix: new Matrix4(),
    place: new Vector3(),
    angles: new Euler(),
    turn: new Quaternion(),
    scale: new Vector3(),
  };

  clear(): void {
    for (const mesh of this.meshes) {
      mesh.count = 0;
      mesh.visible = false;
    }
  }

  draw(maker: Maker, pose: Pose, colour: string | Readonly<Color> = '#ffffff', material: MaterialId = 'toy'): void {
    const { x, y, z, yaw = 0, nod = 0, roll = 0, size = 1, stretch = 1 } = pose;
    const { matrix, place, angles, turn, scale } = this.scratch;
    const girth = size / Math.sqrt(stretch);
    turn.setFromEuler(angles.set(roll, -yaw, nod, 'YZX'));
    matrix.compose(place.set(x, y, z), turn, scale.set(girth, size * stretch, girth));

    const mesh = this.batchWithRoom(maker, material);
    mesh.setMatrixAt(mesh.count, matrix);
    mesh.setColorAt(mesh.count++, typeof colour === 'string' ? rgb(colour) : colour);
    mesh.visible = true;
    mesh.instanceMatrix.needsUpdate = true;
    if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
  }

  halo(x: number, y: number, z: number, size: number, colour: string): void {
    this.draw(upright, { x, y, z, size }, colour, 'halo');
  }

  shadow(x: number, z: number, size: number): void {
    this.draw(flat, { x, y: 0.004, z, size }, undefined, 'shadow');
  }

  dispose(): void {
    for (const mesh of this.meshes) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
    for (const material of Object.values(this.materials)) material.dispose();
  }

  private get meshes(): InstancedMesh[] {
    return this.scene.children as InstancedMesh[];
  }

  private batchWithRoom(maker: Maker, material: MaterialId): InstancedMesh {
    const batches = this.batches.get(material) ?? new Map<Maker, InstancedMesh>();
    const old = batches.get(maker);
    if (old && old.count < old.instanceMatrix.count) return old;

    const mesh = createBatch(old?.geometry ?? maker(), this.materials[material], old);
    mesh.renderOrder = DRAW_ORDER.indexOf(material);
    old?.removeFromParent().dispose();
    this.scene.add(mesh);
    this.batches.set(material, batches.set(maker, mesh));
    return mesh;
  }
}

/** With room for twice as many as the batch that it replaces. */
function createBatch(geometry: BufferGeometry, material: Material, old: InstancedMesh | undefined): InstancedMesh {
  const mesh = new InstancedMesh(geometry, material, old ? old.count * 2 : FIRST_CAPACITY);
  mesh.setColorAt(0, rgb('#ffffff'));
  mesh.instanceMatrix.set(old?.instanceMatrix.array ?? []);
  mesh.instanceColor?.set(old?.instanceColor?.array ?? []);
  mesh.count = old?.count ?? 0;
  mesh.frustumCulled = false;
  return mesh;
}
