import { expect, test } from 'vitest';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import { modelOf } from './model.ts';

const BOARD = `
  S..*.
  ...*.
  ...*.`;

function hudAt(now: number, round: TestRound, seat: number, occupants: object[] = []) {
  const frame = { view: round.at(now).view(seat), seat, now, isOwnSeat: true, occupants, ghost: null };
  const extras = { faces: null, cursor: null, personalPlace: null, host: { kind: 'party' } };
  return modelOf(...([frame, extras] as unknown as Parameters<typeof modelOf>));
}

function hudAtEnd(round: TestRound, seat: number) {
  const { message, mood } = hudAt(2_000_000, round, seat);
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

test('a bot that has made way for a latecomer has no lane, and takes no place from anyone', () => {
  const occupants = ['Ann', 'Bot', 'Late'].map((name) => ({ name, isBot: name === 'Bot' }));
  const round = new TestRound(BOARD, { mode: 'race', seats: [0, 0] });
  expect(hudAt(100, round, 2, occupants).curtain).toBe('Late has yet to join.');
  round.at(150).clear(1).at(200).submit({ kind: 'join' }, 2).submit({ kind: 'leave' }, 1).clear(2);
  const { lanes, message } = hudAt(300, round, 2, occupants);
  expect(lanes.map(({ name }) => name)).toEqual(['Ann', 'Late']);
  expect(message?.text).toMatch(/^Cleared 1st/);
});
