import { type Board, defineBoard, type Run } from '../../engine/game.ts';
import type { Result, Setup } from '../../engine/rules.ts';
import {
  CAMPAIGN_MODE,
  episodeOf,
  episodeStanding,
  isStandardStart,
  levelStanding,
  nextInEpisode,
  SEASON,
  type Standing,
} from './campaign.ts';
import type { Level } from './level/format.ts';
import { EPISODES, LEVELS } from './levels/catalogue.ts';
import { DIFFICULTIES, NORMAL_DIFFICULTY } from './tables/difficulties.ts';

export const COOP_MODE = 'coop';

/** By size. The last is every team of five or more. */
const TEAMS = ['Solo', 'Duo', 'Trio', 'Squad', 'Crowd'];
const MEASURES = [
  { id: 'score', best: 'highest', unit: 'count' },
  { id: 'time', best: 'lowest', unit: 'milliseconds' },
] as const;

/** A level, or a whole episode. */
interface Course {
  mode: string;
  id: string;
  name: string;
  firstLevel: string | undefined;
}

function boardsAt({ mode, id, name, firstLevel }: Course, difficultyIndex: number, teamSize: number): Board[] {
  const difficulty = DIFFICULTIES[difficultyIndex];
  const teamName = TEAMS[Math.min(teamSize, TEAMS.length) - 1];
  if (!difficulty || !teamName) return [];
  const team = teamName.toLowerCase();
  const facets = { difficulty: difficulty.name, team: teamName };
  const start = { levelId: firstLevel, options: { difficulty: difficultyIndex } };
  return MEASURES.map(({ id: measure, best, unit }) => {
    const title = `${name}: ${measure}, ${difficulty.name}, ${team}`;
    const variant = `${measure}-${difficulty.id}-${team}`;
    return defineBoard({
      game: 'worminator',
      mode,
      level: id,
      variant,
      season: SEASON,
      title,
      best,
      unit,
      facets,
      start,
    });
  });
}

const COURSES: Course[] = [
  ...LEVELS.map(({ id, name }) => ({ mode: COOP_MODE, id, name, firstLevel: id })),
  ...EPISODES.map(({ id, title, levels }) => ({ mode: CAMPAIGN_MODE, id, name: title, firstLevel: levels[0]?.id })),
];

/** Normal comes first, as a level's first board is the one that menus open. */
const DIFFICULTY_ORDER = [...new Set([NORMAL_DIFFICULTY, ...DIFFICULTIES.keys()])];

export const BOARDS: Board[] = COURSES.flatMap((course) =>
  DIFFICULTY_ORDER.flatMap((difficulty) => TEAMS.flatMap((_, others) => boardsAt(course, difficulty, others + 1))),
);

function runsOn(courseId: string | undefined, standing: Standing | null, seats: number[]): Run[] {
  const course = COURSES.find(({ id }) => id === courseId);
  if (!course || !standing) return [];
  return boardsAt(course, standing.easiestDifficulty, standing.teamSize).map(({ id, best }) => ({
    boardId: id,
    seats,
    value: best === 'highest' ? standing.score : standing.time,
  }));
}

/** A level is ranked from a standard start, in either mode. An episode is ranked as its last level ends. */
export function runs(setup: Setup<Level>, result: Result): Run[] {
  const seats = result.seats.map((_, seat) => seat);
  const endsEpisode = nextInEpisode(setup, result) === undefined;
  return [
    ...runsOn(setup.levelId, isStandardStart(setup) ? levelStanding(result) : null, seats),
    ...runsOn(episodeOf(setup.levelId)?.id, endsEpisode ? episodeStanding(setup, result) : null, seats),
  ];
}
