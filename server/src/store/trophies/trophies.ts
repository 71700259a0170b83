import type { Game } from '#shared/engine/game.ts';
import type { Course, CourseStanding } from '#shared/trophies/medals.ts';
import type { Database } from '../database/database.ts';
import { type BestAward, bestAwardsOf, COURSES, findPublishedCourse } from './awards.ts';

export function createTrophies({ lookUp }: Database, games: readonly Game[]) {
  const isSecret = ({ game, level }: Course) =>
    games.find(({ id }) => id === game)?.levels.some(({ id, isSecret }) => isSecret && id === level);
  const secrets = new Set(COURSES.filter(isSecret));

  function standingOn(course: Course, best: BestAward | undefined): CourseStanding {
    return { ...course, earned: best?.tier ?? 0, value: best?.value ?? null };
  }

  return {
    /** A secret level is there only once the player has finished it, or if it is the one that is asked about. */
    async courses(playerId: string | undefined, levelId = ''): Promise<CourseStanding[]> {
      const published = await findPublishedCourse(lookUp, games, levelId);
      const courses = published ? [...COURSES, published] : COURSES;
      const keys = courses.map(({ id }) => id);
      const bests = playerId ? await bestAwardsOf(lookUp, playerId, keys) : undefined;
      return courses
        .filter((course) => !secrets.has(course) || course.level === levelId || bests?.has(course.id))
        .map((course) => standingOn(course, bests?.get(course.id)));
    },
  };
}
