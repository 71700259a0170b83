import { BufferAttribute, BufferGeometry, Color, Points, PointsMaterial } from 'three';
import type { Point } from '../../contract.ts';

const MOST_SPARKS = 240;
/** Speeds are in cells a second. */
const GRAVITY = 22;

export interface Burst {
  colours: readonly string[];
  count: number;
  speed: number;
  seconds: number;
}

interface Spark extends Point {
  speedX: number;
  speedY: number;
  secondsLeft: number;
  colour: Color;
}

/** Debris and confetti. They fly only while the player cannot click, so they never hide a cell that matters. */
export class Sparks {
  private readonly places = new BufferAttribute(new Float32Array(MOST_SPARKS * 3), 3);
  private readonly colours = new BufferAttribute(new Float32Array(MOST_SPARKS * 3), 3);
  readonly points = new Points(
    new BufferGeometry().setAttribute('position', this.places).setAttribute('color', this.colours),
    new PointsMaterial({ vertexColors: true, sizeAttenuation: false, depthTest: false }),
  );
  private sparks: Spark[] = [];

  constructor() {
    this.points.frustumCulled = false;
    this.points.geometry.setDrawRange(0, 0);
  }

  throwFrom(at: Point, { colours, count, speed, seconds }: Burst): void {
    for (let index = 0; index < count && this.sparks.length < MOST_SPARKS; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const pace = speed * (0.3 + 0.7 * Math.random());
      this.sparks.push({
        ...at,
        speedX: Math.cos(angle) * pace,
        speedY: Math.sin(angle) * pace - speed / 2,
        secondsLeft: seconds * (0.5 + 0.5 * Math.random()),
        colour: new Color(colours[index % colours.length]),
      });
    }
  }

  /** True if there is anything to draw, or to rub out. */
  update(seconds: number, cellSize: number): boolean {
    const wereAny = this.sparks.length > 0;
    this.sparks = this.sparks.filter(({ secondsLeft }) => secondsLeft > 0);
    this.sparks.forEach((spark, index) => {
      spark.secondsLeft -= seconds;
      spark.speedY += GRAVITY * seconds;
      spark.x += spark.speedX * seconds * cellSize;
      spark.y += spark.speedY * seconds * cellSize;
      this.places.setXYZ(index, spark.x, -spark.y, 0);
      this.colours.setXYZ(index, spark.colour.r, spark.colour.g, spark.colour.b);
    });
    this.places.needsUpdate = this.colours.needsUpdate = true;
    this.points.visible = this.sparks.length > 0;
    this.points.geometry.setDrawRange(0, this.sparks.length);
    this.points.material.size = Math.max(3, Math.round(cellSize / 5));
    return wereAny;
  }

  dispose(): void {
    this.points.geometry.dispose();
    this.points.material.dispose();
  }
}
