import { BufferGeometry, Color, Material, Matrix4 } from 'three';
import { expect, test } from 'vitest';
import { InstanceBatch } from './instance-batch.ts';

const createBatch = () => new InstanceBatch(new BufferGeometry(), new Material(), { capacity: 2, hasColours: true });
const shiftedBy = (x: number) => new Matrix4().makeTranslation(x, 0, 0);

test('a batch that outgrows its room keeps every instance, and is empty again in the next frame', () => {
  const batch = createBatch();
  const indexes = [0, 1, 2, 3, 4];
  for (const index of indexes) {
    const at = batch.add(new Color(index, 0, 0));
    shiftedBy(index).toArray(batch.floats, at);
  }
  expect([batch.flush(), batch.mesh.count]).toEqual([true, 5]);
  for (const index of indexes) {
    expect(batch.mesh.getMatrixAt(index, new Matrix4())).toEqual(shiftedBy(index));
    expect(batch.mesh.getColorAt(index, new Color()).r).toBe(index);
  }
  expect([batch.flush(), batch.mesh.visible]).toEqual([false, false]);
});

test('colours go to the graphics card again only when one has changed', () => {
  const batch = createBatch();
  const uploadsAfter = (...colours: string[]) => {
    for (const colour of colours) batch.add(new Color(colour));
    batch.flush();
    return batch.mesh.instanceColor?.version;
  };
  const first = uploadsAfter('teal', 'gold');
  expect(uploadsAfter('teal', 'gold')).toBe(first);
  expect(uploadsAfter('teal', 'red')).not.toBe(first);
  expect(batch.mesh.getColorAt(1, new Color())).toEqual(new Color('red'));
});
