import fc from 'fast-check';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { fixedMatrixOf } from './transform.ts';

test('a transform is the matrix that Three.js composes from it', () => {
  const any = fc.integer({ min: -400, max: 400 }).map((hundredths) => hundredths / 100);
  const positive = fc.integer({ min: 1, max: 40 }).map((tenths) => tenths / 10);
  const transforms = fc.record({
    x: any,
    y: any,
    z: any,
    yaw: any,
    nod: any,
    roll: any,
    size: positive,
    stretch: positive,
  });
  fc.assert(
    fc.property(transforms, (transform) => {
      const { x, y, z, yaw, nod, roll, size, stretch } = transform;
      const girth = size / Math.sqrt(stretch);
      const turn = new Quaternion().setFromEuler(new Euler(roll, -yaw, nod, 'YZX'));
      const { elements } = new Matrix4().compose(new Vector3(x, y, z), turn, new Vector3(girth, size * stretch, girth));
      expect([...fixedMatrixOf(transform)]).toEqual(elements.map((value) => expect.closeTo(value, 4)));
    }),
    { seed: 1 },
  );
});
