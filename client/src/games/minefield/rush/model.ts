import { formatClock, formatPlace, formatValue } from '#shared/format.ts';
import { multiplierOf, STREAK_STEPS } from '#shared/games/minefield/rush/marking.ts';
import { sizeOf, solve } from '#shared/games/minefield/rush/puzzle.ts';
import type { Rush, RushView, Standing } from '#shared/games/minefield/rush/types.ts';
import type { Frame, MatchHost, Occupant } from '../../contract.ts';
import { Tile } from '../art/tiles.ts';
import { LESSON, LESSON_LEVEL } from '../coach/lesson.ts';
import { describeStep, PATTERN_WORDS, TRUTH_WORDS } from '../coach/patterns.ts';
import { hasMadeWay, type Lane, secondsUntil } from '../hud/lane-model.ts';
import { type Arrangement, inCss } from '../hud/placement.ts';
import type { Rect, Viewport } from '../scene/viewport.ts';
import { nameOfCell, nameOfFace } from '../words.ts';
import { TICKING_SECONDS } from './feedback.ts';
import type { Ring } from './picture.ts';
import type { Showing } from './showing.ts';
import { stageIn } from './stage.ts';

/** The lanes are this many points long, until somebody has more. */
const SHORTEST_TRACK = 400;

interface Caption {
  title: string;
  /** `{flag}` and `{open}` stand for how that is done on the player's device. */
  text: string;
}

/** The puzzle that shows. */
export interface PuzzleModel extends Pick<Showing, 'phase' | 'index' | 'marksMade' | 'marksNeeded' | 'minesLeft'> {
  /** In CSS pixels, as are the rest. */
  place: Rect;
  cellSize: number;
  columns: number;
  rings: Ring[];
  caption: Caption;
}

export interface RushHudModel {
  isRush: true;
  shape: Arrangement['shape'];
  stage: Rect;
  title: string;
  message: { text: string; tone: 'plain' | 'good' | 'bad' | 'urgent' } | null;
  /** Null for a watcher. */
  puzzle: PuzzleModel | null;
  /** Null with no bell. `share` is how far the streak has come towards the next multiplier, from 0 to 1. */
  score: { clock: string; points: number; multiplier: number; share: number } | null;
  lanes: Lane[];
  /** The cell under the keyboard's cursor, in words. */
  spoken: string;
  seat: number;
  occupants: readonly Occupant[];
  /** With no bell: a proof has shown for long enough to be put away. */
  canRetry: boolean;
  canRestart: boolean;
}

interface Extras {
  showing: Showing | null;
  arrangement: Arrangement;
  viewport: Viewport;
  pixelRatio: number;
  cursor: number | null;
  host: MatchHost;
}

function contendersOf({ view, occupants, seat: shownSeat }: Frame<Rush>): Standing[] {
  return view.standings.filter((standing, seat) => seat === shownSeat || !hasMadeWay(occupants[seat], standing));
}

export function laneCountOf(frame: Frame<Rush>): number {
  const count = contendersOf(frame).length + Number(frame.ghost !== null);
  return count > 1 || !frame.view.own ? count : 0;
}

export function isLeading({ standings }: RushView, seat: number): boolean {
  const own = standings[seat]?.points ?? 0;
  return own > 0 && standings.every(({ points }) => points <= own);
}

export function modelOf(frame: Frame<Rush>, extras: Extras): RushHudModel {
  const { view, seat, now, occupants, isOwnSeat } = frame;
  const { showing, arrangement, viewport, pixelRatio, cursor, host } = extras;
  const { points = 0, streak = 0, frozenUntil = 0 } = view.standings[seat] ?? {};
  const clock = formatClock(secondsUntil(view.deadline, view.endedAt ?? now));
  const isLesson = view.levelId === LESSON_LEVEL;
  const ringed = isLesson && showing?.phase === 'open' ? LESSON[showing.index]?.ringed : undefined;
  return {
    isRush: true,
    shape: arrangement.shape,
    stage: inCss(stageIn(arrangement, pixelRatio).whole, pixelRatio),
    title: view.isTimed ? 'Rush' : isLesson ? 'Lesson' : 'Your misses',
    message: messageOf(frame, showing),
    puzzle: showing && {
      phase: showing.phase,
      index: showing.index,
      marksMade: showing.marksMade,
      marksNeeded: showing.marksNeeded,
      minesLeft: showing.minesLeft,
      place: inCss(viewport.window, pixelRatio),
      cellSize: viewport.cellSize / pixelRatio,
      columns: sizeOf(showing.puzzle).width,
      rings: ringed?.map((cell) => ({ cell, kind: 'clue' })) ?? showing.rings,
      caption: captionOf(view, showing),
    },
    score: view.isTimed ? { clock, points, multiplier: multiplierOf(streak), share: shareOfStep(streak) } : null,
    lanes: laneCountOf(frame) > 0 ? lanesOf(frame) : [],
    spoken: showing && cursor !== null ? spokenOf(showing, cursor) : '',
    seat,
    occupants,
    canRetry: isOwnSeat && !view.isTimed && showing?.phase === 'mistaken' && now >= frozenUntil,
    canRestart: host.kind === 'solo' || host.kind === 'practice',
  };
}

