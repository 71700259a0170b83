// A level has many boards: one for each mode, measure, difficulty and size of team. Menus show it once, and open one.
import type { BoardInfo, BoardList, GameInfo } from '#shared/protocol/api.ts';
import type { Course } from '#shared/trophies/medals.ts';

export type ListedBoard = BoardList['boards'][number];
type Facets = NonNullable<ListedBoard['facets']>;

/** The boards of one level, or of one run through several. */
export interface LevelBoards {
  name: string;
  heading: string;
  /** For a run through several levels, the first. */
  level: GameInfo['levels'][number] | undefined;
  boards: ListedBoard[];
}

/** A whole run may be filed under its last level, and is still a thing apart. */
export function areOfOneLevel(one: ListedBoard, other: ListedBoard): boolean {
  return one.level === other.level && one.firstLevel === other.firstLevel;
}

const isRun = ({ boards }: LevelBoards) => boards.some(({ firstLevel }) => firstLevel);

/** In the order of the boards, with the whole runs last. */
export function groupByLevel(game: GameInfo, boards: readonly ListedBoard[]): LevelBoards[] {
  const groups: LevelBoards[] = [];
  for (const board of boards) {
    const group = groups.find(({ boards: [first] }) => first && areOfOneLevel(first, board));
    if (group) {
      group.boards.push(board);
      continue;
    }
    const level = game.levels.find(({ id }) => id === (board.firstLevel ?? board.level));
    // After its last colon, a title tells a run's boards apart.
    const ofRun = { name: board.title.replace(/: [^:]*$/, ''), heading: 'From start to finish' };
    const labels = level && !board.firstLevel ? { name: level.name, heading: level.group ?? '' } : ofRun;
    groups.push({ ...labels, level, boards: [board] });
  }
  return groups.sort((one, other) => Number(isRun(one)) - Number(isRun(other)));
}

function hasFacets(board: ListedBoard, wanted: Facets = {}): boolean {
  return Object.entries(board.facets ?? {}).every(([name, value]) => (wanted[name] ?? value) === value);
}

/** The course whose medals measure what a board ranks. */
export function courseOfBoard<Found extends Course>(courses: readonly Found[], { id }: BoardInfo): Found | undefined {
  const family = id.replace(/\.s\d+$/, '');
  return courses.find(({ boards }) => boards.includes(family));
}

export interface Habits {
  /** Those that the address names. */
  asked: Facets;
  /** Board ids, the latest first. */
  played: readonly string[];
  /** Those of the board that was played last in this game. */
  usual: Facets | undefined;
  /** The game's mode for playing alone. */
  mode: string | undefined;
  courses: readonly Course[];
}

/** The board that a level opens on: the one that the player plays, or else the one that they are likeliest to. */
export function boardToOpen(boards: readonly ListedBoard[], habits: Habits): ListedBoard | undefined {
  const preferences: ((board: ListedBoard) => unknown)[] = [
    (board) => hasFacets(board, habits.asked),
    ({ id }) => habits.played.includes(id),
    (board) => hasFacets(board, habits.usual),
    ({ leader, isDaily }) => leader && !isDaily,
    ({ mode }) => mode === habits.mode,
    (board) => courseOfBoard(habits.courses, board),
  ];
  let left = boards.toSorted((one, other) => habits.played.indexOf(one.id) - habits.played.indexOf(other.id));
  for (const isPreferred of preferences) if (left.some(isPreferred)) left = left.filter(isPreferred);
  return left[0];
}
