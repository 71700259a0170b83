import { standardLevel } from '#shared/games/minefield/levels.ts';
import type { Minefield, SweeperView, View } from '#shared/games/minefield/types.ts';
import { formatPlace, formatValue } from '../../../ui/format.ts';
import type { Frame, MatchHost, Occupant } from '../../contract.ts';
import { TABLE_TITLES, tableOf } from '../personal-tables.ts';
import { nameOfCell, nameOfFace } from '../words.ts';
import type { Placement } from './placement.ts';
import type { Mood } from './Smiley.tsx';

/** The clock warns of the time limit for this long before it. */
const WARNING_SECONDS = 60;

export interface Lane {
  seat: number;
  name: string;
  /** Null for a ghost. */
  badge: number | null;
  isShown: boolean;
  percent: number;
  state: 'playing' | 'frozen' | 'cleared' | 'out' | 'away';
  /** Their time, their freeze or their share. */
  figure: string;
}

interface Message {
  text: string;
  tone: 'plain' | 'good' | 'bad' | 'urgent' | 'ice';
}

export interface HudModel {
  placement: Placement;
  title: string;
  message: Message | null;
  mood: Mood;
  /** Null for a watcher, who may not see the board. */
  minesLeft: number | null;
  /** Why there is no board to see, for when there is none. */
  curtain: string;
  clock: string;
  /** In 3BV a second. Null if it is not to be shown. */
  speed: string | null;
  lanes: Lane[];
  /** The cell under the keyboard's cursor, in words. */
  spoken: string;
  /** Which of the personal tables this round counts for. */
  table: string;
  seat: number;
  occupants: readonly Occupant[];
  isOwnSeat: boolean;
  canRestart: boolean;
  /** A daily try is being played, which leaving would spend. */
  isTryAtStake: boolean;
}

interface Extras {
  placement: Placement;
  faces: readonly number[] | null;
  minesLeft: number | null;
  speed: string | null;
  cursor: number | null;
  isPressing: boolean;
  personalPlace: number | null;
  host: MatchHost;
}

/** A daily has one try, and a party's next round is its host's to start. */
export function canRestart({ kind }: MatchHost, { variant }: View): boolean {
  return kind === 'practice' || (kind === 'solo' && !variant.isSealed);
}

export function timeOf(view: View, sweeper: SweeperView | undefined, now: number): number {
  return view.startedAt === null ? 0 : Math.max(0, (sweeper?.endedAt ?? view.endedAt ?? now) - view.startedAt);
}

/** A bot leaves a race only to make way for a person, and then has no place in it. */
export function hasMadeWay(occupant: Occupant | undefined, { isPresent }: { isPresent: boolean }): boolean {
  return occupant?.isBot === true && !isPresent;
}

/** Those who are in the race, and whoever is being followed. */
function contendersOf({ view, occupants, seat: shownSeat }: Frame<Minefield>): SweeperView[] {
  return view.sweepers.filter((sweeper, seat) => seat === shownSeat || !hasMadeWay(occupants[seat], sweeper));
}

export function laneCountOf(frame: Frame<Minefield>): number {
  const { view, ghost, seat } = frame;
  const count = contendersOf(frame).length + Number(ghost !== null);
  return count > 1 || !view.sweepers[seat]?.rows ? count : 0;
}

export function modelOf(frame: Frame<Minefield>, extras: Extras): HudModel {
  const { view, seat, now, isOwnSeat } = frame;
  const { placement, faces, minesLeft, cursor, isPressing, host } = extras;
  const sweeper = view.sweepers[seat];
  const timeMs = timeOf(view, sweeper, now);
  const isStopped = view.endedAt !== null || sweeper?.status !== 'playing';
  const state = sweeper ? stateOf(view, sweeper, now) : 'away';
  const moods = {
    playing: isPressing ? 'tense' : 'calm',
    away: 'calm',
    frozen: 'frozen',
    cleared: 'cool',
    out: 'dead',
  } as const;
  const moodAtEnd = sweeper && isLastStanding(contendersOf(frame), sweeper) ? 'cool' : 'glum';
  const levelName = standardLevel(view.levelId)?.name ?? `${view.width} by ${view.height}`;
  return {
    placement,
    title: `${TABLE_TITLES[tableOf(view)]} · ${levelName}`,
    message: sweeper ? messageOf(frame, sweeper, extras) : null,
    mood: view.endedAt !== null && state === 'playing' ? moodAtEnd : moods[state],
    minesLeft,
    curtain: sweeper
      ? 'Boards stay hidden while they can still be played.'
      : `${frame.occupants[seat]?.name ?? 'This player'} has yet to join.`,
    clock: isStopped ? (timeMs / 1000).toFixed(3) : String(Math.floor(timeMs / 1000)).padStart(3, '0'),
    speed: extras.speed,
    lanes: laneCountOf(frame) > 0 ? lanesOf(frame) : [],
    spoken: faces && cursor !== null ? `${nameOfFace(faces[cursor])}, ${nameOfCell(view, cursor)}` : '',
    table: tableOf(view),
    seat,
    occupants: frame.occupants,
    isOwnSeat,
    canRestart: canRestart(host, view),
    isTryAtStake: view.variant.isSealed && isOwnSeat && !isStopped,
  };
}

