import { seconds, TICKS_PER_SECOND } from '../../engine/time.ts';

/** Positions are in these parts of a square. */
export const SQUARE = 1024;

const squares = (count: number) => Math.round(count * SQUARE);
const squaresPerSecond = (count: number) => squares(count / TICKS_PER_SECOND);

export const WALK = {
  speed: squaresPerSecond(3.4),
  /** Full speed in four ticks: brisk to the hand, and not a jolt to the eye. */
  acceleration: squaresPerSecond(0.9),
  radius: squares(0.28),
  /** A player who misses an opening by this much is steered into it. */
  cornerGrace: squares(0.22),
} as const;

export const CONTACT = {
  reach: squares(0.58),
  bumpSpeed: squaresPerSecond(5),
  staggerTicks: 10,
  /** Long enough to come back and slip past, or two players could block a corridor for good. */
  bumpRestTicks: seconds(1.2),
} as const;

/** Only for a hunter who is a person: bots and the maze's Shmolluxes see exactly where their prey is. */
export const LATE_DODGE = {
  /** About as long as a turn takes to reach a rival's screen, when both have a round trip of 150 ms. */
  ticks: seconds(0.2),
  /** Nobody is caught from further away than this, whatever their hunter saw. */
  reach: squares(0.9),
  /** No rival further away than this can come within reach during `ticks`. */
  huntedWithin: squares(3.5),
} as const;

export const COMEBACK = {
  downTicks: seconds(1.5),
  shieldTicks: seconds(3),
  /** A latecomer's page may take this long to load the maze, and their shield waits for their first button. */
  arrivalTicks: seconds(20),
} as const;

export const SHMOLLUX = {
  firstOutTicks: seconds(2.5),
  /** Between two that leave the same hut. */
  queueTicks: seconds(2),
  rebirthTicks: seconds(6),
  afraidPercent: 65,
  /** The chaser hurries once no more than `hurryAtPercent` of the boxes are left. */
  hurryPercent: 110,
  hurryAtPercent: 10,
  /** Scatter, chase, scatter and so on. The chase after the last of them never ends. */
  waveTicks: [7, 20, 7, 20, 5, 20, 5].map(seconds),
  /** Between two ways that are as good, it likes the same one for this long. */
  moodTicks: seconds(9),
  ambushSquares: 4,
  flankSquares: 2,
  /** This near, cunning gives way to a straight attack. */
  pounceSquares: 2,
  shySquares: 6,
} as const;

/** The original's points, which hold for someone who plays alone. */
export const POINTS = {
  box: 1,
  ultraBox: 10,
  catch: 200,
  hutDestroyed: -50,
  /** For each second left on the clock. */
  secondLeft: 5,
} as const;

/** What a mode pays for boxes and catches. */
export interface Pay {
  box: number;
  ultraBox: number;
  /** The most that a run of boxes multiplies by. */
  topMultiplier: number;
  /** For each catch of a chain. Further ones pay as the last does. */
  catches: readonly number[];
  hasBounty: boolean;
}

export const PAY = {
  alone: { box: POINTS.box, ultraBox: POINTS.ultraBox, topMultiplier: 1, catches: [POINTS.catch], hasBounty: false },
  versus: { box: 5, ultraBox: 10, topMultiplier: 4, catches: [100, 200, 400, 800], hasBounty: true },
  hunt: { box: 10, ultraBox: 20, topMultiplier: 1, catches: [100, 200, 400], hasBounty: false },
} as const satisfies Record<string, Pay>;

export const STREAK = {
  boxesPerStep: 8,
  /** A run survives about six bare squares, which is enough to cross a corridor that someone has cleared. */
  runTicks: seconds(2),
  chainTicks: seconds(5),
} as const;

/** The bounty is this share of the leader's score, rounded down to a step. */
export const BOUNTY = { percent: 15, step: 50 } as const;

export const FINALE = {
  ticks: seconds(30),
  /** On a short clock, the finale is no more than this share of the round. */
  mostPercent: 33,
  pointsPerBox: 30,
} as const;

export const VERSUS = {
  /** For a maze that sets no limit. */
  clockSeconds: 180,
  /** The boxes are laid again when this much of them is left, so that a run can always be started. */
  topUpPercent: 25,
  /** Ten seconds of standing still is no fun, so Frozen holds rivals for less time than Shmolluxes. */
  iceTicks: seconds(3),
  /** Someone who is out of lives is a Shmollux for this long, unless they catch a rival first. */
  asShmolluxTicks: seconds(7),
  /** They have little time, so they are a little faster than their prey. */
  asShmolluxPercent: 108,
  /** StopTime is laid again with the boxes, and without this limit a round might never end. */
  mostStoppedTicks: seconds(30),
  newsLength: 5,
} as const;

export const HUNT = {
  /** How far a hunter sees. */
  sight: squares(3.5),
  assistPoints: 40,
  /** The maze's own Shmolluxes make the hunters up to this many. */
  leastHunters: 3,
  /** The hunters' first speed in a turn, as a percentage of Shmixman's, by how many of them are players. */
  pacePercents: [100, 100, 95, 92, 90, 88, 86, 85],
  /** They gain a percent in each of these, up to the top pace, so that even the best Shmixman must hand over. */
  quickeningTicks: seconds(0.7),
  topPacePercent: 135,
} as const;

/** Ends a maze that has no clock. */
export const LONGEST_MATCH_TICKS = seconds(30 * 60);
