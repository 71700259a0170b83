import { placesOf } from '../../engine/places.ts';
import type { Result } from '../../engine/rules.ts';
import type { Round, State, Sweeper } from './types.ts';

export const LAST_CALL = {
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
  const isDone = ({ status }: Sweeper) => status !== 'playing';
  const isBusy = (sweeper: Sweeper) => sweeper.isPresent && !isDone(sweeper);
  const call = (ms: number) => {
    state.lastCallEndsAt = Math.min(now + ms, state.lastCallEndsAt ?? now + ms);
  };
  if (!state.sweepers.some(isDone)) return;

  const busy = state.sweepers.filter(isBusy);
  const people = state.sweepers.filter((_, seat) => !stage.isBot[seat]);
  if (busy.length === 0) state.endedAt = now;
  else if (people.some(isDone) && !people.some(isBusy)) call(LAST_CALL.botsOnlyMs);
  else if (busy.length === 1 || state.sweepers.some(({ status }) => status === 'cleared')) call(LAST_CALL.ms);
}

/**
 * Takes back a last call that only someone's absence had brought about, now that they are here. Otherwise a leader
 * could cut the round short by leaving and returning. The call that a cleared board made stands.
 */
export function reviewLastCall(state: State): void {
  const clearedAt = state.sweepers.flatMap(({ status, endedAt }) => (status === 'cleared' ? (endedAt ?? []) : []));
  state.lastCallEndsAt = clearedAt.length > 0 ? Math.min(...clearedAt) + LAST_CALL.ms : null;
}

/** A sweeper's share of the board's 3BV, out of `whole`. Only a cleared board gives all of it. */
export function shareOf({ layout }: State, { status, solved }: Sweeper, whole: number): number {
  return status === 'cleared' ? whole : Math.min(whole - 1, Math.floor((whole * solved) / layout.bbbv));
}

export function resultOf(round: Round): Result | null {
  const { sweepers, endedAt } = round.state;
  if (endedAt === null) return null;
  const seats = sweepers.map((sweeper) => rate(round, sweeper, endedAt));
  const places = placesOf(seats.map(({ score }) => score));
  return {
    finished: sweepers.some(({ status }) => status === 'cleared'),
    seats: seats.map((seat, index) => ({ ...seat, place: places[index] as number })),
  };
}

/** Those who cleared rank by time. Below them come those still standing and then those who are out, by progress. */
function rate({ stage, state }: Round, sweeper: Sweeper, roundEndedAt: number) {
  const { status, solved, clicks } = sweeper;
  const time = (sweeper.endedAt ?? roundEndedAt) - (state.startedAt ?? roundEndedAt);
  const stats: Record<string, number> = { percent: shareOf(state, sweeper, 100), bbbv: solved };
  let score = shareOf(state, sweeper, WHOLE_BOARD);
  if (status === 'cleared' || (status === 'playing' && sweeper.isPresent)) score += WHOLE_BOARD;
  if (status === 'cleared') {
    score += Math.max(0, stage.variant.timeLimitMs - time);
    stats.time = time;
    stats.noFlags = Number(!sweeper.hasFlagged);
  }
  if (time > 0) stats.speed = Math.round((solved * THOUSANDTHS * MS_PER_SECOND) / time);
  if (clicks > 0) stats.ioe = Math.round((solved * THOUSANDTHS) / clicks);
  if (!stage.variant.isSuddenDeath) stats.minesHit = sweeper.minesHit;
  return { score, stats, isDone: status !== 'playing' };
}
