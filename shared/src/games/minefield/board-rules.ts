import type { ActionRules } from '../../engine/rules.ts';
import { callTime, deadlineOf, resultOf, reviewLastCall } from './ending.ts';
import { createGrid } from './grid.ts';
import { layOut } from './layout.ts';
import { createSweeper, sweep } from './sweeper.ts';
import type { Minefield, Round, State } from './types.ts';
import { variantOf } from './variant.ts';
import { predict, viewOf } from './view.ts';

function seatPlayer(round: Round, seat: number): void {
  const { sweepers } = round.state;
  while (sweepers.length <= seat) sweepers.push(createSweeper(round, false));
  const sweeper = sweepers[seat];
  if (!sweeper || sweeper.isPresent) return;
  sweeper.isPresent = true;
  if (sweeper.status === 'playing') reviewLastCall(round.state);
}

/** The rules of every mode that is played on a whole board. */
export const boardRules: ActionRules<Minefield> = {
  clock: 'milliseconds',

  load: (setup) => ({
    mode: setup.mode,
    levelId: setup.levelId,
    level: setup.level,
    grid: createGrid(setup.level),
    variant: variantOf(setup),
    isBot: setup.seats.map(({ bot }) => bot !== 0),
  }),

  create(stage) {
    const state: State = {
      layout: layOut(stage.grid, stage.level.mines),
      sweepers: [],
      startedAt: stage.variant.isRace ? 0 : null,
      lastCallEndsAt: null,
      endedAt: null,
    };
    const round = { stage, state, now: 0 };
    state.sweepers = stage.isBot.map(() => createSweeper(round, true));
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
    else if (sweeper && input.kind === 'action') sweep(round, sweeper, input);
    else if (sweeper) sweeper.isPresent = false;
    callTime(round);
  },

  deadline: deadlineOf,
  view: viewOf,
  result: resultOf,
  predict,
  timedFrom: (view) => view.startedAt,
};
