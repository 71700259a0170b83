// Models are stacks of simple solids. They face +x, stand on y = 0, and are measured in squares.
import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  Euler,
  ExtrudeGeometry,
  Float32BufferAttribute,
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

/** One result for each of `count` angles round a circle. */
export function around<T>(count: number, make: (angle: number, index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make((index / count) * 2 * Math.PI, index));
}

export function bothSides<T>(make: (side: 1 | -1) => T): T[] {
  return [make(1), make(-1)];
}

function coat(geometry: BufferGeometry, colour: string, isTinted: boolean, glows: boolean): Model {
  const forEachVertex = (values: number[]) =>
    new Float32BufferAttribute(Array(geometry.getAttribute('position').count).fill(values).flat(), values.length);
  geometry.deleteAttribute('uv');
  geometry.setAttribute('paint', forEachVertex(rgb(colour).toArray()));
  geometry.setAttribute('finish', forEachVertex([Number(isTinted), Number(glows)]));
  return geometry;
}

/** A larger copy turned inside out shows only round the edge of the solid. */
function outlineOf(solid: BufferGeometry, thickness: number): Model {
  const hull = solid.clone().center();
  const size = hull.boundingBox?.getSize(new Vector3()) ?? new Vector3(1, 1, 1);
  const grown = (length: number) => 1 + (2 * thickness) / length;
  solid.computeBoundingBox();
  const centre = solid.boundingBox?.getCenter(new Vector3()) ?? new Vector3();
  hull.scale(grown(size.x), grown(size.y), grown(size.z)).translate(centre.x, centre.y, centre.z);
  const positions = hull.getAttribute('position').array;
  for (let corner = 0; corner < positions.length; corner += 9) {
    const first = positions.slice(corner, corner + 3);
    positions.copyWithin(corner, corner + 3, corner + 6);
    positions.set(first, corner + 3);
  }
  return coat(hull, PALETTE.ink, false, true);
}

export function part(geometry: BufferGeometry, colour: string, finish: Finish = {}): Model {
  const { at = [0, 0, 0], turn = [0, 0, 0], stretch = [1, 1, 1], isTinted = false, glows = false, outline } = finish;
  const solid = coat((geometry.index ? geometry.toNonIndexed() : geometry).scale(...stretch), colour, isTinted, glows);
  const rotation = new Quaternion().setFromEuler(new Euler(...turn, 'YXZ'));
  const whole = outline ? model(solid, outlineOf(solid, outline)) : solid;
  return whole.applyMatrix4(new Matrix4().compose(new Vector3(...at), rotation, new Vector3(1, 1, 1)));
}

export function model(...parts: (Model | Model[])[]): Model {
  return mergeGeometries(parts.flat());
}
