import type { Bot, BotRequest } from '../../engine/game.ts';
import { createRandom, oneIn, pick, type Random, randomBelow, randomBetween } from '../../engine/random.ts';
import { type Manners, mannersOf } from './bot-manners.ts';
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
/** When all the work that is left is a teammate's, it looks again after this long. */
const WAIT_MS = 400;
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
  /** The move that it is on its way to, and the face that made it choose that. */
  let planned: (Move & { face: number | undefined }) | null = null;
  let dueAt = FIRST_LOOK_MS;

  return (look, now) => {
    if (now < dueAt) return null;
    const view = look();
    const own = view.sweepers[seat];
    if (!own?.rows || own.status !== 'playing') {
      dueAt = Number.POSITIVE_INFINITY;
      return null;
    }
    const faces = fromRows(own.rows);
    const manners = mannersOf(view, seat, now);
    if (planned) {
      const { action, cell, face } = planned;
      planned = null;
      // A teammate may have got there first, or come near.
      const isStillWanted =
        faces[cell] === face && (action === Action.Point ? manners.isHintDue : manners.mayTouch(cell));
      return isStillWanted ? { kind: 'action', action, value: cell } : null;
    }
    knowledge ??= readPosition(createGrid(view), view.mineCount, faces);
    updatePosition(knowledge, faces);
    // Teammates start apart, or they would all make for the same cell.
    pointer ??= view.variant.hasTeams ? randomBelow(random, faces.length) : (view.start ?? middleOf(view));

    const from = pointer;
    const travelTo = (cell: number) => distanceBetween(view, from, cell);
    const pace = manners.isAhead ? SKILLS[1] : skill;
    const move =
      view.startedAt === null
        ? { action: Action.Reveal, cell: pointer, thinkMs: 0 }
        : chooseMove({ knowledge, faces, skill, manners, random, travelTo });
    if (!move) {
      dueAt = now + WAIT_MS;
      return null;
    }
    const usualMs = pace.clickMs + move.thinkMs + pace.travelMs * Math.min(travelTo(move.cell), LONGEST_TRAVEL_CELLS);
    dueAt = Math.max(now, own.frozenUntil) + (usualMs * form * randomBetween(random, PACE.least, PACE.most)) / 100;
    pointer = move.cell;
    planned = { ...move, face: faces[move.cell] };
    return null;
  };
}

interface Situation {
  knowledge: Knowledge;
  faces: readonly number[];
  skill: Skill;
  manners: Manners;
  random: Random;
  travelTo(cell: number): number;
}

/** Null if there is nothing to do but wait for a teammate. */
function chooseMove({ knowledge, faces, skill, manners, random, travelTo }: Situation): Move | null {
  const costOf = (cell: number) => travelTo(cell) + manners.detourTo(cell);
  const nearest = (cells: number[]) => cells.reduce((best, next) => (costOf(next) < costOf(best) ? next : best));
  let thinkMs = 0;
  for (;;) {
    // A flag on a safe cell is a teammate's mistake, and must come off first.
    const safe = knowledge.safe.filter((cell) => isOpenable(faces[cell]) || faces[cell] === Face.Flag);
    const flags = skill.usesFlags ? knowledge.mines.filter((cell) => faces[cell] === Face.Covered) : [];
    const work = [...flags, ...safe].filter(manners.mayTouch);
    if (work.length > 0) {
      const cell = nearest(work);
      const opening = faces[cell] === Face.Flag ? Action.Unflag : Action.Reveal;
      return { action: flags.includes(cell) ? Action.Flag : opening, cell, thinkMs };
    }
    const isHasty = safe.length === 0 && skill.guessOdds > 0 && oneIn(random, skill.guessOdds);
    const depth = knowledge.deduce(isHasty ? 'single' : 'exact');
    if (depth) thinkMs = Math.max(thinkMs, skill.thinkMs[depth]);
    else if (safe.length > 0)
      return manners.isHintDue ? { action: Action.Point, cell: nearest(safe), thinkMs: 0 } : null;
    else return { action: Action.Reveal, cell: guess(knowledge, random), thinkMs: skill.thinkMs.pair };
  }
}

function guess(knowledge: Knowledge, random: Random): number {
  const unknown = knowledge.squares.filter(({ isKnown }) => !isKnown);
  const nearNumbers = unknown.filter((square) => !isBeyondFrontier(square));
  return (pick(random, nearNumbers) ?? pick(random, unknown))?.cell ?? 0;
}
