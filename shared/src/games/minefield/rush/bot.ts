import type { Bot, BotRequest } from '../../../engine/game.ts';
import { createRandom, pick, type Random, randomBelow, randomBetween } from '../../../engine/random.ts';
import { cellsShowing, Face, fromRows } from '../faces.ts';
import { Action } from '../moves.ts';
import type { Pattern } from '../solver/patterns.ts';
import { targetIn } from './marking.ts';
import { type Puzzle, solve } from './puzzle.ts';
import type { RushView } from './types.ts';

interface Skill {
  /** To take in a new puzzle. */
  lookMs: number;
  clickMs: number;
  /** For each unit of a step's `EFFORT`. */
  thinkMs: number;
  /** The chance of a wrong mark, in thousandths, for each unit of it. */
  slips: number;
}

/** A newcomer, a regular and an expert. */
const SKILLS: Record<BotRequest['strength'], Skill> = {
  1: { lookMs: 1500, clickMs: 750, thinkMs: 750, slips: 50 },
  2: { lookMs: 900, clickMs: 450, thinkMs: 380, slips: 20 },
  3: { lookMs: 500, clickMs: 280, thinkMs: 170, slips: 6 },
};

const EFFORT: Record<Pattern, number> = {
  single: 1,
  oneOne: 3,
  oneTwo: 4,
  oneTwoOne: 3,
  overlap: 6,
  reduction: 6,
  chain: 12,
  count: 10,
};

/** Each pause is drawn from this range, in percent of its usual length. */
const PACE = { least: 60, most: 140 } as const;

interface Click {
  action: number;
  cell: number;
  /** Since the click before. */
  afterMs: number;
}

/** It works through a puzzle step by step as a person must, and does not look at those that are sent ahead. */
export function createRushBot({ seat, strength, seed }: BotRequest): Bot<RushView> {
  const random = createRandom(seed);
  let plan: Click[] = [];
  let index = 0;
  let dueAt = 0;
  const pauseBefore = (click?: Click) => ((click?.afterMs ?? 0) * randomBetween(random, PACE.least, PACE.most)) / 100;

  return (look, now) => {
    if (now < dueAt) return null;
    const click = plan.shift();
    if (click) {
      dueAt = now + pauseBefore(plan[0]);
      return { kind: 'action', action: click.action, value: targetIn(index, click.cell) };
    }
    const { standings, own } = look();
    const standing = standings[seat];
    const puzzle = standing && own?.puzzles[standing.index];
    if (!standing || !puzzle) return null;
    index = standing.index;
    plan = planFor(puzzle, SKILLS[strength], random);
    dueAt = Math.max(now, standing.frozenUntil) + SKILLS[strength].lookMs + pauseBefore(plan[0]);
    return null;
  };
}

/** It ends with the puzzle solved, or with a wrong mark. */
function planFor(puzzle: Puzzle, skill: Skill, random: Random): Click[] {
  const { steps, safe } = solve(puzzle);
  const plan: Click[] = [];
  for (const step of steps) {
    const effort = EFFORT[step.pattern];
    const afterMs = skill.clickMs + effort * skill.thinkMs;
    if (randomBelow(random, 1000) < effort * skill.slips) {
      const isUnmarked = (cell: number) => !plan.some((click) => click.cell === cell);
      const cell = pick(random, cellsShowing(fromRows(puzzle.rows), Face.Covered).filter(isUnmarked)) ?? 0;
      return [...plan, { action: safe.includes(cell) ? Action.Flag : Action.Reveal, cell, afterMs }];
    }
    [...step.mines, ...step.safe].forEach((cell, order) => {
      const action = step.mines.includes(cell) ? Action.Flag : Action.Reveal;
      plan.push({ action, cell, afterMs: order === 0 ? afterMs : skill.clickMs });
    });
  }
  return plan;
}
