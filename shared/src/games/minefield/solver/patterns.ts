// Solves as a person does, one named step at a time, so that a position can be graded and a mistake explained.
// knowledge.ts reaches the same conclusions faster, and keeps no account of how.
import { Face, isNumber } from '../faces.ts';
import type { Grid } from '../grid.ts';
import { type Clue, solveExactly, type Total } from './exact.ts';

/** From the easiest to the hardest. */
export const PATTERNS = ['single', 'oneOne', 'oneTwo', 'oneTwoOne', 'overlap', 'reduction', 'chain', 'count'] as const;
export type Pattern = (typeof PATTERNS)[number];

/** An open number. Its `mines` are those that it still lacks, so they are fewer than `number` once some are found. */
export interface NumberClue extends Clue {
  cell: number;
  number: number;
}

/** All that may be reasoned from. */
export interface Evidence {
  clues: readonly NumberClue[];
  /** The mines that are left among all the unknown cells, if the player is told that. */
  count: Clue | null;
}

export interface Step {
  pattern: Pattern;
  /** As they stood before the step. Of a pair, the one that lacks more mines comes first. */
  clues: readonly NumberClue[];
  safe: readonly number[];
  mines: readonly number[];
}

/** A 1-2-1 holds a 1-2, so it has to be looked for first. */
const PAIRS_IN_TURN: readonly Pattern[] = ['oneOne', 'oneTwoOne', 'oneTwo', 'overlap', 'reduction'];

const without = (cells: readonly number[], others: readonly number[]) => cells.filter((cell) => !others.includes(cell));

export function hardestOf(steps: readonly Step[]): Pattern {
  return PATTERNS.findLast((pattern) => steps.some((step) => step.pattern === pattern)) ?? 'single';
}

export function cluesOf(grid: Grid, faces: readonly number[], knownMines: ReadonlySet<number>): NumberClue[] {
  const clues: NumberClue[] = [];
  faces.forEach((number, cell) => {
    if (!isNumber(number)) return;
    const shut = grid.around(cell).filter((other) => !isNumber(faces[other]) && faces[other] !== Face.Pending);
    const cells = shut.filter((other) => !knownMines.has(other));
    if (cells.length > 0) clues.push({ cell, number, cells, mines: number - (shut.length - cells.length) });
  });
  return clues;
}

export function totalOf(count: Clue | null): Total | null {
  return count && { cellCount: count.cells.length, mines: count.mines };
}

/** Everything that follows with no further cell opened, always by the easiest step that there is. */
export function* stepsFrom({ clues, count }: Evidence): Generator<Step> {
  for (;;) {
    const step: Step | null = bySingle(clues) ?? byPair(clues) ?? byAll(clues, null) ?? (count && byAll(clues, count));
    if (!step) return;
    yield step;
    clues = clues.map((clue) => after(step, clue)).filter(({ cells }) => cells.length > 0);
    count = count && after(step, count);
  }
}

function after<Some extends Clue>({ safe, mines }: Step, clue: Some): Some {
  const noMines = without(clue.cells, mines);
  return { ...clue, cells: without(noMines, safe), mines: clue.mines - (clue.cells.length - noMines.length) };
}

export function bySingle(clues: readonly NumberClue[]): Step | null {
  const clue = clues.find(({ cells, mines }) => mines === 0 || mines === cells.length);
  if (!clue) return null;
  const [safe, mines] = clue.mines === 0 ? [clue.cells, []] : [[], clue.cells];
  return { pattern: 'single', clues: [clue], safe, mines };
}

function byPair(clues: readonly NumberClue[]): Step | null {
  const pairs = clues.flatMap((high) => clues.flatMap((low) => compare(high, low) ?? []));
  const steps = [...pairs, ...pairs.flatMap((pair) => asOneTwoOne(pair, pairs) ?? [])];
  return PAIRS_IN_TURN.flatMap((pattern) => steps.find((step) => step.pattern === pattern) ?? [])[0] ?? null;
}

/** If one number lacks more mines than the other by just as many cells as it has to itself, those cells hold them. */
function compare(high: NumberClue, low: NumberClue): Step | null {
  if (high === low || high.mines < low.mines) return null;
  const mines = without(high.cells, low.cells);
  if (mines.length !== high.mines - low.mines || mines.length === high.cells.length) return null;
  const safe = without(low.cells, high.cells);
  return safe.length + mines.length > 0 ? { pattern: nameOfPair(high, low), clues: [high, low], safe, mines } : null;
}

function nameOfPair(high: NumberClue, low: NumberClue): Pattern {
  if (high.mines !== high.number || low.mines !== low.number) return 'reduction';
  if (low.number !== 1 || high.number > 2) return 'overlap';
  return high.number === 1 ? 'oneOne' : 'oneTwo';
}

/** Joins a 1-2 to its mirror image, if the same 2 has one. */
function asOneTwoOne(pair: Step, pairs: readonly Step[]): Step | null {
  const [two, one] = pair.clues;
  if (pair.pattern !== 'oneTwo' || !two || !one) return null;
  const mirrored = pairs.find(
    ({ pattern, clues }) => pattern === 'oneTwo' && clues[0] === two && clues[1]?.cell === 2 * two.cell - one.cell,
  );
  const other = mirrored?.clues[1];
  if (!mirrored || !other || mirrored.mines[0] === pair.mines[0]) return null;
  const mines = [...pair.mines, ...mirrored.mines];
  const safe = without([...new Set([...one.cells, ...two.cells, ...other.cells])], mines);
  return { pattern: 'oneTwoOne', clues: [two, one, other], safe, mines };
}

function byAll(clues: readonly NumberClue[], count: Clue | null): Step | null {
  const verdict = solveExactly(clues, totalOf(count));
  if (!verdict) return null;
  if (count && verdict.elsewhere !== 'unknown') {
    verdict[verdict.elsewhere].push(...count.cells.filter((cell) => !clues.some(({ cells }) => cells.includes(cell))));
  }
  const { safe, mines } = verdict;
  return safe.length + mines.length > 0 ? { pattern: count ? 'count' : 'chain', clues, safe, mines } : null;
}
