import type { ActionRules } from '../../engine/rules.ts';
import { callTime, deadlineOf, resultOf, reviewLastCall } from './ending.ts';
import { createGrid } from './grid.ts';
import { layOut } from './layout.ts';
import { copyOf, createCopy, createSweeper, sweep } from './sweeper.ts';
import { smallestTeam } from './teamwork.ts';
import type { Minefield, Round, State } from './types.ts';
import { variantOf } from './variant.ts';
import { predict, viewOf } from './view.ts';

function seatPlayer(round: Round, seat: number): void {
  const { stage, state } = round;
  const { sweepers, copies } = state;
  while (sweepers.length <= seat) {
    if (!stage.variant.hasTeams) copies.push(createCopy(round));
    sweepers.push(createSweeper(stage.variant.hasTeams ? smallestTeam(state) : copies.length - 1, false));
  }
  const sweeper = sweepers[seat];
  if (!sweeper || sweeper.isPresent) return;
  sweeper.isPresent = true;
  if (copyOf(state, sweeper).status === 'playing') reviewLastCall(state);
}

/** The rules of every mode that is played on a whole board. */
export const boardRules: ActionRules<Minefield> = {
  clock: 'milliseconds',

  load(setup) {
    const variant = variantOf(setup);
    return {
      mode: setup.mode,
      levelId: setup.levelId,
      level: setup.level,
      grid: createGrid(setup.level),
      variant,
      isBot: setup.seats.map(({ bot }) => bot !== 0),
      copyOfSeat: setup.seats.map(({ team = 0 }, seat) => (variant.hasTeams ? team : seat)),
      handicaps: setup.seats.map(({ handicap = 0 }) => (variant.hasTeams ? 0 : handicap)),
    };
  },

  create(stage) {
    const state: State = {
      layout: layOut(stage.grid, stage.level.mines),
      copies: [],
      sweepers: stage.copyOfSeat.map((copy) => createSweeper(copy, true)),
      startedAt: stage.variant.isRace ? 0 : null,
      lastCallEndsAt: null,
      endedAt: null,
    };
    const round = { stage, state, now: 0 };
    state.copies = Array.from({ length: Math.max(...stage.copyOfSeat) + 1 }, (_, copy) =>
      createCopy(round, stage.handicaps[copy]),
    );
    callTime(round);
    return state;
  },

  apply(round, seat, input) {
    const { state, now } = round;
    const sweeper = state.sweepers[seat];
    if (state.endedAt !== null) return;
    if (input.kind === 'timeOut') {
      state.endedAt = now;
      return;
    }
    if (input.kind === 'join') seatPlayer(round, seat);
    else if (input.kind === 'action') sweep(round, seat, input);
    else if (sweeper) sweeper.isPresent = false;
    callTime(round);
  },

  deadline: deadlineOf,
  view: viewOf,
  result: resultOf,
  predict,
  timedFrom: (view) => view.startedAt,
};
