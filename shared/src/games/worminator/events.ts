import type { ActorId } from './tables/actors.ts';
import type { ItemId, PickupId } from './tables/pickups.ts';
import type { BlastLook, ShotId } from './tables/shots.ts';
import type { RayLook, WeaponId } from './tables/weapons.ts';
import type { Direction, Pitch } from './units.ts';

/** Something that a hero did or suffered, at their feet. */
export type HeroCue =
  | 'jumped'
  | 'landed'
  | 'splashed'
  | 'launched'
  | 'enteredTube'
  | 'warped'
  | 'boarded'
  | 'dismounted'
  | 'hurt'
  | 'downed'
  | 'revived'
  | 'joined'
  | 'switchedWeapon'
  | 'charging'
  | 'clickedEmpty'
  | 'marked'
  | 'exited'
  /** An exit door wants a second Up. */
  | 'askedToConfirm'
  | 'foundSecret'
  | 'spelledWord'
  | 'disarmed';

/** Something that an actor did or suffered, at its feet. */
export type ActorCue =
  | 'appeared'
  | 'woundUp'
  | 'attacked'
  | 'slammed'
  | 'roared'
  | 'faded'
  | 'killed'
  | 'burst'
  | 'noticed'
  | 'called'
  | 'gaveUp'
  | 'fled'
  | 'hid'
  | 'leapt'
  | 'lockedOn'
  | 'blocked'
  | 'healed'
  | 'opened'
  | 'beamed';

/** `killed` comes as an actor's health runs out, and `burst` as it goes, which for most is the same moment. */
export type Happening =
  | { type: HeroCue; seat: number }
  | { type: ActorCue; id: number; kind: ActorId; facing: Direction }
  /** At the muzzle. A flame or a saw fires once for each unit of fuel. */
  | {
      type: 'fired';
      seat: number;
      weapon: WeaponId | 'tank' | 'turkey';
      isAlternate: boolean;
      facing: Direction;
      pitch: Pitch;
    }
  | { type: 'enemyFired'; id: number; shot: ShotId; facing: Direction }
  | { type: 'ray'; look: RayLook; toX: number; toY: number }
  /** A shot ended, or bounced, on a wall. */
  | { type: 'ricochet'; shot: ShotId }
  | { type: 'hit'; id: number; kind: ActorId }
  /** At the centre of its square. */
  | { type: 'blast'; look: BlastLook; size: number }
  | { type: 'took'; seat: number; pickup: PickupId }
  /** `by` is the seat that earned them, or `NOBODY`. */
  | { type: 'scored'; points: number; by: number }
  | { type: 'doorOpened' | 'doorShut' | 'switched' | 'patched'; id: number }
  | { type: 'locked'; seat: number; needs: ItemId | null }
  | { type: 'wallBroke' }
  /** For one seat, or with `NOBODY` for all. */
  | { type: 'said'; seat: number; speaker: string; text: string }
  /** At the checkpoint, at the foot of the encounter, and where one of the wave will arrive. */
  | { type: 'reachedCheckpoint' | 'lockedIn' | 'cleared' | 'waveCalled' }
  /** These have no place. */
  | { type: 'strike' | 'restarted' };

export type WormEvent = Happening & { key: number; x: number; y: number };
