// What a game gives to earn. Nothing here is part of its rules, so it never changes a replay or a rules id.
import { hasHandicaps } from '../engine/handicap.ts';
import type { GameTypes, Result, SeatResult, Setup } from '../engine/rules.ts';
import { UnrankedBy } from '../engine/run-ranking.ts';
import { type Course, courseOf, type Find } from './medals.ts';

/** One seat's part in a match that has ended. */
export interface Performance<T extends GameTypes = GameTypes> extends SeatResult {
  setup: Setup<T['level']>;
  result: Result;
  /** The seat's own, at the end. */
  view: T['view'];
  /** What the game's `deedOf` has named of the seat's doings, oldest first. */
  deeds: readonly string[];
}

/** What a seat achieved on a course. Null is a finish with help, such as a bot's, which earns bronze and no more. */
export type Mark = { value: number | null };

export interface Feat {
  /** It is stored with each award, so it never changes. */
  id: string;
  title: string;
  /** One sentence that says what to do. */
  task: string;
}

export interface FeatRule<T extends GameTypes = GameTypes> extends Feat {
  isDone(performance: Performance<T>): boolean;
}

export interface Trophies<T extends GameTypes = GameTypes> {
  courses: Course[];
  /** Null if the performance counts for no medal, as when the level was not finished. */
  markOf(performance: Performance<T>, course: Course): Mark | null;
  feats: FeatRule<T>[];
  /** The kinds of thing that its levels hide, by what players call them, such as `secrets`. */
  finds?: { kind: string; count(performance: Performance<T>): Omit<Find, 'kind'> }[];
  /** Whether the match is one that earns nothing at all, as when a cheat was on. */
  isSpoiled?(setup: Setup<T['level']>, result: Result): boolean;
  /** Names an event that a feat asks about, and whose it is. */
  deedOf?(event: T['event']): { seat: number; deed: string } | null;
}

/** What one seat has earned in a match. */
export interface Claim {
  mark: (Mark & { courseId: string }) | null;
  featIds: string[];
  /** They are kept only with a mark. */
  finds?: Find[];
}

/** Follows one match, and says at its end what each seat has earned if the level is a built-in one. */
export function createJudge(trophies: Trophies, setup: Setup) {
  const deeds = new Map<number, string[]>();
  const course = courseOf(trophies.courses, setup);
  const unrankedBy = setup.carry?.unrankedBy;
  const isHelped = hasHandicaps(setup) || unrankedBy === UnrankedBy.Handicap;

  function markOf(performance: Performance): Claim['mark'] {
    const mark = course && trophies.markOf(performance, course);
    if (!course || !mark) return null;
    if (!isHelped) return { ...mark, courseId: course.id };
    return performance.result.finished ? { value: null, courseId: course.id } : null;
  }

  return {
    hear(event: GameTypes['event']): void {
      const done = trophies.deedOf?.(event);
      if (!done) return;
      if (!deeds.has(done.seat)) deeds.set(done.seat, []);
      deeds.get(done.seat)?.push(done.deed);
    },

    claimOf(result: Result, seat: number, view: unknown): Claim {
      const own = result.seats[seat];
      const isSpoiled = (unrankedBy && unrankedBy !== UnrankedBy.Handicap) || trophies.isSpoiled?.(setup, result);
      if (!own || isSpoiled) return { mark: null, featIds: [] };
      const performance = { ...own, setup, result, view, deeds: deeds.get(seat) ?? [] };
      const featIds = trophies.feats.filter((feat) => feat.isDone(performance)).map(({ id }) => id);
      const counts = (trophies.finds ?? []).map(({ kind, count }) => ({ kind, ...count(performance) }));
      return { mark: markOf(performance), featIds, finds: counts.filter(({ of }) => of > 0) };
    },
  };
}

export type Judge = ReturnType<typeof createJudge>;
