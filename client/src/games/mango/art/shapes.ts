// Models are stacks of simple solids. They face +x, stand on y = 0, and are measured in squares.
import {
  Box3,
  BoxGeometry,
  BufferAttribute,
  BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  Matrix4,
  OctahedronGeometry,
  Quaternion,
  Shape,
  SphereGeometry,
  TorusGeometry,
  Vector2,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { PALETTE } from '../../../palette.ts';
import { rgb } from './colours.ts';

type Triple = readonly [number, number, number];

interface Finish {
  at?: Triple;
  /** About z first, then x, then y, in radians. */
  turn?: Triple;
  stretch?: Triple;
  /** It takes the colour of each copy that is drawn, multiplied by its own. */
  isTinted?: boolean;
  /** No light or shade touches it. */
  glows?: boolean;
  /** The thickness of an ink line round it. */
  outline?: number;
}

export type Model = BufferGeometry;

/** The usual thickness of an outline. */
export const LINE = 0.011;
/** A turn that lays down what stood facing z, and stands up what lay flat. */
export const TIPPED = [Math.PI / 2, 0, 0] as const;

export const ball = (radius: number, sides = 12) => new SphereGeometry(radius, sides, Math.ceil(sides * 0.7));
export const box = (x: number, y: number, z: number) => new BoxGeometry(x, y, z);
export const cone = (radius: number, height: number, sides = 8) => new ConeGeometry(radius, height, sides);
export const drum = (radius: number, height: number, sides = 10, top = radius) =>
  new CylinderGeometry(top, radius, height, sides);
export const gem = (radius: number) => new OctahedronGeometry(radius);
/** It stands upright, facing z. */
export const hoop = (radius: number, thickness: number, arc = 2 * Math.PI) =>
  new TorusGeometry(radius, thickness, 5, 20, arc);

/** A flat shape with some thickness, facing z. */
export function cutOut(points: readonly (readonly [number, number])[], depth: number): BufferGeometry {
  const shape = new Shape(points.map(([x, y]) => new Vector2(x, y)));
  return new ExtrudeGeometry(shape, { depth, bevelEnabled: false }).translate(0, 0, -depth / 2);
}

/** A strand that follows a path as `along` goes from 0 to 1, and tapers to a point at each end. */
export function strand(thickness: number, path: (along: number) => Triple): BufferGeometry {
  const tube = new CylinderGeometry(1, 1, 1, 4, 28, true);
  const positions = tube.getAttribute('position');
  for (let vertex = 0; vertex < positions.count; vertex++) {
    const along = positions.getY(vertex) + 0.5;
    const [x, y, z] = path(along);
    const girth = thickness * Math.sin(Math.PI * along ** 1.5);
    const outwards = 1 + (positions.getX(vertex) * girth) / Math.hypot(x, z);
    positions.setXYZ(vertex, x * outwards, y + positions.getZ(vertex) * girth, z * outwards);
  }
  return tube;
}

/** One result for each of `count` angles round a circle. */
export function around<T>(count: number, make: (angle: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make((index / count) * 2 * Math.PI, index));
}

export function bothSides<T>(make: (side: 1 | -1) => T): T[] {
  return [make(1), make(-1)];
}

function sameForEach(count: number, values: readonly number[]): BufferAttribute {
  const array = new Float32Array(count * values.length);
  for (let at = 0; at < array.length; at++) array[at] = values[at % values.length] as number;
  return new BufferAttribute(array, values.length);
}

function coat(geometry: BufferGeometry, colour: string, isTinted: boolean, glows: boolean): Model {
  const { count } = geometry.getAttribute('position');
  // Parts merge only if they all have an index.
  if (!geometry.index) geometry.setIndex([...Array(count).keys()]);
  return geometry
    .deleteAttribute('uv')
    .setAttribute('paint', sameForEach(count, rgb(colour).toArray()))
    .setAttribute('finish', sameForEach(count, [Number(isTinted), Number(glows)]));
}

/** A larger copy turned inside out shows only round the edge of the solid. */
function outlineOf(solid: Model, thickness: number): Model {
  const hull = new BufferGeometry().copy(solid);
  const bounds = new Box3().setFromArray(solid.getAttribute('position').array);
  const growth = new Vector3().setScalar(2 * thickness).divide(bounds.getSize(new Vector3()));
  const shift = bounds.getCenter(new Vector3()).multiply(growth).negate();
  hull.getAttribute('position').applyMatrix4(new Matrix4().compose(shift, new Quaternion(), growth.addScalar(1)));
  hull.index?.array.reverse();
  return coat(hull, PALETTE.ink, false, true);
}

export function part(geometry: BufferGeometry, colour: string, finish: Finish = {}): Model {
  const { at = [0, 0, 0], turn = [0, 0, 0], stretch, isTinted = false, glows = false, outline } = finish;
  const solid = coat(stretch ? geometry.scale(...stretch) : geometry, colour, isTinted, glows);
  const whole = outline ? model(solid, outlineOf(solid, outline)) : solid;
  return whole.applyMatrix4(new Matrix4().makeRotationFromEuler(new Euler(...turn, 'YXZ')).setPosition(...at));
}

export function model(...parts: (Model | Model[])[]): Model {
  return mergeGeometries(parts.flat());
}
