import { scale } from '../../engine/fixed.ts';
import { boosted } from '../../engine/handicap.ts';
import type { Result } from '../../engine/rules.ts';
import { MS_PER_TICK } from '../../engine/time.ts';
import { packCarry } from './carry.ts';
import { isDone } from './marks.ts';
import type { World } from './state.ts';

const MERIT_OF_NO_FALL = 1000;

/** Besides the inventory, the carry holds the facts of the run that boards and the campaign go by. */
export function resultOf({ stage, state }: World): Result | null {
  if (state.outcome === 'playing') return null;
  const { score, difficulty, easiestDifficulty, teamSize, destination } = state;
  const time = Math.round(state.endedAt * MS_PER_TICK);
  const finished = state.outcome === 'finished';
  const total = stage.checkpoints.length + 1;
  const passed = finished ? total : stage.checkpoints.filter((checkpoint) => isDone(state, checkpoint)).length;
  return {
    finished,
    milestones: { passed, total },
    seats: state.heroes.map(({ seat, tally, skin }) => ({
      score,
      place: 1,
      contribution: tally.points,
      ...(skin > 0 && { look: skin }),
      // Those who fall most need armour most. Without theirs, they would have fallen more often still.
      merit: scale(MERIT_OF_NO_FALL, 1, 1 + boosted(tally.falls, stage.handicaps[seat])),
      stats: { ...tally, score, time },
    })),
    carry: {
      ...packCarry(state),
      time,
      difficulty,
      easiestDifficulty,
      teamSize,
      destination,
      isUnranked: Number(state.isUnranked),
    },
  };
}
