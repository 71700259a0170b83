import type { World as AnyWorld } from '../../engine/rules.ts';
import type { WormEvent } from './events.ts';
import type { Build, Journey } from './expedition/state.ts';
import type { Level } from './level/format.ts';
import type { Stage } from './stage.ts';
import type { ActorId } from './tables/actors.ts';
import type { TuneId, Weather } from './tables/looks.ts';
import type { ItemId, PickupId } from './tables/pickups.ts';
import type { ShotId } from './tables/shots.ts';
import type { AmmoId, WeaponId } from './tables/weapons.ts';
import type { Direction, Pitch } from './units.ts';

// Distances are in subpixels, with y growing downward. Times are in steps of the world, which at normal speed are
// ticks. A body's x is its middle and its y is its feet; a shot's x and y are its centre.

export const NOBODY = -1;

export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
  isOnGround: boolean;
}

/** All of a hero that movement reads and writes. */
export interface Motion extends Mover {
  facing: Direction;
  /** `tube` is being carried along arrows; `tank` is driving. */
  gait: 'foot' | 'swim' | 'tube' | 'tank';
  isDucking: boolean;
  /** Rising from a jump that letting go would cut short. */
  isJumping: boolean;
  ticksInAir: number;
  /** Counts down from a press of Jump. */
  jumpBuffer: number;
  /** The id of the actor underfoot, or `NOBODY`. */
  footing: number;
}

export interface Tally {
  points: number;
  kills: number;
  pickups: number;
  revives: number;
  falls: number;
}

export interface Hero extends Motion {
  /** Also its body's id. */
  seat: number;
  status: 'playing' | 'down' | 'exited' | 'absent';
  ticksInStatus: number;
  /** What a return to the seat restores. Null if nobody has left it during this attempt. */
  statusOnLeaving: Hero['status'] | null;
  isBot: boolean;
  /** It took its seat in mid-level. */
  isLatecomer: boolean;
  /** Bits of `Button`. Presses gather here until the world's next step. */
  held: number;
  pressed: number;
  /** The seat's `Controls.aim`. */
  pointsAt: number;
  /** With `facing`, the way that its weapon points. */
  pitch: Pitch;
  /** Where it peers while standing still: -1 up, 1 down. */
  look: number;
  health: number;
  /** It blinks while this is above zero. */
  immuneTicks: number;
  unhurtTicks: number;
  idleTicks: number;
  /** How long Regroup has been held. */
  regroupTicks: number;
  /** Above zero while an exit door waits for a second Up. */
  confirmTicks: number;
  /** The ids of the signs, doors, teleporters and tanks that it has not stepped away from since it met them. */
  touching: number[];
  /** The id of the tank that it drives, or `NOBODY`. */
  tank: number;
  weapons: WeaponId[];
  ammo: Record<AmmoId, number>;
  weapon: WeaponId | null;
  /** What it will hold once the firing cycle ends. */
  wantedWeapon: WeaponId | null;
  usesAlternate: boolean;
  /** Left of the firing cycle. */
  cycleTicks: number;
  /** Left until a charging weapon goes off. */
  chargeTicks: number;
  /** How long a flame or a saw has run, and how far it now reaches. Both are zero when it is off. */
  meleeTicks: number;
  meleeReach: number;
  skin: number;
  /** Bits of `Habit`. */
  habits: number;
  mark: { x: number; y: number; ticksLeft: number } | null;
  warps: number;
  /** Count its shots and its other deeds, to key events. */
  shots: number;
  deeds: number;
  tally: Tally;
  /** Absent outside an expedition, so that it is no part of any other state's hash. */
  build?: Build;
}

/**
 * - `move`: walking, flying, rolling or rising. `rest`: standing still, as a flame jet between burns.
 * - `windUp` then `attack`: a shot, a bite, a hop, a burn or a slam.
 * - `off`: a turret that is shut off, a mine not yet armed, or anything that waits for a switch.
 * - Enemies with a mind: `startled` as they notice a hero, `turn` for those that are slow to, `leap` from ledge to ledge,
 *   flat in `cover`, `flee`, `stunned` after a rush, and `burrowed`, in which nothing touches them.
 * - Bosses only: `roar` between stages, `charge`, and `faded`, in which nothing touches it.
 */
export type Phase =
  | 'move'
  | 'rest'
  | 'windUp'
  | 'attack'
  | 'off'
  | 'dying'
  | 'roar'
  | 'leap'
  | 'charge'
  | 'stunned'
  | 'faded'
  | 'startled'
  | 'turn'
  | 'cover'
  | 'flee'
  | 'burrowed';

