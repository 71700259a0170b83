import { type Brush, type Legend, type Room, widthOf } from '../level/drawing.ts';
import type { Condition, LevelObject, ObjectId, Trigger, TriggerAction } from '../level/format.ts';

// Shorthand for the legends and triggers of drawn levels.

type Traits = Omit<LevelObject, 'kind' | 'x' | 'y'>;

export const thing = (kind: ObjectId, traits: Traits = {}): Brush => ({ object: { kind, ...traits } });
export const facingLeft = (kind: ObjectId, traits: Traits = {}) => thing(kind, { facing: 'left', ...traits });
/** An enemy that holds its place and does not give chase, for a puzzle that needs it there. */
export const posted = (kind: ObjectId) => facingLeft(kind, { stays: 'spot' });
export const sign = (text: string) => thing('sign', { text });
/** Somewhere to stand for a friend's sake. Draw it as a rectangle, over a floor of stripes and under an arrow. */
export const plate = (tag: string): Brush => ({ effect: 'glow', ...thing('zone', { tag }) });

/** An enemy that arrives, after a warning, in one wave of the encounter that it is drawn in. */
export const wave = (number: number, kind: ObjectId, traits: Traits = {}) => thing(kind, { wave: number, ...traits });

/**
 * Makes a room an encounter: all of it, or the part that `traits` gives. Gates (¦) in it or next to it lock it until
 * it is clear. With none, it is an ambush.
 */
export function encounter<Drawn extends Pick<Room, 'rows' | 'objects'>>(
  room: Drawn,
  traits: Partial<Omit<LevelObject, 'kind'>> = {},
): Drawn {
  const { x = 0, y = 0 } = traits;
  const area = { x, y, width: widthOf(room) - x, height: room.rows.length - y };
  return { ...room, objects: [...(room.objects ?? []), { kind: 'encounter', ...area, ...traits }] };
}

/** What a room is dressed with. None of it changes how a level plays. */
export const SCENERY: Legend = {
  o: { back: 'window' },
  p: { back: 'pipe' },
  i: { back: 'girder' },
  m: { back: 'machinery' },
  I: { back: 'ladder' },
  g: { front: 'growth' },
  v: { front: 'hanging' },
  r: { front: 'railing' },
  s: { tile: 'solid', front: 'stripes' },
  t: 'smallLandmark',
  T: 'largeLandmark',
};

export const inside = (tag: string): Condition => ({ type: 'inside', tag });
export const done = (tag: string): Condition => ({ type: 'done', tag });

export const activate = (tag: string): TriggerAction => ({ type: 'activate', tag });
export const deactivate = (tag: string): TriggerAction => ({ type: 'deactivate', tag });
export const say = (speaker: string, text: string): TriggerAction => ({ type: 'say', speaker, text });
export const quake = (seconds: number): TriggerAction => ({ type: 'quake', seconds });
export const wait = (seconds: number, label?: string): TriggerAction =>
  label === undefined ? { type: 'wait', seconds } : { type: 'wait', seconds, label };

/** Keeps the target activated while a hero is on the plate, and then for long enough that one alone can make a dash. */
export function whileHeld(plateTag: string, target: string, linger: TriggerAction): Trigger[] {
  const isHeld = { type: 'flag', flag: `${plateTag}Held` } as const;
  const isDue = { type: 'flag', flag: `${plateTag}Due` } as const;
  const isEmpty = { ...inside(plateTag), not: true };
  const triggers: Trigger[] = [
    { when: [inside(plateTag)], actions: [activate(target), isHeld, { ...isDue, clear: true }] },
    { when: [isHeld, isEmpty], actions: [linger, isDue] },
    { when: [isDue, isEmpty], actions: [deactivate(target), { ...isHeld, clear: true }, { ...isDue, clear: true }] },
  ];
  return triggers.map((trigger) => ({ ...trigger, repeats: true }));
}