export const secondsUntil = (time: number, now: number) => Math.max(0, Math.ceil((time - now) / 1000));

function stateOf(view: View, { status, isPresent, frozenUntil }: SweeperView, now: number): Lane['state'] {
  if (status !== 'playing') return status;
  if (!isPresent) return 'away';
  return view.endedAt === null && now < frozenUntil ? 'frozen' : 'playing';
}

/** Under sudden death, whoever outlasts every rival wins, whether or not they go on to clear the board. */
function isLastStanding(sweepers: readonly SweeperView[], own: SweeperView): boolean {
  const rivals = sweepers.filter((sweeper) => sweeper !== own);
  const isBeaten = ({ status, isPresent }: SweeperView) => status === 'out' || (status === 'playing' && !isPresent);
  return own.isPresent && rivals.some(({ status }) => status === 'out') && rivals.every(isBeaten);
}

function lanesOf(frame: Frame<Minefield>): Lane[] {
  const { view, seat: shownSeat, now, occupants, ghost } = frame;
  const progressOf = (of: View, sweeper: SweeperView) => {
    const state = stateOf(of, sweeper, now);
    let figure = `${sweeper.percent}%`;
    if (state === 'cleared') figure = formatValue(timeOf(of, sweeper, now), 'milliseconds');
    if (state === 'frozen') figure = `${secondsUntil(sweeper.frozenUntil, now)} s`;
    return { percent: sweeper.percent, state, figure };
  };
  const lanes = contendersOf(frame).map((sweeper): Lane => {
    const seat = view.sweepers.indexOf(sweeper);
    const { name = 'Empty seat', badge = seat } = occupants[seat] ?? {};
    return { seat, name, badge, isShown: seat === shownSeat, ...progressOf(view, sweeper) };
  });
  const haunting = ghost?.view.sweepers[ghost.seat];
  if (ghost && haunting)
    lanes.push({ seat: -1, name: ghost.name, badge: null, isShown: false, ...progressOf(ghost.view, haunting) });
  return lanes;
}

function messageOf(frame: Frame<Minefield>, sweeper: SweeperView, extras: Extras): Message | null {
  const { view, now, isOwnSeat } = frame;
  const secondsLeft = secondsUntil(view.deadline, now);
  const isOver = view.endedAt !== null;
  const waiting = view.isLastCall && !isOver ? ` · ${secondsLeft} s to go` : '';
  switch (stateOf(view, sweeper, now)) {
    case 'cleared':
      return { text: praise(contendersOf(frame), sweeper, extras.personalPlace) + waiting, tone: 'good' };
    case 'out':
      return { text: `Hit a mine${waiting}`, tone: 'bad' };
    case 'frozen':
      return { text: `Frozen for ${secondsUntil(sweeper.frozenUntil, now)} s`, tone: 'ice' };
  }
  if (isLastStanding(contendersOf(frame), sweeper)) return { text: `Last one standing${waiting}`, tone: 'good' };
  if (isOver) return { text: 'Time is up', tone: 'bad' };
  if (view.isLastCall) return { text: `Last call: ${secondsLeft} s`, tone: 'urgent' };
  if (secondsLeft <= WARNING_SECONDS) return { text: `${secondsLeft} s left`, tone: 'urgent' };
  if (view.startedAt !== null || !isOwnSeat) return null;
  return { text: view.start === null ? 'Open any cell' : 'Open the marked cell', tone: 'plain' };
}

function praise(sweepers: readonly SweeperView[], { endedAt }: SweeperView, personalPlace: number | null): string {
  const ahead = sweepers.filter((rival) => rival.status === 'cleared' && (rival.endedAt ?? 0) < (endedAt ?? 0));
  if (sweepers.length > 1) return `Cleared ${formatPlace(ahead.length + 1)}`;
  if (personalPlace === null) return 'Cleared';
  return personalPlace === 1 ? 'Your best time' : `Your ${formatPlace(personalPlace)} best`;
}
