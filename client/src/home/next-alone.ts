import type { GameInfo } from '#shared/protocol/api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { type CourseStanding, courseOf, nearestMedal } from '#shared/trophies/medals.ts';
import type { PartyPlan } from '../api/new-party.ts';
import { cabinetOf } from '../games/registry.ts';

export interface NextAlone {
  /** `Quest: First Bite` */
  title: string;
  plan: PartyPlan;
}

/** What one press plays in a game: the player's furthest run, or else the level for them to begin with. */
export function nextAloneIn(game: GameInfo, progress: Progress | undefined): NextAlone {
  const { alone } = cabinetOf(game.id);
  const [run] = progress?.runs ?? [];
  const mode = game.modes.find(({ id }) => id === (run ?? alone)?.mode) ?? game.modes[0];
  const ladder = alone?.levels ?? mode?.levels.slice(0, 1) ?? [];
  const levelId = run?.levelId ?? ladder.find((id) => !progress?.cleared.includes(id)) ?? ladder.at(-1);
  const level = game.levels.find(({ id }) => id === levelId);
  return {
    title: [mode?.title, level?.name].filter(Boolean).join(': '),
    plan: { game: game.id, mode: mode?.id, levelId: level?.id, runId: run?.id, startsAtOnce: true },
  };
}

/** The game of the player's newest unfinished run, or else of the board that they played last, or else the first. */
export function gameToContinue(
  games: readonly GameInfo[],
  progress: Record<string, Progress>,
  playedBoards: readonly string[],
): GameInfo | undefined {
  const reachedAt = ({ id }: GameInfo) => progress[id]?.runs[0]?.reachedAt ?? '';
  const [newest] = games
    .filter(({ id }) => progress[id]?.runs.length)
    .sort((one, other) => reachedAt(other).localeCompare(reachedAt(one)));
  return newest ?? games.find(({ id }) => playedBoards[0]?.startsWith(`${id}.`)) ?? games[0];
}

/**
 * The player's nearest medal, but for a daily's, which Today offers. Until they have come near one, it is the first
 * that they lack in a game other than the one that they are in the middle of.
 */
export function medalToOffer(
  games: readonly GameInfo[],
  progress: Record<string, Progress>,
  courses: readonly CourseStanding[],
  continued: GameInfo,
): CourseStanding | undefined {
  const isDaily = ({ game, modes }: CourseStanding) =>
    games.find(({ id }) => id === game)?.modes.some(({ id, daily }) => daily && id === modes[0]);
  const untried = games
    .filter((game) => game !== continued)
    .map((game) => {
      const { mode = '', levelId = '' } = nextAloneIn(game, progress[game.id]).plan;
      return courseOf(courses, { game: game.id, mode, levelId });
    });
  return nearestMedal(courses.filter((course) => !isDaily(course))) ?? untried.find((course) => course?.earned === 0);
}
