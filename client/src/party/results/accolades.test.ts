import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { StatAccolade } from '../../games/show.ts';
import { awardAccolades } from './accolades.ts';

const RULES: StatAccolade[] = [
  { title: 'Most kills', stat: 'kills', goesTo: 'most', because: '#' },
  { title: 'Fewest falls', stat: 'falls', goesTo: 'least', because: '#' },
  { title: 'Some kills', stat: 'kills', goesTo: 'some', because: '#' },
  { title: 'No falls', stat: 'falls', goesTo: 'none', because: '#' },
];

function award(...all: Record<string, number>[]) {
  const contenders = all.map((stats, index) => ({ stats, place: index + 1, climb: 0 }));
  return awardAccolades(contenders, RULES, []);
}

test('a title is passed on, if that leaves one fewer player with only a consolation', () => {
  const titles = award({ kills: 2, falls: 0 }, { kills: 2, falls: 1 }, { kills: 0 }, { falls: 0, kills: 9 });
  expect(titles.map(({ title }) => title)).toEqual(['No falls', 'Some kills', 'Good sport', 'Most kills']);
});

test('whoever climbed furthest in the standings is told so', () => {
  const contenders = [1, 3, -2].map((climb) => ({ climb, place: 1, stats: {} }));
  expect(awardAccolades(contenders, RULES, [])[1]).toEqual({ title: 'On the rise', because: 'Up 3 places overall' });
});

test('whatever up to eight players did, each has a title of their own that is true of them', () => {
  const figures = fc.record({ kills: fc.nat(3), falls: fc.nat(3) });
  const check = (players: { kills: number; falls: number }[]) => {
    const accolades = award(...players);
    expect(new Set(accolades.map(({ title }) => title)).size).toBe(players.length);
    for (const [index, own] of players.entries()) {
      const others = players.filter((other) => other !== own);
      const { title, because } = accolades[index] ?? { title: '' };
      const truths: Record<string, boolean> = {
        'Most kills': because === String(own.kills) && others.every(({ kills }) => kills < own.kills),
        'Fewest falls': because === String(own.falls) && others.every(({ falls }) => falls > own.falls),
        'Some kills': because === String(own.kills) && own.kills > 0,
        'No falls': own.falls === 0,
      };
      expect(truths[title] ?? because?.startsWith(`Came ${index + 1}`), title).toBe(true);
    }
  };
  fc.assert(fc.property(fc.array(figures, { minLength: 2, maxLength: 8 }), check), { seed: 1 });
});
