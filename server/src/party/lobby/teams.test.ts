import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestSplit, formTeams, type Group, sizeOf, spreadOf } from './teams.ts';

const screen = (size: number, team = -1): Group => ({ size, isBot: false, team });
const bot = (team = -1): Group => ({ size: 1, isBot: true, team });

const pick = fc.integer({ min: -1, max: 4 });
const party = fc
  .array(
    fc.oneof(
      fc.tuple(fc.integer({ min: 1, max: 4 }), pick).map(([size, team]) => screen(size, team)),
      pick.map(bot),
    ),
    { maxLength: 8 },
  )
  .filter((groups) => sizeOf(groups) <= 8);
const rules = fc.record({
  count: fc.integer({ min: 1, max: 4 }),
  seatsEach: fc.integer({ min: 4, max: 8 }),
  needsPerson: fc.boolean(),
});

test('whatever the host has picked, every screen is seated once, and every team fits and can play', () => {
  const property = fc.property(party, rules, (groups, given) => {
    const teams = formTeams(groups, given);
    for (const group of groups)
      expect(teams.flat().filter((each) => each === group).length).toBeOneOf(group.isBot ? [0, 1] : [1]);
    for (const team of teams) {
      expect(sizeOf(team)).toBeLessThanOrEqual(given.seatsEach);
      expect(team.some(({ isBot }) => !isBot || !given.needsPerson)).toBe(true);
    }
    // Picking everyone where they stand changes nothing, or moving one player would move others too.
    const picked = teams.flatMap((team, number) => team.map((group) => ({ ...group, team: number })));
    const again = formTeams(picked, { ...given, count: teams.length });
    expect(again.map(sizeOf)).toEqual(teams.map(sizeOf));
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a sofa of three plays the three who came alone', () => {
  const teams = formTeams([screen(1), screen(1), screen(3), bot()], { count: 2, seatsEach: 8, needsPerson: true });
  expect(teams.map((team) => team.map(({ size }) => size))).toEqual([[3], [1, 1, 1]]);
});

test('the best split is even in size first, and then in skill', () => {
  const players = [100, 40, 30, 20, 10, 1].map((skill) => ({ ...screen(1), skill }));
  const totalOf = (team: typeof players) => team.reduce((sum, { skill }) => sum + skill, 0);
  const split = bestSplit(players, { count: 2, seatsEach: 8, needsPerson: false }, (teams) =>
    spreadOf(teams.map(totalOf)),
  );
  expect(split?.map(totalOf)).toEqual([111, 90]);
});
