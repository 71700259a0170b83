import { expect, test } from 'vitest';
import { type Obstacles, type Particle, ParticleSystem } from './particle-system.ts';

function shown<Look>(system: ParticleSystem<Look>): (Particle<Look> & { progress: number })[] {
  const seen: (Particle<Look> & { progress: number })[] = [];
  system.forEachShown((particle, progress) => seen.push({ ...particle, progress }));
  return seen;
}

test('a particle waits out its delay, flies, and is gone when its life is over', () => {
  const system = new ParticleSystem<string>(10);
  system.add({ x: 0, y: 0, vx: 4, vz: -4, life: 1, delay: 0.5 }, 'spark');
  system.advance(0.25);
  expect([shown(system), system.isEmpty]).toEqual([[], false]);
  system.advance(0.5);
  expect(shown(system)).toMatchObject([{ x: 2, y: 0, z: -2, progress: 0.25, look: 'spark' }]);
  system.advance(0.75);
  expect(system.isEmpty).toBe(true);
});

test('only a particle that bounces stays above the floor and within the walls', () => {
  const room: Obstacles = { isSolidAt: (x, y) => y < 0 || x > 1, keptSpeed: { vertical: 0.5, horizontal: 0.5 } };
  const system = new ParticleSystem<null>(10);
  for (const bounces of [true, false]) system.add({ x: 0, y: 1, vx: 3, gravity: -10, life: 9, bounces }, null);
  for (let frame = 0; frame < 120; frame++) system.advance(1 / 60, room);
  expect(shown(system).map(({ x, y, z }) => room.isSolidAt(x, y, z))).toEqual([false, true]);
});

test('past the limit, the oldest make way', () => {
  const system = new ParticleSystem<number>(2);
  for (const look of [1, 2, 3]) system.add({ x: 0, y: 0, life: 1 }, look);
  expect(shown(system).map(({ look }) => look)).toEqual([2, 3]);
});
