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
  /** A player who is a Shmollux must corner the others, not outrun them. */
  asShmolluxPercent: 95,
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

export const POINTS = {
  box: 1,
  ultraBox: 10,
  negativeBox: -1,
  catch: 200,
  hutDestroyed: -50,
  /** Versus: for the first on the winning post. */
  post: 250,
  /** Alone: for each second left on the clock. */
  secondLeft: 5,
} as const;

export const VERSUS = {
  /** For a maze that sets no limit. */
  clockSeconds: 180,
  /** Sets the supply, so that boxes run out in two or three minutes, ahead of the clock, however many play. */
  boxesPerMinute: { base: 49, perSeat: 47 },
  /** The next helping comes when this much of the last is left: a hunt for stray boxes is fun only once. */
  topUpPercent: 10,
  /** Ten seconds of standing still is no fun, so Frozen holds rivals for less time than Shmolluxes. */
  iceTicks: seconds(3),
  newsLength: 5,
} as const;

/** Ends a maze that has no clock. */
export const LONGEST_MATCH_TICKS = seconds(30 * 60);
