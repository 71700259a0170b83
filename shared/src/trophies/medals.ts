import type { Board, Selection } from '../engine/game.ts';

/** By tier. Tier 0 is no medal. */
export const MEDAL_NAMES = ['No medal', 'Bronze', 'Silver', 'Gold', 'Ace'] as const;
export const BRONZE = 1;
export const SILVER = 2;
export const GOLD = 3;
export const ACE = 4;

/** What it takes to earn each medal, from bronze up. */
export type Figures = [bronze: number, silver: number, gold: number, ace: number];

/** Something that has medals: a level, or a mode whose levels are random. */
export interface Course extends Pick<Board, 'game' | 'level' | 'title' | 'best' | 'unit'> {
  /** It is stored with each award, so it never changes. */
  id: string;
  /** The first is the one to play for its medals. */
  modes: string[];
  figures: Figures;
  /** The boards that rank what the figures measure, by their ids without the season. */
  boards: string[];
  hasGhost: boolean;
  /** What a player should know of how the figures are judged. */
  terms?: string;
}

/** How many of one kind of hidden thing a finish found in its level. */
export interface Find {
  /** One of its game's `finds`. */
  kind: string;
  found: number;
  of: number;
}

/** A course, and how one player stands on it. */
export interface CourseStanding extends Course {
  earned: number;
  /** Their best. Null until they have one that could earn any medal. */
  value: number | null;
  /** The most of each kind that they have found in one finish. */
  finds?: Find[];
}

export function courseIdOf({ game, mode, levelId }: Omit<Selection, 'options'>): string {
  return `${game}.${mode}.${levelId}`;
}

export function defineCourse(course: Omit<Course, 'id'>): Course {
  return { id: courseIdOf({ game: course.game, mode: course.modes[0] ?? '', levelId: course.level }), ...course };
}

export function courseOf<Found extends Course>(
  courses: readonly Found[],
  { game, mode, levelId }: Omit<Selection, 'options'>,
): Found | undefined {
  return courses.find((course) => course.game === game && course.level === levelId && course.modes.includes(mode));
}

/** The best medal that a value earns. To equal a figure is enough. */
export function tierOf({ best, figures }: Pick<Course, 'best' | 'figures'>, value: number): number {
  return figures.filter((figure) => (best === 'lowest' ? value <= figure : value >= figure)).length;
}

/** How much of the way to their next medal a player's best is, from 0 to 1. */
function nearnessOf({ best, figures, earned, value }: CourseStanding): number {
  const figure = figures[earned];
  if (figure === undefined || value === null) return 0;
  return best === 'lowest' ? figure / value : value / figure;
}

/** Of the courses that a player has played, the one whose next medal they have missed by least. */
export function nearestMedal(courses: readonly CourseStanding[]): CourseStanding | undefined {
  const open = courses.filter(({ earned, value }) => earned < ACE && (earned > 0 || value !== null));
  return open.sort((a, b) => nearnessOf(b) - nearnessOf(a))[0];
}

/** In percent of the best known run: how long a time may be, and how small a score. */
const SLACK = { lowest: [500, 200, 135], highest: [20, 50, 80] } as const;
const ROUNDED_TO = { lowest: 1000, highest: 10 } as const;

/** Figures for a level whose best known run is its ace. The others are rounded in the player's favour. */
export function figuresBelow(ace: number, best: Course['best']): Figures {
  const step = ROUNDED_TO[best];
  const round = best === 'lowest' ? Math.ceil : Math.floor;
  const [bronze = ace, silver = ace, gold = ace] = SLACK[best].map((percent) => {
    const figure = round((ace * percent) / 100 / step) * step;
    return best === 'lowest' ? Math.max(figure, ace) : Math.min(figure, ace);
  });
  return [bronze, silver, gold, ace];
}
