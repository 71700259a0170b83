import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evenUp, type PastRound } from './evening-up.ts';
import { MOST_HANDICAP } from './handicap.ts';

const IDS = ['ace', 'keen', 'rookie'];

/** The merits of the three, and which of them won. */
function round(merits: readonly number[], winner = 0): PastRound {
  return Object.fromEntries(
    merits.map((merit, index) => [IDS[index], { merit, hasWon: index === winner, wasHelped: index > 0 }]),
  );
}

const USUAL = round([1000, 600, 300]);
const handicapsAfter = (...rounds: PastRound[]) => evenUp('points', IDS, rounds);

test('the weaker a player was, the more help they get, and the strongest and a newcomer get none', () => {
  const [ace, keen = 0, rookie = 0, newcomer] = evenUp('points', [...IDS, 'new'], [USUAL]);
  expect([ace, newcomer]).toEqual([0, 0]);
  expect(keen).toBeGreaterThan(0);
  expect(rookie).toBeGreaterThan(keen);
});

test('help is measured against those who are there', () => {
  const [keen, rookie = 0] = evenUp('points', ['keen', 'rookie'], [USUAL]);
  expect(keen).toBe(0);
  expect(rookie).toBeLessThan(handicapsAfter(USUAL)[2] ?? 0);
});

test('a thrown round changes nothing, and sitting still earns no help', () => {
  expect(handicapsAfter(USUAL, round([1000, 100, 300], -1))).toEqual(handicapsAfter(USUAL));
  expect(handicapsAfter(round([1000, 10, 300]))[1]).toBe(0);
});

test('whoever wins by hiding their strength gets less help afterwards than if they had never hidden it', () => {
  const [, cheat = 0] = handicapsAfter(round([1000, 300, 300]), round([1000, 600, 300], 1));
  const [, honest = 0] = handicapsAfter(USUAL, round([1000, 600, 300], 1));
  expect(cheat).toBeLessThan(honest);
});

test('someone who keeps winning is reined in', () => {
  const [, keen = 0] = handicapsAfter(...Array<PastRound>(6).fill(round([1000, 600, 300], 1)));
  expect(keen).toBeLessThan((handicapsAfter(USUAL)[1] ?? 0) / 2);
});

test('whatever was played, every handicap is in range and somebody has none', () => {
  const rounds = fc.array(fc.tuple(fc.array(fc.integer({ min: -500, max: 1e6 }), { maxLength: 3 }), fc.nat(2)));
  fc.assert(
    fc.property(rounds, (played) => {
      const handicaps = handicapsAfter(...played.map(([merits, winner]) => round(merits, winner)));
      expect(handicaps.filter((each) => !Number.isInteger(each) || each < 0 || each > MOST_HANDICAP)).toEqual([]);
      expect(handicaps).toContain(0);
    }),
    { seed: 1 },
  );
});
