import type { Bot, BotRequest } from '../../engine/game.ts';
import type { ActionInput } from '../../engine/input.ts';
import { createRandom, oneIn, pick, type Random, randomBetween } from '../../engine/random.ts';
import { Face, fromRows, isOpenable } from './faces.ts';
import { createGrid, distanceBetween, middleOf } from './grid.ts';
import { Action } from './moves.ts';
import { readPosition, updatePosition } from './position.ts';
import { type Depth, isBeyondFrontier, type Knowledge } from './solver/knowledge.ts';
import type { View } from './types.ts';

interface Skill {
  clickMs: number;
  /** For each cell that the pointer crosses. */
  travelMs: number;
  thinkMs: Record<Depth, number>;
  usesFlags: boolean;
  /** Faced with more than single numbers can settle, it guesses one time in this many. Zero is never. */
  guessOdds: number;
}

/** A newcomer, a regular and an expert. */
const SKILLS: Record<BotRequest['strength'], Skill> = {
  1: { clickMs: 750, travelMs: 70, thinkMs: { single: 250, pair: 3500, exact: 7000 }, usesFlags: true, guessOdds: 4 },
  2: { clickMs: 330, travelMs: 35, thinkMs: { single: 80, pair: 1200, exact: 3000 }, usesFlags: true, guessOdds: 14 },
  3: { clickMs: 190, travelMs: 15, thinkMs: { single: 0, pair: 350, exact: 1200 }, usesFlags: false, guessOdds: 0 },
};

const FIRST_LOOK_MS = 600;
const LONGEST_TRAVEL_CELLS = 10;
/** Each pause is drawn from this range, in percent of its usual length. */
const PACE = { least: 65, most: 135 } as const;
/** So is a bot's form for the round, or several of one strength would move in step. */
const FORM = { least: 85, most: 115 } as const;

interface Move {
  action: number;
  cell: number;
  thinkMs: number;
}

/** It reasons from the open numbers as a person must, and does not read the numbers that are sent ahead. */
export function createBot({ seat, strength, seed }: BotRequest): Bot<View> {
  const skill = SKILLS[strength];
  const random = createRandom(seed);
  const form = randomBetween(random, FORM.least, FORM.most) / 100;
  let knowledge: Knowledge | undefined;
  let pointer: number | undefined;
  let planned: ActionInput | null = null;
  let dueAt = FIRST_LOOK_MS;

  return (look, now) => {
    if (now < dueAt) return null;
    if (planned) {
      const input = planned;
      planned = null;
      return input;
    }
    const view = look();
    const own = view.sweepers[seat];
    if (!own?.rows || own.status !== 'playing') {
      dueAt = Number.POSITIVE_INFINITY;
      return null;
    }
    const faces = fromRows(own.rows);
    knowledge ??= readPosition(createGrid(view), view.mineCount, faces);
    updatePosition(knowledge, faces);
    pointer ??= view.start ?? middleOf(view);

    const from = pointer;
    const travelTo = (cell: number) => distanceBetween(view, from, cell);
    const { action, cell, thinkMs } =
      view.startedAt === null
        ? { action: Action.Reveal, cell: pointer, thinkMs: 0 }
        : chooseMove(knowledge, faces, skill, random, travelTo);
    const usualMs = skill.clickMs + thinkMs + skill.travelMs * Math.min(travelTo(cell), LONGEST_TRAVEL_CELLS);
    dueAt = Math.max(now, own.frozenUntil) + (usualMs * form * randomBetween(random, PACE.least, PACE.most)) / 100;
    pointer = cell;
    planned = { kind: 'action', action, value: cell };
    return null;
  };
}

function chooseMove(
  knowledge: Knowledge,
  faces: readonly number[],
  skill: Skill,
  random: Random,
  travelTo: (cell: number) => number,
): Move {
  let thinkMs = 0;
  for (;;) {
    const reveals = knowledge.safe.filter((cell) => isOpenable(faces[cell]));
    const flags = skill.usesFlags ? knowledge.mines.filter((cell) => faces[cell] === Face.Covered) : [];
    if (reveals.length + flags.length > 0) {
      const cell = [...flags, ...reveals].reduce((best, next) => (travelTo(next) < travelTo(best) ? next : best));
      return { action: flags.includes(cell) ? Action.Flag : Action.Reveal, cell, thinkMs };
    }
    const isHasty = skill.guessOdds > 0 && oneIn(random, skill.guessOdds);
    const depth = knowledge.deduce(isHasty ? 'single' : 'exact');
    if (!depth) return { action: Action.Reveal, cell: guess(knowledge, random), thinkMs: skill.thinkMs.pair };
    thinkMs = Math.max(thinkMs, skill.thinkMs[depth]);
  }
}

function guess(knowledge: Knowledge, random: Random): number {
  const unknown = knowledge.squares.filter(({ isKnown }) => !isKnown);
  const nearNumbers = unknown.filter((square) => !isBeyondFrontier(square));
  return (pick(random, nearNumbers) ?? pick(random, unknown))?.cell ?? 0;
}
