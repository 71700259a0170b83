import { placesOf } from '../../../engine/places.ts';
import { copyPlain } from '../../../engine/plain.ts';
import type { ActionRules, World } from '../../../engine/rules.ts';
import { mark } from './marking.ts';
import type { Puzzler, Rush, RushView } from './types.ts';

export const RUSH_MS = 90_000;
/** Even a match with no bell must end. */
const UNTIMED_MS = 3_600_000;
/** So many puzzles are sent before their turn, so that the next one shows with no round trip. */
export const PUZZLES_AHEAD = 2;

function createPuzzler(isPresent: boolean, handicap = 0): Puzzler {
  return {
    standing: {
      isPresent,
      handicap,
      index: 0,
      points: 0,
      solved: 0,
      mistakes: 0,
      streak: 0,
      bestStreak: 0,
      frozenUntil: 0,
    },
    marks: { marked: [], mistake: null },
  };
}

const bellOf = ({ stage }: World<Rush>) => (stage.isTimed ? RUSH_MS : UNTIMED_MS);

function haveAllRunOut({ stage, state }: World<Rush>): boolean {
  const present = state.puzzlers.filter(({ standing }) => standing.isPresent);
  return present.length > 0 && present.every(({ standing }) => standing.index >= stage.puzzles.length);
}

function ownPartOf({ stage }: World<Rush>, { standing: { index }, marks }: Puzzler): RushView['own'] {
  const first = Math.max(0, index - 1);
  const near = stage.puzzles.slice(first, index + 1 + PUZZLES_AHEAD);
  return { marks: copyPlain(marks), puzzles: Object.fromEntries(near.map((puzzle, step) => [first + step, puzzle])) };
}

export const rushRules: ActionRules<Rush> = {
  clock: 'milliseconds',
  load: ({ level, levelId, seats }) => ({ ...level, levelId, handicaps: seats.map(({ handicap = 0 }) => handicap) }),
  create: ({ handicaps }) => ({
    puzzlers: handicaps.map((handicap) => createPuzzler(true, handicap)),
    endedAt: null,
  }),

  apply(world, seat, input) {
    const { stage, state, now } = world;
    if (state.endedAt !== null) return;
    while (input.kind === 'join' && state.puzzlers.length <= seat) state.puzzlers.push(createPuzzler(false));
    const puzzler = state.puzzlers[seat];
    if (puzzler && input.kind === 'action') mark(puzzler, stage, input, now);
    else if (puzzler && input.kind !== 'timeOut') puzzler.standing.isPresent = input.kind === 'join';
    if (input.kind === 'timeOut' || haveAllRunOut(world)) state.endedAt = now;
  },

  deadline: (world) => world.state.endedAt ?? bellOf(world),

  view(world, seat) {
    const { stage, state } = world;
    const own = seat === null ? undefined : state.puzzlers[seat];
    return {
      levelId: stage.levelId,
      isTimed: stage.isTimed,
      puzzleCount: stage.puzzles.length,
      seat,
      deadline: bellOf(world),
      endedAt: state.endedAt,
      standings: state.puzzlers.map(({ standing }) => ({ ...standing })),
      own: own ? ownPartOf(world, own) : null,
    };
  },

  result(world) {
    const { stage, state } = world;
    if (state.endedAt === null) return null;
    const standings = state.puzzlers.map(({ standing }) => standing);
    const places = placesOf(standings.map(({ points }) => points));
    return {
      finished: (stage.isTimed && state.endedAt >= RUSH_MS) || haveAllRunOut(world),
      seats: standings.map(({ points, solved, bestStreak, mistakes }, seat) => ({
        score: points,
        place: places[seat] as number,
        stats: { ...(stage.isTimed && { points, bestStreak }), solved, mistakes },
      })),
    };
  },

  predict({ seat, standings, own, isTimed, endedAt, deadline }, action, now) {
    const standing = seat === null ? undefined : standings[seat];
    if (!standing || !own || endedAt !== null || now >= deadline) return;
    mark({ standing, marks: own.marks }, { puzzles: own.puzzles, isTimed }, action, now);
  },
};
