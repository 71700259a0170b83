import { placesOf } from '../../engine/places.ts';
import type { Result, SeatResult } from '../../engine/rules.ts';
import { copyOf } from './sweeper.ts';
import type { Copy, Round, State, Sweeper } from './types.ts';

export const LAST_CALL = {
  /** After a clear it lasts as long as that clear took, up to this. */
  ms: 30_000,
  /** Nobody wants to wait for bots. */
  botsOnlyMs: 3000,
} as const;

/** A score is a share of the board out of this, and as much again for anyone who is still standing or has cleared it. */
const WHOLE_BOARD = 1000;
/** Stats are whole numbers, so a ratio is kept in these. */
const THOUSANDTHS = 1000;
const MS_PER_SECOND = 1000;

export function deadlineOf({ stage, state }: Round): number {
  const limit = (state.startedAt ?? 0) + stage.variant.timeLimitMs;
  return state.endedAt ?? Math.min(limit, state.lastCallEndsAt ?? limit);
}

/** Ends the round when nobody is left to play, and makes the last call once it has a winner. */
export function callTime({ stage, state, now }: Round): void {
  const isDone = (sweeper: Sweeper) => copyOf(state, sweeper).status !== 'playing';
  const isBusy = (sweeper: Sweeper) => sweeper.isPresent && !isDone(sweeper);
  const call = (endsAt: number | null) => {
    if (endsAt !== null) state.lastCallEndsAt = Math.min(endsAt, state.lastCallEndsAt ?? endsAt);
  };
  if (!state.sweepers.some(isDone)) return;

  const busy = state.sweepers.filter(isBusy);
  const people = state.sweepers.filter((_, seat) => !stage.isBot[seat]);
  if (busy.length === 0) {
    state.endedAt = now;
    return;
  }
  const winnersCall = winnersCallOf(state);
  call(winnersCall);
  if (people.some(isDone) && !people.some(isBusy)) call(now + LAST_CALL.botsOnlyMs);
  else if (busy.length === 1 && winnersCall === null) call(now + LAST_CALL.ms);
}

/** When the round must end so that its winner waits no longer than they played. Null until someone has cleared it. */
function winnersCallOf({ copies, startedAt }: State): number | null {
  const clearedAt = copies.flatMap(({ status, endedAt }) => (status === 'cleared' ? (endedAt ?? []) : []));
  if (clearedAt.length === 0) return null;
  const wonAt = Math.min(...clearedAt);
  return wonAt + Math.min(wonAt - (startedAt ?? 0), LAST_CALL.ms);
}

/**
 * Takes back a last call that only someone's absence had brought about, now that they are here. Otherwise a leader
 * could cut the round short by leaving and returning. The call that a cleared board made stands.
 */
export function reviewLastCall(state: State): void {
  state.lastCallEndsAt = winnersCallOf(state);
}

/** A copy's share of the board's 3BV, out of `whole`. Only a cleared one gives all of it. */
export function shareOf({ layout }: State, { status, solved }: Copy, whole: number): number {
  return status === 'cleared' ? whole : Math.min(whole - 1, Math.floor((whole * solved) / layout.bbbv));
}

export function resultOf(round: Round): Result | null {
  const { copies, sweepers, endedAt } = round.state;
  if (endedAt === null) return null;
  const scores = copies.map((copy) => scoreOf(round, copy));
  const places = placesOf(scores);
  return {
    finished: copies.some(({ status }) => status === 'cleared'),
    seats: sweepers.map((sweeper) => ({
      score: scores[sweeper.copy] as number,
      place: places[sweeper.copy] as number,
      ...figuresOf(round, sweeper),
    })),
  };
}

function timeOf({ startedAt, endedAt }: State, copy: Copy): number {
  return startedAt === null ? 0 : (copy.endedAt ?? endedAt ?? startedAt) - startedAt;
}

/** Those who cleared rank by time. Below them come those still standing and then those who are out, by progress. */
function scoreOf({ stage, state }: Round, copy: Copy): number {
  const share = shareOf(state, copy, WHOLE_BOARD);
  if (copy.status === 'cleared')
    return share + WHOLE_BOARD + Math.max(0, stage.variant.timeLimitMs - timeOf(state, copy));
  const isManned = state.sweepers.some((sweeper) => sweeper.isPresent && copyOf(state, sweeper) === copy);
  return copy.status === 'playing' && isManned ? share + WHOLE_BOARD : share;
}

/** In a team, the time and the share are the team's, and the other figures are the player's own. */
function figuresOf({ stage: { variant }, state }: Round, sweeper: Sweeper): Omit<SeatResult, 'score' | 'place'> {
  const copy = copyOf(state, sweeper);
  const solved = variant.hasTeams ? sweeper.part.solved : copy.solved - copy.given;
  const time = timeOf(state, copy);
  const stats: Record<string, number> = { percent: shareOf(state, copy, 100), bbbv: solved };
  if (copy.status === 'cleared') stats.time = time;
  if (copy.status === 'cleared' && !variant.hasTeams) stats.noFlags = Number(!sweeper.hasFlagged);
  if (time > 0) stats.speed = Math.round((solved * THOUSANDTHS * MS_PER_SECOND) / time);
  if (sweeper.clicks > 0) stats.ioe = Math.round((solved * THOUSANDTHS) / sweeper.clicks);
  if (!variant.isSuddenDeath) stats.minesHit = sweeper.minesHit;
  const figures = { stats, isDone: sweeper.sawEnd };
  if (variant.hasTeams) return { ...figures, team: sweeper.copy, contribution: solved };
  // The race's opening was nobody's work.
  return { ...figures, merit: Math.round((Math.max(0, solved - 1) * THOUSANDTHS * MS_PER_SECOND) / Math.max(1, time)) };
}
