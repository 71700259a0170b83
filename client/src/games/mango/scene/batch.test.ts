import fc from 'fast-check';
import { BufferGeometry, Color, Euler, Material, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Batch, fixPose } from './batch.ts';

test('a pose is the matrix that Three.js composes from it', () => {
  const any = fc.integer({ min: -400, max: 400 }).map((hundredths) => hundredths / 100);
  const positive = fc.integer({ min: 1, max: 40 }).map((tenths) => tenths / 10);
  const poses = fc.record({ x: any, y: any, z: any, yaw: any, nod: any, roll: any, size: positive, stretch: positive });
  fc.assert(
    fc.property(poses, (pose) => {
      const { x, y, z, yaw, nod, roll, size, stretch } = pose;
      const girth = size / Math.sqrt(stretch);
      const turn = new Quaternion().setFromEuler(new Euler(roll, -yaw, nod, 'YZX'));
      const { elements } = new Matrix4().compose(new Vector3(x, y, z), turn, new Vector3(girth, size * stretch, girth));
      expect([...fixPose(pose)]).toEqual(elements.map((value) => expect.closeTo(value, 4)));
    }),
    { seed: 1 },
  );
});

test('colours go to the graphics card again only when one has changed', () => {
  const batch = new Batch(new BufferGeometry(), new Material(), 0);
  const uploadsAfter = (...colours: string[]) => {
    for (const colour of colours) batch.add({ x: 0, y: 0, z: 0 }, new Color(colour));
    batch.flush();
    return batch.mesh.instanceColor?.version;
  };
  const first = uploadsAfter('teal', 'gold');
  expect(uploadsAfter('teal', 'gold')).toBe(first);
  expect(uploadsAfter('teal', 'red')).not.toBe(first);
  expect(batch.mesh.getColorAt(1, new Color())).toEqual(new Color('red'));
});
