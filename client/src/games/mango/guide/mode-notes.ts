// What wins in each mode. The figures are the rules' own.
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { BOUNTY, FINALE, HUNT, PAY, POINTS, SQUARE, STREAK, VERSUS } from '#shared/games/mango/tuning.ts';
import type { PortraitId } from './portraits.ts';

interface ModeNotes {
  mode: string;
  goal: string;
  notes: { portrait: PortraitId; title: string; text: string }[];
}

const inSeconds = (ticks: number) => `${ticks / TICKS_PER_SECOND} s`;
const { versus, hunt } = PAY;

export const MODE_NOTES: readonly ModeNotes[] = [
  {
    mode: 'Versus',
    goal: 'The highest score at the bell wins. Keep eating boxes, and with ShmixGum eat everyone else.',
    notes: [
      {
        portrait: 'box',
        title: 'A run of boxes',
        text: `Each pays ${versus.box}. Every ${STREAK.boxesPerStep} in a row raise your multiplier, up to ×${versus.topMultiplier}. ${inSeconds(STREAK.runTicks)} without one ends the run.`,
      },
      {
        portrait: 'eaten',
        title: 'A chain of catches',
        text: `They pay ${versus.catches.join(', ')}, if each comes within ${inSeconds(STREAK.chainTicks)} of the last.`,
      },
      {
        portrait: 'crown',
        title: 'The bounty',
        text: `The leader wears the crown. Eat them, and about ${BOUNTY.percent}% of their score is yours.`,
      },
      {
        portrait: 'post',
        title: 'The finale',
        text: `In the last ${inSeconds(FINALE.ticks)} you carry each box that you eat. It pays ${FINALE.pointsPerBox} more at the post, unless a rival takes it first.`,
      },
      {
        portrait: 'chaser',
        title: 'Out of lives',
        text: `You are a Shmollux for ${inSeconds(VERSUS.asShmolluxTicks)}. Catch someone to score, and to come back at once.`,
      },
    ],
  },
  {
    mode: 'Hunt',
    goal: 'The highest score at the bell wins, and it is Shmixman who scores fastest.',
    notes: [
      {
        portrait: 'shmixman',
        title: 'Shmixman',
        text: `One player sees the maze from above, and eats boxes for ${hunt.box} each.`,
      },
      {
        portrait: 'chaser',
        title: 'The hunters',
        text: `The rest see only ${HUNT.sight / SQUARE} squares, so call out colours and landmarks. Catch him to take his place. Being near pays ${HUNT.assistPoints}.`,
      },
    ],
  },
  {
    mode: 'Quest and daily maze',
    goal: 'Eat every box, and then step on the winning post.',
    notes: [
      { portrait: 'box', title: 'Boxes', text: `Each pays ${POINTS.box}, and a Shmollux pays ${POINTS.catch}.` },
      {
        portrait: 'post',
        title: 'The winning post',
        text: `It lights up when the boxes are gone, and pays ${POINTS.secondLeft} for each second left.`,
      },
    ],
  },
];
