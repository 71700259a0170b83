import { Color, Matrix4, MeshBasicMaterial, PlaneGeometry } from 'three';
import { InstanceBatch } from '../../../render/instance-batch.ts';
import { ParticleSystem } from '../../../render/particle-system.ts';
import type { Point } from '../../contract.ts';

const MOST_SPARKS = 240;
/** In cells a second, each second. */
const GRAVITY = 22;
const SIZE = { cells: 1 / 5, leastPixels: 3 };

export interface Burst {
  colours: readonly string[];
  count: number;
  /** In cells a second. */
  speed: number;
  seconds: number;
}

/** Debris and confetti. They fly only while the player cannot click, so they never hide a cell that matters. */
export class Sparks {
  private readonly system = new ParticleSystem<Color>(MOST_SPARKS);
  private readonly material = new MeshBasicMaterial({ depthTest: false });
  private readonly batch = new InstanceBatch(new PlaneGeometry(), this.material, { hasColours: true });
  private readonly matrix = new Matrix4();
  readonly mesh = this.batch.mesh;

  /** `at` and `cellSize` are in the screen's pixels. */
  throwFrom({ x, y }: Point, { colours, count, speed, seconds }: Burst, cellSize: number): void {
    for (let index = 0; index < count; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const pace = speed * (0.3 + 0.7 * Math.random());
      const vx = Math.cos(angle) * pace * cellSize;
      const vy = (Math.sin(angle) * pace - speed / 2) * cellSize;
      const life = seconds * (0.5 + 0.5 * Math.random());
      this.system.add({ x, y, vx, vy, life, gravity: GRAVITY * cellSize }, new Color(colours[index % colours.length]));
    }
  }

  /** True if there is anything to draw, or to rub out. */
  update(seconds: number, cellSize: number): boolean {
    const { system, batch, matrix } = this;
    const wereAny = !system.isEmpty;
    const size = Math.max(SIZE.leastPixels, Math.round(cellSize * SIZE.cells));
    system.advance(seconds);
    system.forEachShown(({ x, y, look }) => {
      const at = batch.add(look);
      matrix.makeScale(size, size, 1).setPosition(x, -y, 0).toArray(batch.floats, at);
    });
    batch.flush();
    return wereAny;
  }

  dispose(): void {
    this.batch.dispose();
    this.material.dispose();
  }
}
