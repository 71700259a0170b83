import { placesOf } from '../../engine/places.ts';
import type { Result } from '../../engine/rules.ts';
import { MS_PER_TICK, TICKS_PER_SECOND } from '../../engine/time.ts';
import { openFinale } from './finale.ts';
import { winnerOn } from './goods.ts';
import { fillVacancy } from './hunt.ts';
import { revive } from './players.ts';
import type { Player, View, World } from './state.ts';
import { boxesLeft, isAnyoneUnder } from './status.ts';
import { POINTS, VERSUS } from './tuning.ts';

/** Null in a maze without a limit. */
export function secondsLeft({ stage, state }: View): number | null {
  return stage.clockTicks === 0 ? null : Math.ceil((stage.clockTicks - state.clock) / TICKS_PER_SECOND);
}

export function runClock(world: World): void {
  const { stage, state, now } = world;
  const mayStop = !stage.isVersus || now - state.clock < VERSUS.mostStoppedTicks;
  if (mayStop && isAnyoneUnder(world, 'stopTime')) return;
  state.clock++;
  openFinale(world);
}

/** In Versus, a Shmollux is back when their time is up, or at once if there is nobody to catch. */
function reviveThoseDue(world: World): void {
  const { state, now } = world;
  const hasPrey = state.players.some(({ isPresent, lives }) => isPresent && lives > 0);
  for (const player of state.players) {
    if (player.isPresent && player.lives === 0 && (!hasPrey || now >= player.revivesAt)) revive(world, player);
  }
}

/** Only someone who plays alone can lose by running out of lives. */
export function settleLastLives(world: World): void {
  const { stage, state, now } = world;
  const [hero] = state.players;
  if (stage.isHunt) fillVacancy(world);
  else if (stage.isVersus) reviveThoseDue(world);
  else if (hero?.lives === 0 && hero.backAt !== null && now + 1 >= hero.backAt) {
    state.ending = { reason: 'outOfLives', seat: null };
  }
}

export function noticeEnding(world: World): void {
  const { stage, state } = world;
  if (state.ending) return;
  const isBare = !stage.isVersus && boxesLeft(world) === 0;
  const winner = isBare && stage.post !== null ? winnerOn(world, stage.post) : undefined;
  if (winner || (isBare && stage.post === null)) {
    state.ending = { reason: 'cleared', seat: winner?.seat ?? null };
    if (winner) world.emit({ type: 'reachedPost', key: winner.seat, seat: winner.seat });
    const [hero] = state.players;
    if (hero) hero.score += POINTS.secondLeft * (secondsLeft(world) ?? 0);
  } else if (secondsLeft(world) === 0) {
    state.ending = { reason: stage.isVersus ? 'fullTime' : 'outOfTime', seat: null };
  }
}

/** A match that was called off has none, and so earns no row on a board. */
function statsOf({ stage, state }: World, { tally, score }: Player): Record<string, number> {
  if (state.ending?.reason === 'calledOff') return {};
  const counts = { score, boxes: tally.boxes, shmolluxes: tally.shmolluxes, falls: tally.falls };
  if (stage.isHunt)
    return { score, boxes: tally.boxes, rivals: tally.rivals, assists: tally.assists, turns: tally.turns };
  if (stage.isVersus) return { ...counts, rivals: tally.rivals, delivered: tally.delivered };
  const quest = stage.earlier.mazes > 0 && { questScore: stage.earlier.score + score };
  return { ...counts, time: Math.round(state.clock * MS_PER_TICK), ...quest };
}

export function resultOf(world: World): Result {
  const { stage, state } = world;
  const finished = state.ending?.reason === (stage.isVersus ? 'fullTime' : 'cleared');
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
