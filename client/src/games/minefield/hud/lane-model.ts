// What the lanes beside the board say of everyone's progress.
import { teamName } from '#shared/engine/teams.ts';
import { formatGap, formatValue } from '#shared/format.ts';
import type { Minefield, SweeperView, View } from '#shared/games/minefield/types.ts';
import { bearerOf, teamOf } from '#shared/games/minefield/view.ts';
import type { Frame, Occupant } from '../../contract.ts';

export interface Lane {
  key: string;
  kind: 'player' | 'team' | 'ghost';
  name: string;
  /** A player has one, and a team has those of its players. */
  badges: number[];
  outfit?: string;
  isShown: boolean;
  percent: number;
  state: 'playing' | 'frozen' | 'cleared' | 'out' | 'away';
  /** Their time, their freeze or their share. A ghost's is the player's gap to it. */
  figure: string;
}

export const secondsUntil = (time: number, now: number) => Math.max(0, Math.ceil((time - now) / 1000));

export function timeOf(view: View, sweeper: SweeperView | undefined, now: number): number {
  return view.startedAt === null ? 0 : Math.max(0, (sweeper?.endedAt ?? view.endedAt ?? now) - view.startedAt);
}

export function stateOf(view: View, { status, isPresent, frozenUntil }: SweeperView, now: number): Lane['state'] {
  if (status !== 'playing') return status;
  if (!isPresent) return 'away';
  return view.endedAt === null && now < frozenUntil ? 'frozen' : 'playing';
}

/** A bot leaves a race only to make way for a person, and then has no place in it. */
export function hasMadeWay(occupant: Occupant | undefined, { isPresent }: { isPresent: boolean }): boolean {
  return occupant?.isBot === true && !isPresent;
}

/** The seats at each copy of the board: those who are in the race, and whoever is being followed. */
export function sidesOf({ view, occupants, seat: shownSeat }: Frame<Minefield>): number[][] {
  const seats = [...view.sweepers.entries()].flatMap(([seat, sweeper]) =>
    seat === shownSeat || !hasMadeWay(occupants[seat], sweeper) ? seat : [],
  );
  const sides = seats.map((seat) => teamOf(view, seat).filter((mate) => seats.includes(mate)));
  return sides.filter(([first], index) => first === seats[index]);
}

/** A lane for each copy of the board, and in a team one for each teammate. Someone who plays alone has none. */
export function lanesOf(frame: Frame<Minefield>): Lane[] {
  const { view, seat, now, ghost } = frame;
  const sides = sidesOf(frame);
  const lanes = sides.map((side) => sideLane(frame, side));
  const team = sides.find((side) => side.includes(seat)) ?? [];
  if (team.length > 1 && view.sweepers[seat]?.part) lanes.push(...team.map((mate) => teammateLane(frame, mate)));
  const haunting = ghost?.view.sweepers[ghost.seat];
  if (ghost && haunting) {
    const progress = progressOf(ghost.view, haunting, now);
    if (ghost.gapMs !== null && progress.state === 'playing') progress.figure = formatGap(ghost.gapMs, 0);
    lanes.push({ key: 'ghost', kind: 'ghost', name: ghost.name, badges: [], isShown: false, ...progress });
  }
  return lanes.length > 1 || !bearerOf(view, seat) ? lanes : [];
}

export function sideLane(frame: Frame<Minefield>, side: readonly number[]): Lane {
  const { view, now, occupants } = frame;
  const members = side.map((seat) => view.sweepers[seat] as SweeperView);
  const first = members[0] as SweeperView;
  if (first.team === undefined) return { ...playerOf(frame, side[0] ?? 0), ...progressOf(view, first, now) };

  // A team is held up only while nobody in it can move.
  const present = members.filter(({ isPresent }) => isPresent);
  const frozenUntil = Math.min(...present.map((member) => member.frozenUntil));
  return {
    key: `team ${first.team}`,
    kind: 'team',
    name: teamName(first.team),
    badges: side.map((seat) => occupants[seat]?.badge ?? seat),
    isShown: side.includes(frame.seat),
    ...progressOf(view, { ...first, isPresent: present.length > 0, frozenUntil }, now),
  };
}

/** Teammates' shares add up to their team's. */
function teammateLane(frame: Frame<Minefield>, seat: number): Lane {
  const { view, now } = frame;
  const solvedBy = (mate: number) => view.sweepers[mate]?.part?.solved ?? 0;
  const solved = teamOf(view, seat).reduce((sum, mate) => sum + solvedBy(mate), 0);
  const sweeper = view.sweepers[seat] as SweeperView;
  const percent = Math.round((sweeper.percent * solvedBy(seat)) / Math.max(1, solved));
  return { ...playerOf(frame, seat), ...progressOf(view, { ...sweeper, status: 'playing', percent }, now) };
}

function playerOf({ occupants, seat: shownSeat }: Frame<Minefield>, seat: number) {
  const { name = 'Empty seat', badge = seat, outfit } = occupants[seat] ?? {};
  return { key: `seat ${seat}`, kind: 'player' as const, name, badges: [badge], outfit, isShown: seat === shownSeat };
}

function progressOf(view: View, sweeper: SweeperView, now: number): Pick<Lane, 'percent' | 'state' | 'figure'> {
  const state = stateOf(view, sweeper, now);
  let figure = `${sweeper.percent}%`;
  if (state === 'cleared') figure = formatValue(timeOf(view, sweeper, now), 'milliseconds');
  if (state === 'frozen') figure = `${secondsUntil(sweeper.frozenUntil, now)} s`;
  return { percent: sweeper.percent, state, figure };
}
