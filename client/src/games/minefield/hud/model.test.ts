import { expect, test } from 'vitest';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import { modelOf } from './model.ts';

const BOARD = `
  S..*.
  ...*.
  ...*.`;

function hudAtEnd(round: TestRound, seat: number) {
  const now = 2_000_000;
  const frame = { view: round.at(now).view(seat), seat, now, isOwnSeat: true, occupants: [], ghost: null };
  const extras = { faces: null, cursor: null, personalPlace: null, host: { kind: 'party' } };
  const { message, mood } = modelOf(...([frame, extras] as unknown as Parameters<typeof modelOf>));
  return [message?.text, mood];
}

const suddenDeath = () => new TestRound(BOARD, { mode: 'race', options: { suddenDeath: 1 }, seats: [0, 0] });

test('whoever wins a sudden death by outlasting the rest is told so', () => {
  const round = suddenDeath().reveal(0, 0, 0).reveal(0, 0, 1).reveal(3, 0, 1);
  expect(hudAtEnd(round, 0)).toEqual(['Last one standing', 'cool']);
  expect(hudAtEnd(round, 1)).toEqual(['Hit a mine', 'dead']);
  expect(round.result?.seats.map(({ place }) => place)).toEqual([1, 2]);
});

test('whoever is still playing after a rival has cleared the board has run out of time', () => {
  expect(hudAtEnd(suddenDeath().reveal(0, 0, 1).clear(1), 0)).toEqual(['Time is up', 'glum']);
});
