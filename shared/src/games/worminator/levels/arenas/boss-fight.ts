import type { Brush, Legend } from '../../level/drawing.ts';
import type { LevelObject, ObjectId, Trigger, TriggerAction } from '../../level/format.ts';
import { done, facingLeft, inside, SCENERY, thing, wait } from '../brushes.ts';

// What every boss's arena has in common. Each is one screen, 38 tiles by 14, behind a checkpoint and between gates.

export const ARENA_LEGEND: Legend = { ...SCENERY, k: 'health5', A: 'health10', b: 'bulletsLarge', q: 'rocketsLarge' };

/** The box that locks, from its top left cell. */
export const ring = (x: number, y: number): LevelObject => ({
  kind: 'encounter',
  tag: 'ring',
  x,
  y,
  width: 38,
  height: 14,
});

export const boss = (kind: ObjectId): Brush => facingLeft(kind, { tag: 'boss', to: 'helpers', wave: 1 });
export const helper = (kind: ObjectId): Brush => thing(kind, { tag: 'helpers', waits: true });

const FIGHTING = { type: 'flag', flag: 'fighting' } as const;

/** Supplies keep coming, so that nobody is left in the ring with nothing to fire. */
export function bossFight(opening: TriggerAction[], closing: TriggerAction[]): Trigger[] {
  return [
    {
      when: [inside('ring')],
      actions: [{ type: 'music', music: 'boss' }, { type: 'give', pickup: 'minigun' }, FIGHTING, ...opening],
    },
    {
      when: [FIGHTING],
      actions: [
        wait(8),
        { type: 'give', pickup: 'bulletsLarge' },
        wait(8),
        { type: 'give', pickup: 'bulletsLarge' },
        { type: 'give', pickup: 'health2' },
      ],
      repeats: true,
    },
    { when: [done('boss')], actions: [{ ...FIGHTING, clear: true }, ...closing] },
  ];
}
