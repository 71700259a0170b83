import type { Correction } from '#shared/games/minefield/rush/correction.ts';
import type { Pattern, Step } from '#shared/games/minefield/solver/patterns.ts';

/** What players call each pattern, and the rule behind it. */
export const PATTERN_WORDS: Readonly<Record<Pattern, { name: string; rule: string }>> = {
  single: {
    name: 'One number',
    rule: 'A number that has all its mines makes its other cells safe. One with no cell to spare makes them all mines.',
  },
  oneOne: {
    name: '1-1',
    rule: "One 1's mine is in a cell that both touch, so the other 1's own cells are safe.",
  },
  oneTwo: {
    name: '1-2',
    rule: "The cells that both touch hold one mine at most. So the 2's own cell is a mine, and the 1's own cells are safe.",
  },
  oneTwoOne: {
    name: '1-2-1',
    rule: "The 2's mines cannot both touch the same 1. So there is one on each side, and the rest is safe.",
  },
  overlap: {
    name: 'Two numbers',
    rule: 'The cells that both touch hold no more than the lower number. The higher needs the rest from its own cells.',
  },
  reduction: {
    name: 'Reduction',
    rule: 'Take the mines that are already found off each number, and a simpler pattern shows.',
  },
  chain: {
    name: 'Chain',
    rule: 'No two numbers settle it, but several do. Suppose the opposite of a cell, and one of them cannot be met.',
  },
  count: {
    name: 'Mine count',
    rule: 'The numbers allow several layouts, but not all of those use just the mines that are left.',
  },
};

export const TRUTH_WORDS: Readonly<Record<Correction['truth'], string>> = {
  safe: 'That was safe',
  mine: 'That was a mine',
  unknown: 'That could be either',
};

/** The rule, in terms of the very numbers that the step uses. */
export function describeStep({ pattern, clues: [high, low], safe }: Step): string {
  if (pattern === 'single' && high) {
    const has = high.number === 1 ? 'its mine' : 'all its mines';
    if (safe.length > 0) return `The ${high.number} has ${has}, so its other cells are safe.`;
    return high.mines === 1
      ? `The ${high.number} lacks a mine, and has only one cell left for it.`
      : `The ${high.number} lacks ${high.mines} mines, and has only ${high.mines} cells left for them.`;
  }
  if (pattern === 'reduction' && high && low) {
    return `Less the mines already found, the ${low.number}-${high.number} is a ${low.mines}-${high.mines}. ${comparing(low.mines, high.mines)}`;
  }
  return pattern === 'overlap' && high && low ? comparing(low.mines, high.mines) : PATTERN_WORDS[pattern].rule;
}

function comparing(low: number, high: number): string {
  return low === high
    ? "One's mines are all in cells that both touch, so the other's own cells are safe."
    : `The cells that both touch hold ${low} at most, so the rest is in the higher one's own.`;
}
