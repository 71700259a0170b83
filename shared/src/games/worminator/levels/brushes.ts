import type { Brush, Legend } from '../level/drawing.ts';
import type { Condition, LevelObject, ObjectId, TriggerAction } from '../level/format.ts';

// Shorthand for the legends and triggers of drawn levels.

type Traits = Omit<LevelObject, 'kind' | 'x' | 'y'>;

export const thing = (kind: ObjectId, traits: Traits = {}): Brush => ({ object: { kind, ...traits } });
export const facingLeft = (kind: ObjectId, traits: Traits = {}) => thing(kind, { facing: 'left', ...traits });
export const sign = (text: string) => thing('sign', { text });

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
