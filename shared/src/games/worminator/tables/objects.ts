import { ACTORS } from './actors.ts';
import { FIXTURES } from './fixtures.ts';
import { PICKUPS } from './pickups.ts';

/** Everything that a level can place. No id is in two of the tables. */
export const OBJECT_KINDS = { ...FIXTURES, ...PICKUPS, ...ACTORS };
