import fc from 'fast-check';
import { expect, test } from 'vitest';
import { claimPad, type Sofa, slotsWithoutPad, withNewSharer, withoutSharer, withSharerChanged } from './sofa.ts';

const EMPTY: Sofa = { ownPort: null, sharers: [] };
const PORTS = [0, 1, 2, 3, 4];
const pressing = (sofa: Sofa, ...ports: number[]) =>
  ports.reduce((now, port) => claimPad(now, port, PORTS, true), sofa);
const holdings = ({ ownPort, sharers }: Sofa) => [ownPort, ...sharers.map(({ holds }) => holds)];

test("the first pad is the player's own, and the next three are friends", () => {
  expect(holdings(pressing(EMPTY, 2, 2, 0, 0, 4, 1, 3))).toEqual([2, 0, 4, 1]);
});

test('in a match a spare pad adds nobody', () => {
  expect(claimPad(pressing(EMPTY, 0), 1, PORTS, false).sharers).toEqual([]);
});

test('a player who was added at the keyboard gets the first pad, and the next pad is another friend', () => {
  expect(holdings(pressing(withNewSharer(EMPTY, null) as Sofa, 0, 1))).toEqual([null, 0, 1]);
});

test('a pad that comes back on another port goes to whoever lost theirs', () => {
  const sofa = pressing(EMPTY, 0, 1, 2);
  expect(slotsWithoutPad(sofa, [0, 2, 3])).toEqual([1]);
  expect(holdings(claimPad(sofa, 3, [0, 2, 3], false))).toEqual([0, 3, 2]);
  expect(holdings(claimPad(sofa, 3, [1, 2, 3], true))).toEqual([3, 1, 2]);
});

test('whatever is pressed, plugged and picked, nothing is held by two', () => {
  const slot = fc.integer({ min: 1, max: 3 });
  const step = fc.oneof(
    fc.tuple(fc.nat(4), fc.subarray(PORTS), fc.boolean()).map(
      ([port, others, canJoin]) =>
        (sofa: Sofa) =>
          claimPad(sofa, port, [port, ...others], canJoin),
    ),
    slot.map((each) => (sofa: Sofa) => withoutSharer(sofa, each)),
    slot.map((each) => (sofa: Sofa) => withSharerChanged(sofa, each, { holds: 'keys' })),
    fc.constant((sofa: Sofa) => withNewSharer(sofa, null) ?? sofa),
  );
  const property = fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
    const sofa = steps.reduce((now, take) => take(now), EMPTY);
    const held = holdings(sofa).filter((holds) => holds !== null);
    expect(new Set(held).size).toBe(held.length);
    expect(sofa.sharers.length).toBeLessThanOrEqual(3);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
