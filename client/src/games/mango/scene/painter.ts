import {
  type BufferGeometry,
  type Camera,
  Color,
  CylinderGeometry,
  PlaneGeometry,
  Scene,
  type WebGLRenderer,
} from 'three';
import { InstanceBatch } from '../../../render/instance-batch.ts';
import { rgb, WHITE } from '../art/colours.ts';
import { createMaterials, type MaterialId } from './materials.ts';
import { createUniforms } from './shading.ts';
import type { FloorPoint } from './sight.ts';
import { proportions, type Transform, writeMatrix } from './transform.ts';

type Maker = () => BufferGeometry;

/** Every material, in the order that they are drawn in. */
export const MATERIALS: readonly MaterialId[] = [
  'toy',
  'scenery',
  'landmark',
  'surface',
  'moat',
  'sky',
  'shadow',
  'spectre',
  'shaft',
  'halo',
];

const upright: Maker = () => new PlaneGeometry();
export const flat: Maker = () => new PlaneGeometry().rotateX(-Math.PI / 2);
const tube: Maker = () => new CylinderGeometry(1, 1, 1, 32, 1, true).translate(0, 0.5, 0);

/**
 * Draws a frame from nothing: ask for a model wherever one should be, and all copies of it go out in one draw call.
 * A model is named by the function that makes it, and is made when it is first asked for.
 */
export class Painter {
  readonly uniforms = createUniforms();
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly materials = createMaterials(this.uniforms);
  private readonly batches: InstanceBatch[] = [];
  private readonly batchesByMaterial = new Map(
    MATERIALS.map((material) => [material, new Map<Maker, InstanceBatch>()]),
  );
  private readonly tint = new Color();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.scene.matrixWorldAutoUpdate = false;
  }

  draw(
    maker: Maker,
    transform: Transform | Float32Array,
    colour: string | Readonly<Color> = WHITE,
    material: MaterialId = 'toy',
  ): void {
    const batch = this.prepare(maker, material);
    const at = batch.add(typeof colour === 'string' ? rgb(colour) : colour);
    if (transform instanceof Float32Array) batch.floats.set(transform, at);
    else writeMatrix(transform, batch.floats, at);
  }

  /** Makes a model, if this is the first call for it. */
  prepare(maker: Maker, material: MaterialId): InstanceBatch {
    return this.batchesByMaterial.get(material)?.get(maker) ?? this.addBatch(maker, material);
  }

  halo(x: number, y: number, z: number, size: number, colour: string): void {
    this.draw(upright, { x, y, z, size }, colour, 'halo');
  }

  shadow(x: number, z: number, size: number): void {
    this.draw(flat, { x, y: 0.004, z, size }, WHITE, 'shadow');
  }

  /** A round shaft of light that stands on the floor. */
  shaft({ x, z }: FloorPoint, radius: number, height: number, colour: string, strength = 1): void {
    const tint = this.tint.copy(rgb(colour)).multiplyScalar(strength);
    this.draw(tube, { x, y: 0, z, ...proportions(radius, height) }, tint, 'shaft');
  }

  /** Shows all that has been drawn since the last call. */
  render(camera: Camera): void {
    // A mirrored lens turns every triangle over. The shaders ignore a mesh's own matrix, but Three.js culls by its sign.
    const mirror = Math.sign(camera.projectionMatrix.elements[0] ?? 1);
    for (const batch of this.batches) if (batch.flush()) batch.mesh.matrixWorld.elements[0] = mirror;
    this.renderer.render(this.scene, camera);
  }

  /** Sets the graphics card to work on the shaders of all that has been drawn, without waiting for it. */
  compile(camera: Camera): void {
    for (const batch of this.batches) batch.flush();
    this.renderer.compile(this.scene, camera);
  }

  dispose(): void {
    for (const part of [...this.batches, ...Object.values(this.materials)]) part.dispose();
  }

  private addBatch(maker: Maker, material: MaterialId): InstanceBatch {
    const batch = new InstanceBatch(maker(), this.materials[material], { hasColours: true });
    batch.mesh.renderOrder = MATERIALS.indexOf(material);
    this.batchesByMaterial.get(material)?.set(maker, batch);
    this.batches.push(batch);
    this.scene.add(batch.mesh);
    return batch;
  }
}
