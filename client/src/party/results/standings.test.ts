import { expect, test } from 'vitest';
import type { Gain, MatchOutcome, Outcome, TallyRow } from '#shared/protocol/news.ts';
import { standingsOf } from './standings.ts';
import { textOf } from './summary.ts';

const STATS = [{ id: 'time', title: 'Time', unit: 'milliseconds' }] as const;
const WORDS = {
  figures: [{ stat: 'time', words: '#' }],
  accolades: [{ title: 'Quickest', stat: 'time', goesTo: 'least', because: 'Done in #' }],
} as const;

const occupant = (name: string) => ({ name, memberId: name, badge: 0, isBot: false });

/** They finish in the order given, a second apart. */
function roundOf(names: string[], cup?: [name: string, points: number, gains?: Gain[]][]): Outcome {
  const rows = names.map((name, seat) => {
    return { ...occupant(name), seat, place: seat + 1, score: 0, stats: { time: 1000 * (seat + 1) } };
  });
  const tallyRows = cup?.map(([name, points, gains = []], index): TallyRow => {
    const gained = gains.reduce((sum, gain) => sum + gain.points, 0);
    return { ...occupant(name), place: index + 1, points, gained, gains };
  });
  return {
    selection: { game: 'race', mode: 'race', levelId: 'track', options: {} },
    matches: [{ rows } as Partial<MatchOutcome> as MatchOutcome],
    places: Object.fromEntries(rows.map(({ memberId, place }) => [memberId, place])),
    tally: tallyRows ? { kind: 'cup', roundsPlayed: 2, target: 3, nextGame: 'race', rows: tallyRows } : null,
    nextLevelId: null,
    nextUnrankedBecause: null,
  };
}

const linesOf = (outcome: Outcome) =>
  textOf({ caption: 'Race', headline: 'Done', link: 'link', standings: standingsOf(outcome, STATS, WORDS) })
    .split('\n')
    .slice(2, -1);

test('the copied text gives each rival a place, a figure and an award, and a lone player only the figure', () => {
  expect(linesOf(roundOf(['Ann', 'Bo']))).toEqual(['1st Ann · 1.000 s · Quickest', '2nd Bo · 2.000 s · Good sport']);
  expect(linesOf(roundOf(['Ann']))).toEqual(['Ann · 1.000 s']);
});

test("in a Cup players stand by their totals, and their points name the round's place", () => {
  const outcome = roundOf(
    ['Ann', 'Bo'],
    [
      ['Bo', 18, [{ reason: 'place', points: 8 }]],
      ['Ann', 16, [{ reason: 'place', points: 10 }]],
    ],
  );
  expect(standingsOf(outcome, STATS, WORDS)).toMatchObject([
    { name: 'Bo', place: 1, points: { total: 18, gains: [{ points: 8, reason: 'for 2nd' }] } },
    { name: 'Ann', place: 2, accolade: { title: 'Quickest' } },
  ]);
});

test('someone who has left a full Cup gives up their step to those who played', () => {
  const players = [...'ABCDEFGH'];
  const cup = ['A', 'Gone', ...players.slice(1)].map((name, index): [string, number] => [name, 20 - index]);
  expect(standingsOf(roundOf(players, cup), STATS, WORDS).map(({ name }) => name)).toEqual(players);
});
