import { formatPlace } from '#shared/format.ts';
import { MODE_TITLES, standardLevel } from '#shared/games/minefield/levels.ts';
import type { Minefield, SweeperView, View } from '#shared/games/minefield/types.ts';
import { teamOf } from '#shared/games/minefield/view.ts';
import type { Frame, MatchHost, Occupant } from '../../contract.ts';
import { TABLE_TITLES, tableOf } from '../personal-tables.ts';
import { nameOfCell, nameOfFace } from '../words.ts';
import type { Gallery } from './gallery-model.ts';
import { type Lane, secondsUntil, sidesOf, stateOf, timeOf } from './lane-model.ts';
import type { Marker } from './marker-model.ts';
import type { Placement } from './placement.ts';
import type { Mood } from './Smiley.tsx';

/** The clock warns of the time limit for this long before it. */
const WARNING_SECONDS = 60;
const MISFLAG_SHOWN_MS = 3000;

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
  markers: Marker[];
  /** It takes the place of a board that has been cleared. */
  gallery: Gallery | null;
  canPoint: boolean;
  /** The cell under the keyboard's cursor, in words. */
  spoken: string;
  /** The personal table that the menu opens at. */
  table: string;
  seat: number;
  occupants: readonly Occupant[];
  isOwnSeat: boolean;
  canRestart: boolean;
  /** A daily try is being played, which leaving would spend. */
  isTryAtStake: boolean;
}

interface Extras extends Pick<HudModel, 'placement' | 'lanes' | 'markers' | 'gallery'> {
  faces: readonly number[] | null;
  minesLeft: number | null;
  speed: string | null;
  cursor: number | null;
  isPressing: boolean;
  /** A tap has ringed a cell, and waits for another. */
  isAiming: boolean;
  personalPlace: number | null;
  host: MatchHost;
}

/** A daily has one try, and a party's next round is its host's to start. */
export function canRestart({ kind }: MatchHost, { variant }: View): boolean {
  return kind === 'practice' || (kind === 'solo' && !variant.isSealed);
}

/** One seat for each copy of the board that is in the race. */
function contendersOf(frame: Frame<Minefield>): SweeperView[] {
  return sidesOf(frame).flatMap(([first = 0]) => frame.view.sweepers[first] ?? []);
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
    title: `${TABLE_TITLES[tableOf(view)] ?? MODE_TITLES[view.mode]} · ${levelName}`,
    message: sweeper ? messageOf(frame, sweeper, extras) : null,
    mood: view.endedAt !== null && state === 'playing' ? moodAtEnd : moods[state],
    minesLeft,
    curtain: sweeper
      ? 'Boards stay hidden while they can still be played.'
      : `${frame.occupants[seat]?.name ?? 'This player'} has yet to join.`,
    clock: isStopped ? (timeMs / 1000).toFixed(3) : String(Math.floor(timeMs / 1000)).padStart(3, '0'),
    speed: extras.speed,
    lanes: extras.lanes,
    markers: extras.markers,
    gallery: extras.gallery,
    canPoint: isOwnSeat && teamOf(view, seat).length > 1,
    spoken: faces && cursor !== null ? `${nameOfFace(faces[cursor])}, ${nameOfCell(view, cursor)}` : '',
    table: view.variant.hasTeams ? 'race' : tableOf(view),
    seat,
    occupants: frame.occupants,
    isOwnSeat,
    canRestart: canRestart(host, view),
    isTryAtStake: view.variant.isSealed && isOwnSeat && !isStopped,
  };
}

/** Under sudden death, whoever outlasts every rival wins, whether or not they go on to clear the board. */
function isLastStanding(sweepers: readonly SweeperView[], own: SweeperView): boolean {
  const rivals = sweepers.filter((sweeper) => sweeper !== own);
  const isBeaten = ({ status, isPresent }: SweeperView) => status === 'out' || (status === 'playing' && !isPresent);
  return own.isPresent && rivals.some(({ status }) => status === 'out') && rivals.every(isBeaten);
}

/** Explains a mine that has just gone off and frozen nobody. */
function misflagOf({ view, seat, now, occupants, isOwnSeat, locals }: Frame<Minefield>): Message | null {
  const isRecent = (at: number | null = null) => at !== null && now - at < MISFLAG_SHOWN_MS;
  const culprit = teamOf(view, seat).find((mate) => isRecent(view.sweepers[mate]?.part?.misflaggedAt));
  if (culprit === undefined) return null;
  const isYours = isOwnSeat && culprit === seat && locals.length === 1;
  return { text: isYours ? 'Your flag was wrong' : `Wrong flag: ${occupants[culprit]?.name}`, tone: 'bad' };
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
      // Friends at this screen may be playing on, and the lanes say who is frozen.
      if (frame.locals.some((player) => player.seat !== frame.seat)) break;
      return { text: `Frozen for ${secondsUntil(sweeper.frozenUntil, now)} s`, tone: 'ice' };
  }
  if (isLastStanding(contendersOf(frame), sweeper)) return { text: `Last one standing${waiting}`, tone: 'good' };
  if (isOver) return { text: 'Time is up', tone: 'bad' };
  const misflag = misflagOf(frame);
  if (misflag) return misflag;
  if (extras.isAiming && !view.isLastCall) return { text: 'Tap again to open', tone: 'plain' };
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
