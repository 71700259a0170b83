import { z } from 'zod';
import { defineBoard, type Game, type Mode } from '#shared/engine/game.ts';
import { placesOf } from '#shared/engine/places.ts';
import type { GameEvent, SeatResult, TickRules } from '#shared/engine/rules.ts';
import { bestOf } from '#shared/engine/series.ts';
import { seconds } from '#shared/engine/time.ts';

export const ToyAction = { Score: 0, Finish: 1, Throw: 2, Lose: 3 } as const;
export const TOY_WALK = 1;

export interface ToyState {
  seats: { x: number; points: number; isPresent: boolean }[];
  end: 'finished' | 'timedOut' | null;
}

interface Toy {
  level: string;
  stage: { seats: number; isCooperative: boolean; carried: number; teams: (number | undefined)[] };
  state: ToyState;
  event: GameEvent;
  view: ToyState;
}

const LEVELS = ['one', 'two'];

/** A latecomer is in the first team. */
function placeTeams(seats: SeatResult[], teams: readonly (number | undefined)[]): void {
  const totals = [...new Set(teams)].map(() => 0);
  for (const [seat, own] of seats.entries()) {
    Object.assign(own, { team: teams[seat] ?? 0, contribution: own.score });
    totals[own.team ?? 0] = (totals[own.team ?? 0] ?? 0) + own.score;
  }
  for (const own of seats) own.place = placesOf(totals)[own.team ?? 0] as number;
}

const rules: TickRules<Toy> = {
  clock: 'ticks',
  load: ({ seats, mode, carry }) => ({
    seats: seats.length,
    isCooperative: mode === 'team' || mode === 'saga',
    teams: seats.map(({ team }) => team),
    carried: carry?.points ?? 0,
  }),
  create: ({ seats, carried }) => ({
    seats: Array.from({ length: seats }, () => ({ x: 0, points: carried, isPresent: true })),
    end: null,
  }),
  apply({ state }, seat, input) {
    if (input.kind === 'join') state.seats[seat] ??= { x: 0, points: 0, isPresent: true };
    const player = state.seats[seat];
    if (input.kind === 'timeOut') state.end = 'timedOut';
    else if (!player) return;
    else if (input.kind !== 'action') player.isPresent = input.kind === 'join';
    else if (input.action === ToyAction.Score) player.points += input.value;
    else if (input.action === ToyAction.Finish) state.end = 'finished';
    else if (input.action === ToyAction.Lose) state.end = 'timedOut';
    else if (input.action === ToyAction.Throw) throw new Error('A fault on purpose');
  },
  step({ state }, controls) {
    state.seats.forEach((player, seat) => {
      player.x += (controls[seat]?.held ?? 0) & TOY_WALK;
    });
  },
  bodies: ({ state }) => state.seats.map(({ x }, id) => ({ id, x, y: 0, topSpeedX: 1, topSpeedY: 1, warps: 0 })),
  deadline: () => seconds(600),
  view: ({ state }) => state,
  result({ state, stage }) {
    if (!state.end) return null;
    const points = state.seats.map((player) => player.points);
    const total = points.reduce((sum, part) => sum + part, 0);
    const places = placesOf(points);
    const seats = points.map((own, seat) =>
      stage.isCooperative
        ? { score: total, contribution: own, place: 1, stats: { points: own } }
        : { score: own, place: places[seat] as number, stats: { points: own } },
    );
    if (stage.teams[0] !== undefined) placeTeams(seats, stage.teams);
    const own = Object.fromEntries(points.map((part, seat) => [`${seat}.points`, part]));
    return { finished: state.end === 'finished', seats, carry: { points: total, ...own } };
  },
};

const base = { goal: 'Score.', levels: LEVELS, options: [], isCooperative: false };
const RIVALS: Mode = { ...base, id: 'rivals', title: 'Rivals', options: [bestOf(1)], maxSeats: 8 };
const TEAM: Mode = { ...base, id: 'team', title: 'Team', maxSeats: 4, isCooperative: true };
const SAGA: Mode = {
  ...TEAM,
  id: 'saga',
  title: 'Saga',
  levels: [...LEVELS, 'three'],
  options: [{ id: 'hard', title: 'Hard', kind: 'switch', initial: 0 }],
  maxSeats: 2,
};
const SIDES: Mode = { ...base, id: 'sides', title: 'Sides', maxSeats: 8, hasTeams: true };
const PUZZLE: Mode = { ...RIVALS, id: 'puzzle', title: 'Puzzle', isOneSeatPerScreen: true };
const DAILY: Mode = { ...base, id: 'daily', title: 'Daily', maxSeats: 1, daily: 'oneTry' };

function toyGame(id: string, modes: Mode[]): Game<Toy> {
  const boardOf = (mode: string) =>
    defineBoard({ game: id, mode, level: 'all', season: 1, title: mode, best: 'highest', unit: 'count' });
  return {
    id,
    title: id,
    tagline: 'A toy.',
    rules,
    levelSchema: z.string(),
    levels: SAGA.levels.map((level) => ({ id: level, name: level, width: 1, height: 1, maxPlayers: 8 })),
    modes,
    stats: [{ id: 'points', title: 'Points', unit: 'count' }],
    boards: modes.map((mode) => boardOf(mode.id)),
    deal: (_, seed) => seed,
    createBot: () => () => null,
    runs: ({ mode }, { finished, seats }) =>
      finished ? seats.map(({ score }, seat) => ({ boardId: boardOf(mode).id, seats: [seat], value: score })) : [],
    sequel({ mode, levelId }, { finished, carry = {} }) {
      const levels = [TEAM, SAGA].find((each) => each.id === mode)?.levels ?? [];
      const next = levels[levels.indexOf(levelId) + 1];
      return next && finished ? { levelId: next, carry } : null;
    },
  };
}

/**
 * Games that score and end when a test says so. They borrow the real ones' ids, because the store keeps a rules module
 * for each match, and only real games have one.
 */
export const TOY_GAMES: readonly Game[] = [
  toyGame('minefield', [RIVALS, DAILY, SIDES, PUZZLE]),
  toyGame('mango', [{ ...RIVALS, isRated: true, handicap: 'points' }]),
  toyGame('worminator', [TEAM, SAGA]),
];
