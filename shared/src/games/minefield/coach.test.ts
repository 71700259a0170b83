import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coach } from './coach.ts';
import { Face, fromRows } from './faces.ts';
import { createGrid } from './grid.ts';
import { reviewRound } from './review.ts';
import { rowsOf, TestRound } from './testing/drawn-round.ts';
import { everyLayout, smallPosition } from './testing/every-layout.ts';

function lessonOf(picture: string, mineCount: number, hit: number) {
  const rows = rowsOf(picture);
  return coach(createGrid({ width: rows[0]?.length ?? 0, height: rows.length }), mineCount, fromRows(rows), hit);
}

test('a coin toss is a forced guess', () => {
  expect(lessonOf('11 ##', 1, 2)).toEqual({ kind: 'forced', wasMineProven: false });
});

test('two ones along a wall prove the third cell safe', () => {
  expect(lessonOf('11## ####', 3, 4)).toEqual({
    kind: 'avoidable',
    wasMineProven: false,
    proof: { safe: 2, numbers: [0, 1], mines: [], needsMineCount: false, pattern: 'oneOne' },
  });
});

test('a proof is named by its hardest step, whatever flags the player had placed', () => {
  expect(lessonOf('#121# #F###', 2, 6)).toMatchObject({ proof: { pattern: 'oneTwo' } });
  expect(lessonOf('X## 22# ###', 3, 6)).toMatchObject({ proof: { pattern: 'reduction' } });
});

test('a proof says when it needs the mine count', () => {
  expect(lessonOf('1## ###', 1, 1)).toMatchObject({
    proof: { safe: 2, numbers: [0], needsMineCount: true, pattern: 'count' },
  });
});

test('a guess is called forced just when no cell is safe in every layout, and each proof holds', () => {
  const property = fc.property(smallPosition, ({ grid, mines, shut, faces }) => {
    const layouts = everyLayout(grid, faces, mines.length);
    const safe = shut.filter((cell) => !layouts.some((layout) => layout.includes(cell)));
    const lesson = coach(grid, mines.length, faces, mines[0] ?? 0);
    expect(lesson.kind).toBe(safe.length > 0 ? 'avoidable' : 'forced');
    if (lesson.kind !== 'avoidable') return;

    const { proof } = lesson;
    expect(safe).toContain(proof.safe);
    expect(proof.mines.every((mine) => layouts.every((layout) => layout.includes(mine)))).toBe(true);
    const count = proof.needsMineCount ? mines.length : null;
    const byProofAlone = everyLayout(grid, faces, count, proof.numbers).filter(
      (layout) => count === null || proof.mines.every((mine) => layout.includes(mine)),
    );
    expect(byProofAlone.some((layout) => layout.includes(proof.safe))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a review has each seat's progress, and each mine with the board as it was just before", () => {
  const round = new TestRound('S.... ..... ...*. .*..*', { mode: 'race', seats: [0, 0] });
  round.at(400).reveal(0, 3).at(900).flag(4, 2, 1).chord(3, 1, 1).at(1500).clear().at(60_000);
  const [first, second] = reviewRound(round.referee.recording()).seats;
  expect(first?.progress.slice(0, 2)).toEqual([
    { timeMs: 0, percent: 20 },
    { timeMs: 400, percent: 40 },
  ]);
  expect(first?.progress.at(-1)).toEqual({ timeMs: 1500, percent: 100 });
  expect(second?.hits).toMatchObject([{ timeMs: 900, cell: 13, wasChord: true }]);
  expect([second?.hits[0]?.faces[13], second?.faces[13]]).toEqual([Face.Covered, Face.Exploded]);
});

test("a latecomer's progress starts when they joined, and a review says who had left", () => {
  const round = new TestRound('S.... ..... ...*. .*..*', { mode: 'race', seats: [0, 0] });
  round.at(700).submit({ kind: 'join' }, 2).submit({ kind: 'leave' }, 1).at(900);
  const { seats } = reviewRound(round.referee.recording());
  expect(seats[2]?.progress).toEqual([{ timeMs: 700, percent: 20 }]);
  expect(seats.map(({ isPresent }) => isPresent)).toEqual([true, false, true]);
});
