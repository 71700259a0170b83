import { placesOf } from '../../engine/places.ts';
import type { Result } from '../../engine/rules.ts';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../engine/time.ts';
import { winnerOn } from './goods.ts';
import { winLifeBack } from './players.ts';
import type { Player, View, World } from './state.ts';
import { boxesLeft, isAnyoneUnder } from './status.ts';
import { POINTS } from './tuning.ts';

/** Null in a maze without a limit. */
export function secondsLeft({ stage, state }: View): number | null {
  return stage.clockTicks === 0 ? null : Math.ceil((stage.clockTicks - state.clock) / TICKS_PER_SECOND);
}

export function runClock(world: World): void {
  if (!isAnyoneUnder(world, 'stopTime')) world.state.clock++;
}

/** Someone alone who has no life left has lost. In company, Shmolluxes with nobody to catch all get a life back. */
export function settleLastLives(world: World): void {
  const { state, now } = world;
  for (const player of state.players) if (player.isPresent && player.lives > 0) return;
  const [first] = state.players;
  if (state.players.length > 1) {
    for (const player of state.players) if (player.isPresent) winLifeBack(world, player);
  } else if (first?.lives === 0 && first.backAt !== null && now + 1 >= first.backAt) {
    state.ending = { reason: 'outOfLives', seat: null };
  }
}

export function noticeEnding(world: World): void {
  const { stage, state } = world;
  if (state.ending) return;
  const isBare = boxesLeft(world) === 0;
  const winner = isBare && stage.post !== null ? winnerOn(world, stage.post) : undefined;
  if (winner || (isBare && stage.post === null)) {
    state.ending = { reason: 'cleared', seat: winner?.seat ?? null };
    if (winner) world.emit({ type: 'reachedPost', key: winner.seat, seat: winner.seat });
    const paid = stage.isVersus ? winner : state.players[0];
    if (paid) paid.score += stage.isVersus ? POINTS.post : POINTS.secondLeft * (secondsLeft(world) ?? 0);
  } else if (secondsLeft(world) === 0) {
    state.ending = { reason: 'outOfTime', seat: null };
  }
}

/** A match that was called off has none, and so earns no row on a board. */
function statsOf({ stage, state }: World, { tally, score }: Player): Record<string, number> {
  if (state.ending?.reason === 'calledOff') return {};
  const counts = { score, boxes: tally.boxes, shmolluxes: tally.shmolluxes, falls: tally.falls };
  if (stage.isVersus) return { ...counts, rivals: tally.rivals };
  const quest = stage.earlier.mazes > 0 && { questScore: stage.earlier.score + score };
  return { ...counts, time: Math.round(state.clock * MS_PER_TICK), ...quest };
}

export function resultOf(world: World): Result {
  const { stage, state } = world;
  const finished = state.ending?.reason === 'cleared';
  const places = placesOf(state.players.map(({ score }) => score));
  const seats = state.players.map((player) => ({
    score: player.score,
    place: places[player.seat] ?? 1,
    stats: statsOf(world, player),
  }));
  const [hero] = state.players;
  if (stage.isVersus || !finished || !hero) return { finished, seats };
  const carry = { lives: hero.lives, score: stage.earlier.score + hero.score, mazes: stage.earlier.mazes + 1 };
  return { finished, seats, carry };
}
