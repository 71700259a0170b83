import { readInputs } from '../../engine/input-codec.ts';
import { Match } from '../../engine/match.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Setup } from '../../engine/rules.ts';
import { boardRules } from './board-rules.ts';
import { shareOf } from './ending.ts';
import { Face, isNumber } from './faces.ts';
import { minesOf } from './layout.ts';
import { isChord, isGesture } from './moves.ts';
import { copyOf } from './sweeper.ts';
import { NOBODY } from './teamwork.ts';
import type { Level, Status } from './types.ts';
import { withMinesShown } from './view.ts';

/** Times are in milliseconds on the round's own clock, and shares in percent of the board's 3BV. */
export interface Step {
  timeMs: number;
  percent: number;
}

export interface MineHit extends Step {
  cell: number;
  wasChord: boolean;
  /** The board just before. */
  faces: number[];
}

export interface SeatReview {
  /** It starts when the seat was taken. */
  progress: Step[];
  hits: MineHit[];
  status: Status;
  /** They were still there at the end. */
  isPresent: boolean;
  /** The board at the end, with its mines shown. In a team, the cells that teammates opened are left covered. */
  faces: number[];
}

export interface Review {
  /** As it was played: a safe first click may have moved mines of the board that was dealt. */
  board: Level;
  bbbv: number;
  timeMs: number;
  seats: SeatReview[];
}

/** Plays a finished round again, and notes what the chart and the coach need. */
export function reviewRound({ setup, seed, inputs, length }: Recording): Review {
  const match = Match.start(boardRules, setup as Setup<Level>, seed);
  const { stage, state } = match;
  const clock = () => match.now - (state.startedAt ?? match.now);
  const stepOf = (seat: number): Step => {
    const sweeper = state.sweepers[seat];
    return { timeMs: clock(), percent: sweeper ? shareOf(state, copyOf(state, sweeper), 100) : 0 };
  };
  const notes = state.sweepers.map((_, seat) => ({ progress: [stepOf(seat)], hits: [] as MineHit[] }));
  let firstClick: number | null = null;

  for (const { at, seat, input } of readInputs(inputs)) {
    if (input.kind === 'action' && isGesture(stage.variant, input.action)) continue;
    const sweeper = state.sweepers[seat];
    const faces = sweeper ? copyOf(state, sweeper).faces.slice() : [];
    const minesBefore = state.sweepers.map(({ minesHit }) => minesHit);
    match.advanceTo(at);
    match.apply(seat, input);
    if (input.kind === 'join') notes[seat] ??= { progress: [stepOf(seat)], hits: [] };
    if (!sweeper || input.kind !== 'action') continue;

    if (state.startedAt !== null) firstClick ??= input.value;
    const step = stepOf(seat);
    const { faces: after } = copyOf(state, sweeper);
    state.sweepers.forEach((mate, index) => {
      if (mate.copy !== sweeper.copy) return;
      notes[index] ??= { progress: [], hits: [] };
      const { progress, hits } = notes[index];
      if (step.percent !== progress.at(-1)?.percent) progress.push(step);
      if (mate.minesHit === minesBefore[index]) return;
      const hit = { ...step, wasChord: isChord(input.action), faces };
      for (const cell of faces.keys()) {
        if (after[cell] === Face.Exploded && faces[cell] !== Face.Exploded) hits.push({ ...hit, cell });
      }
    });
  }
  match.advanceTo(length);

  const mines = minesOf(state.layout);
  const start = stage.level.start ?? (firstClick !== null && !mines.includes(firstClick) ? firstClick : null);
  return {
    board: { ...stage.level, mines, spares: [], start },
    bbbv: state.layout.bbbv,
    timeMs: clock(),
    seats: state.sweepers.map((sweeper, seat) => {
      const { status, faces, owners } = copyOf(state, sweeper);
      const isTeammates = (cell: number) => isNumber(faces[cell]) && ![seat, NOBODY].includes(owners[cell] ?? seat);
      return {
        ...(notes[seat] ?? { progress: [], hits: [] }),
        status,
        isPresent: sweeper.isPresent,
        faces: withMinesShown(faces, state.layout.under).map((face, cell) => (isTeammates(cell) ? Face.Covered : face)),
      };
    }),
  };
}
