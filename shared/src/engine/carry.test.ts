import { expect, test } from 'vitest';
import { ownCarry, teamCarry, withUnspent } from './carry.ts';

const TEAM = { score: 900, '0.health': 5, '1.health': 8, '1.shotgun': 2 };
const [HOST, GUEST] = [ownCarry(TEAM, 0), ownCarry(TEAM, 1)];

test("a player's own numbers follow them to whichever seat they take", () => {
  expect(teamCarry([HOST, GUEST])).toEqual(TEAM);
  expect(teamCarry([GUEST])).toEqual({ score: 900, '0.health': 8, '0.shotgun': 2 });
  expect(teamCarry([GUEST, HOST])).toEqual({ score: 900, '0.health': 8, '0.shotgun': 2, '1.health': 5 });
});

test('a newcomer is equipped like the first who brought anything, and newcomers alone have a standard start', () => {
  expect(ownCarry(teamCarry([undefined, GUEST, HOST]) ?? {}, 0)).toEqual(GUEST);
  expect(teamCarry([undefined, undefined])).toBeUndefined();
});

test("a whole team's carry, as progress 1 kept it, still equips the same team", () => {
  expect(teamCarry([TEAM, undefined])).toEqual(TEAM);
});

test("one player's unranked carry makes the whole team's unranked", () => {
  expect(teamCarry([HOST, { ...GUEST, unrankedBy: 2 }])).toEqual({ ...TEAM, unrankedBy: 2 });
});

test('a latecomer keeps what they never got to use, unless the game starts everyone afresh', () => {
  const earned = { score: 1200, '0.health': 9, '0.laser': 1 };
  expect(withUnspent(earned, GUEST)).toEqual({ ...earned, '0.shotgun': 2 });
  expect(withUnspent({}, GUEST)).toEqual({});
});
