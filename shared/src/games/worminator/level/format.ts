import type { Plan } from '../expedition/plan.ts';
import type { ActorId } from '../tables/actors.ts';
import type { FixtureId } from '../tables/fixtures.ts';
import type { ThemeId, TuneId, Weather } from '../tables/looks.ts';
import type { ItemId, PickupId } from '../tables/pickups.ts';
import type { TileId } from '../tables/tiles.ts';
import type { WeaponId } from '../tables/weapons.ts';

/** With the caps on shots and drops, these bound the work of one step. */
export const LEVEL_LIMITS = {
  leastWidth: 16,
  leastHeight: 12,
  width: 256,
  height: 192,
  objects: 1000,
  /** Of the objects, those that move or can be shot. */
  actors: 256,
  /** Of the others, those near any one spot: a hero there is tested against each, in every step. */
  crowd: 128,
  /** Tiles covered by all the objects that have a size of their own. */
  sizedArea: 100_000,
  /** Objects that switches and triggers name, each counted as often as it is named. */
  named: 2000,
  /** Actions that explode or teleport. */
  heavyActions: 32,
  /** Names of flags that actions set. */
  flags: 32,
  encounters: 32,
  /** In one encounter. */
  waves: 9,
  checkpoints: 16,
  triggers: 64,
  conditions: 4,
  actions: 24,
  nameLength: 40,
  tagLength: 24,
  textLength: 200,
  storyLength: 1000,
  waitSeconds: 600,
  quakeSeconds: 60,
  /** For one action. */
  points: 10_000,
} as const;

export type ObjectId = ActorId | PickupId | FixtureId;

export const STAYS = ['ledge', 'spot'] as const;

/** In tiles, from the top left. */
export interface Cell {
  x: number;
  y: number;
}

/** Its cell is the top left of its box, and it stands on the bottom of that box. */
export interface LevelObject extends Cell {
  kind: ObjectId;
  /** Right, unless given. */
  facing?: 'left' | 'right';
  /** Fixtures only, in tiles. */
  width?: number;
  height?: number;
  /** The name that switches and triggers know it by. Many objects may share one. */
  tag?: string;
  /** A tag: what a switch or a won encounter activates, or where a tunnel or a teleporter leads. */
  to?: string;
  /** It is absent until activated. A platform or a bomb is there, but still. */
  waits?: boolean;
  /** An actor: it is absent until this wave of the encounter that it lies in, counting from 1. */
  wave?: number;
  /** An enemy that hunts: it keeps to the ledge or the very spot that it is placed on, as a puzzle may need. */
  stays?: (typeof STAYS)[number];
  /** A door: its key is brought from an earlier level, so the check does not look for one here. */
  keyIsCarried?: boolean;
  /** What a sign or a character says. */
  text?: string;
  /** What a patch turns its cells into. Solid, unless given. */
  tile?: TileId;
  /** The id of the level that an exit leads to, if not the next one. */
  level?: string;
}

export type Condition = { not?: boolean } & (
  | { type: 'inside'; tag: string; inTank?: boolean }
  /** Every object with the tag, or `count` of them, is killed, taken, pressed, opened or has been entered. */
  | { type: 'done'; tag: string; count?: number }
  | { type: 'holding'; item: ItemId }
  | { type: 'flag'; flag: string }
);

export type TriggerAction =
  /** Opens doors, lays patches, starts platforms and boulders, stills turrets for a time, brings in what `waits`. */
  | { type: 'activate'; tag: string }
  /** Shuts doors, lifts patches, parks platforms, and takes anything else away. */
  | { type: 'deactivate'; tag: string }
  /** With a label, the players see it count down. */
  | { type: 'wait'; seconds: number; label?: string }
  | { type: 'say'; text: string; speaker?: string }
  | { type: 'flag'; flag: string; clear?: boolean }
  | { type: 'quake'; seconds: number }
  /** A nuclear strike on the horizon: a flash and a quake. */
  | { type: 'strike' }
  /** A blast at the first object with the tag. */
  | { type: 'explode'; tag: string; nuke?: boolean }
  | { type: 'score'; points: number }
  | { type: 'give'; pickup: PickupId }
  | { type: 'take'; item: ItemId }
  | { type: 'disarm'; keep: WeaponId[] }
  /** Takes every hero to the first object with the tag. */
  | { type: 'teleport'; tag: string }
  | { type: 'weather'; weather: Weather }
  | { type: 'music'; music: TuneId }
  | { type: 'lights'; on: boolean }
  | { type: 'finish'; level?: string };

/** It runs its actions in order once all its conditions hold. With none, it runs at the start. */
export interface Trigger {
  when: Condition[];
  actions: TriggerAction[];
  /** It may run again, a second or more after it has ended. */
  repeats?: boolean;
}

/** Rows of one symbol a cell. Cells past the end of a row, and rows past the last, are empty. */
export type Layer = string[];

export interface Level {
  game: 'worminator';
  version: 1;
  name: string;
  /** Shown before the level, and after it. */
  briefing?: string;
  ending?: string;
  width: number;
  height: number;
  theme: ThemeId;
  backdrop: ThemeId;
  music: TuneId;
  weather: Weather;
  /** The top left of a hero's two by two tiles. */
  start: Cell;
  layers: { background: Layer; foreground: Layer; physics: Layer; effects: Layer };
  objects: LevelObject[];
  triggers: Trigger[];
  /** Dealt for an expedition, whose first sector this level is. Other modes ignore it. */
  expedition?: Plan;
}