export interface Actor extends Mover {
  /** Also its body's id. A placed actor's is that of its `Placed`. */
  id: number;
  kind: ActorId;
  facing: Direction;
  health: number;
  phase: Phase;
  ticksInPhase: number;
  /** The behaviour's own: mostly how long this phase is to last. */
  timer: number;
  /** A boss's stage, from 0 to 2. For a track follower, 1 once it has met an arrow. */
  stage: number;
  /** Far from every hero, it stands still. */
  isAwake: boolean;
  /** The seat that last hurt it, or that laid it, or `NOBODY`. */
  blame: number;
  /** Counts its shots and other deeds, to key events. */
  deeds: number;
  /** The id of the `Placed` that it came out of, which a whole band shares, and how many came out. */
  post: number;
  bandSize: number;
  /** The seat that it hunts, or `NOBODY`, and how much longer it will without seeing them. */
  quarry: number;
  memoryTicks: number;
  /** Left until it may attack again. */
  reloadTicks: number;
  /** The point that its latest attack is aimed at. */
  aimX: number;
  aimY: number;
  /** The id of the actor that a medic tends, or `NOBODY`. */
  patient: number;
  /** Which attack of its round a boss has come to, and the health that this round cannot take it below. */
  assault: number;
  healthFloor: number;
}

export interface Shot {
  /** Also its body's id. */
  id: number;
  kind: ShotId;
  /** The id of the hero or actor that fired it. Below `MAX_HEROES`, it is a hero's. */
  owner: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** The angle that it was fired at, along which it gathers speed or weaves. */
  heading: number;
  age: number;
  /** The side that a star weaves to first, or the extra life of a mortar. */
  quirk: number;
}

/** What a dead enemy left behind. */
export interface Drop {
  id: number;
  kind: PickupId;
  x: number;
  y: number;
  /** A bit for each seat that has had its copy. */
  takenBy: number;
}

/** Where a trigger has got to. */
export interface Script {
  /** The next action, or one of `SCRIPT_WAITING` and `SCRIPT_SPENT`. */
  next: number;
  waitTicks: number;
  runs: number;
}

export const SCRIPT_WAITING = -1;
export const SCRIPT_SPENT = -2;

/** An encounter that is under way. */
export interface Fight {
  /** An index into the stage's `encounters`. */
  encounter: number;
  isLocked: boolean;
  /** The last wave to have been called, from 1. */
  wave: number;
  /** Above zero from a wave's call until it arrives. */
  warningTicks: number;
  /** Enemies left in its box. */
  foes: number;
  ticksSinceKill: number;
}

/** All that a restart puts back. */
export interface Attempt {
  /** Steps of the world since the attempt began. */
  time: number;
  /** What has become of each placed object: see marks.ts. */
  marks: number[];
  /** A bit for each breakable cell. */
  broken: number[];
  /** Goes up whenever a cell changes, so that a drawing of the tiles knows when it is stale. */
  terrainChanges: number;
  /** Only those near a hero, hurt, or on a track. The rest wait in the stage. */
  actors: Actor[];
  shots: Shot[];
  drops: Drop[];
  scripts: Script[];
  fights: Fight[];
  flags: string[];
  items: ItemId[];
  /** In the order taken. */
  letters: string;
  weather: Weather;
  music: TuneId;
  isDark: boolean;
  quakeTicks: number;
  /** Counts down once a hero is at the exit, and once all are down. Otherwise null. */
  exitTicks: number | null;
  restartTicks: number | null;
  /** Which of the stage's `destinations` the exit taken leads to, or `NOBODY` for the next level. */
  destination: number;
}

export interface State extends Attempt {
  seed: number;
  /** By seat. A seat that nobody has taken yet is past the end, or `absent`. */
  heroes: Hero[];
  score: number;
  /**
   * The last checkpoint reached. Its `Snapshot` is kept as JSON, because prediction and bots copy the state many
   * times a second, and text is shared where objects would be copied.
   */
  checkpoint: { id: number; snapshot: string } | null;
  /** Returns to a checkpoint or to the start. */
  restarts: number;
  /** Indexes into `DIFFICULTIES`. A run is ranked at the easiest. */
  difficulty: number;
  easiestDifficulty: number;
  /** An index into `SPEEDS`. */
  speed: number;
  /** Bits of `Cheat`. */
  cheats: number;
  /** A cheat, another speed or the 2003 rules have been used. */
  isUnranked: boolean;
  /** The most heroes there have been at once. */
  teamSize: number;
  isBulletTime: boolean;
  /** Up to `BULLET_TIME.fullGauge`. */
  gauge: number;
  /** Pace gathered towards the world's next step. */
  paceCarry: number;
  /** Only an expedition is ever `wiped` or `camped`. */
  outcome: 'playing' | 'finished' | 'timedOut' | 'wiped' | 'camped';
  /** On the match's clock. */
  endedAt: number;
  expedition?: Journey;
}

/** Everyone may know everything. queries.ts answers the usual questions about it. */
export interface View {
  readonly stage: Stage;
  readonly state: State;
}

export interface WormTypes {
  level: Level;
  stage: Stage;
  state: State;
  event: WormEvent;
  view: View;
}

export type World = AnyWorld<WormTypes>;
