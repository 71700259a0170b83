import { seconds } from '../../../engine/time.ts';
import type { ItemId } from './pickups.ts';

/** A part of a level that stays where it is put. */
export interface FixtureKind {
  name: string;
  /** In tiles, unless the level gives it a size of its own. */
  columns: number;
  rows: number;
  role:
    | 'door'
    | 'switch'
    | 'tunnel'
    | 'teleporter'
    | 'exit'
    | 'checkpoint'
    | 'encounter'
    | 'zone'
    | 'secret'
    | 'patch'
    | 'sign'
    | 'darken'
    | 'lighten'
    | 'scenery';
  /** A door: what opens it besides a switch or a trigger. */
  opensWith?: ItemId | 'touch';
  /** An exit: it takes Up, and Up again to confirm. */
  needsUp?: boolean;
  /** It is drawn only in the editor. */
  isMarker?: boolean;
}

export const DOOR_OPENING_TICKS = seconds(0.8);

const door = (name: string, opensWith?: ItemId | 'touch'): FixtureKind => ({
  name,
  columns: 1,
  rows: 3,
  role: 'door',
  opensWith,
});
const scenery = (name: string, columns: number, rows = columns): FixtureKind => ({
  name,
  columns,
  rows,
  role: 'scenery',
});

const ROWS = {
  greyDoor: door('Door', 'touch'),
  redDoor: door('Red door', 'redKey'),
  greenDoor: door('Green door', 'greenKey'),
  blueDoor: door('Blue door', 'blueKey'),
  blastDoor: door('Blast door'),
  forceField: door('Force field'),
  /** Open, except while the encounter that it touches is being fought. */
  gate: door('Gate'),

  switch: { name: 'Switch', columns: 1, rows: 1, role: 'switch' },
  lever: { name: 'Lever', columns: 1, rows: 2, role: 'switch' },
  tunnel: { name: 'Tunnel', columns: 2, rows: 2, role: 'tunnel' },
  teleporter: { name: 'Teleporter', columns: 2, rows: 2, role: 'teleporter' },
  exit: { name: 'Exit', columns: 2, rows: 3, role: 'exit' },
  exitDoor: { name: 'Exit door', columns: 2, rows: 3, role: 'exit', needsUp: true },
  sign: { name: 'Sign', columns: 2, rows: 2, role: 'sign' },
  checkpoint: { name: 'Checkpoint', columns: 2, rows: 3, role: 'checkpoint' },

  /** A fight: see encounters.ts. */
  encounter: { name: 'Encounter', columns: 24, rows: 12, role: 'encounter', isMarker: true },
  /** A place that triggers and teleporters name. */
  zone: { name: 'Zone', columns: 2, rows: 2, role: 'zone', isMarker: true },
  secret: { name: 'Secret', columns: 2, rows: 2, role: 'secret', isMarker: true },
  /** While active, its cells are of its `tile`: a bridge, a flood, a hole. */
  patch: { name: 'Patch', columns: 1, rows: 1, role: 'patch', isMarker: true },
  darken: { name: 'Lights out', columns: 2, rows: 2, role: 'darken', isMarker: true },
  lighten: { name: 'Lights on', columns: 2, rows: 2, role: 'lighten', isMarker: true },

  // Characters say their `text`, as signs do.
  elder: { name: 'Elder', columns: 2, rows: 2, role: 'sign' },
  shopkeeper: { name: 'Shopkeeper', columns: 2, rows: 2, role: 'sign' },
  scientist: { name: 'Scientist', columns: 2, rows: 2, role: 'sign' },

  smallFan: scenery('Small fan', 1),
  mediumFan: scenery('Fan', 2),
  largeFan: scenery('Large fan', 3),
  sparks: scenery('Sparks', 1),
  drips: scenery('Drips', 1),
  smoke: scenery('Smoke', 1),
  fireworks: scenery('Fireworks', 1),
  bottleRockets: scenery('Bottle rockets', 1),
  /** The theme's own large props, such as a tree, a vat or a tent. */
  smallLandmark: scenery('Small landmark', 2, 3),
  largeLandmark: scenery('Large landmark', 4, 5),
} as const satisfies Record<string, FixtureKind>;

export type FixtureId = keyof typeof ROWS;
export const FIXTURES: Readonly<Record<FixtureId, FixtureKind>> = ROWS;