function shareOfStep(streak: number): number {
  const from = STREAK_STEPS.findLast((step) => step <= streak) ?? 0;
  const to = STREAK_STEPS.find((step) => step > streak);
  return to === undefined ? 1 : (streak - from) / (to - from);
}

function spokenOf({ puzzle, tiles }: Showing, cell: number): string {
  const own: Record<number, string> = { [Tile.Safe]: 'safe', [Tile.Blank]: 'open' };
  const tile = tiles[cell] ?? 0;
  return `${own[tile] ?? nameOfFace(tile)}, ${nameOfCell(sizeOf(puzzle), cell)}`;
}

function captionOf({ levelId, isTimed }: RushView, { phase, index, puzzle, correction }: Showing): Caption {
  if (correction) {
    const { truth, step } = correction;
    return {
      title: `Missed: ${PATTERN_WORDS[step.pattern].name}`,
      text: `${TRUTH_WORDS[truth]}. ${describeStep(step)}`,
    };
  }
  const page = levelId === LESSON_LEVEL && LESSON[index];
  if (page) return { title: page.title, text: page.text };
  if (!isTimed && phase === 'solved') {
    const { name, rule } = PATTERN_WORDS[solve(puzzle).pattern];
    return { title: name, text: rule };
  }
  const text = puzzle.minesLeft === null ? '{open} {flag}' : 'Here the count of mines that are left is a proof too.';
  return { title: 'Mark what is proved', text };
}

function messageOf(frame: Frame<Rush>, showing: Showing | null): RushHudModel['message'] {
  const { view, seat, now } = frame;
  const standing = view.standings[seat];
  if (!standing) return null;
  if (!view.isTimed) {
    if (showing?.phase === 'mistaken') return { text: 'Not quite', tone: 'bad' };
    if (showing?.phase === 'solved') return { text: 'Proved', tone: 'good' };
    return { text: `${standing.index + 1} of ${view.puzzleCount}`, tone: 'plain' };
  }
  if (view.endedAt !== null) {
    const contenders = contendersOf(frame);
    const place = 1 + contenders.filter(({ points }) => points > standing.points).length;
    return { text: contenders.length > 1 ? `Time! ${formatPlace(place)}` : 'Time!', tone: 'good' };
  }
  if (!showing) return null;
  if (showing.phase === 'mistaken')
    return { text: `Next in ${secondsUntil(standing.frozenUntil, now)} s`, tone: 'bad' };
  const secondsLeft = secondsUntil(view.deadline, now);
  if (secondsLeft <= TICKING_SECONDS) return { text: `${secondsLeft} s left`, tone: 'urgent' };
  return standing.streak > 1 ? { text: `${standing.streak} in a row`, tone: 'plain' } : null;
}

function lanesOf(frame: Frame<Rush>): Lane[] {
  const { view, seat: shownSeat, now, occupants, ghost } = frame;
  const haunting = ghost?.view.standings[ghost.seat];
  const contenders = contendersOf(frame);
  const track = Math.max(SHORTEST_TRACK, haunting?.points ?? 0, ...contenders.map(({ points }) => points));
  const progressOf = ({
    points,
    streak,
    isPresent,
    frozenUntil,
  }: Standing): Pick<Lane, 'percent' | 'state' | 'figure'> => {
    const multiplier = multiplierOf(streak);
    const isFrozen = view.endedAt === null && now < frozenUntil;
    return {
      percent: Math.round((100 * points) / track),
      state: isPresent ? (isFrozen ? 'frozen' : 'playing') : 'away',
      figure: `${multiplier > 1 ? `×${multiplier} ` : ''}${formatValue(points, 'count')}`,
    };
  };
  const lanes = contenders.map((standing): Lane => {
    const seat = view.standings.indexOf(standing);
    const { name = 'Empty seat', badge = seat } = occupants[seat] ?? {};
    return {
      key: `seat ${seat}`,
      kind: 'player',
      name,
      badges: [badge],
      isShown: seat === shownSeat,
      ...progressOf(standing),
    };
  });
  if (ghost && haunting)
    lanes.push({ key: 'ghost', kind: 'ghost', name: ghost.name, badges: [], isShown: false, ...progressOf(haunting) });
  return lanes;
}
