import { expect, test } from 'vitest';
import { Action } from '#shared/games/minefield/moves.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import type { Frame } from '../../contract.ts';
import { galleryOf } from './gallery-model.ts';
import { lanesOf } from './lane-model.ts';
import { markersOf } from './marker-model.ts';
import { modelOf } from './model.ts';

const BOARD = `
  S..*.
  ...*.
  ...*.`;

function hudAt(now: number, round: TestRound, seat: number, occupants: object[] = []) {
  const view = round.at(now).view(seat);
  const frame = {
    view,
    seat,
    now,
    isOwnSeat: true,
    occupants,
    locals: [{ seat }],
    ghost: null,
  } as unknown as Frame<Minefield>;
  const markers = markersOf(frame, { ...view, isTurned: false }, () => null);
  const parts = { lanes: lanesOf(frame), gallery: galleryOf(frame), markers };
  const extras = { ...parts, faces: null, cursor: null, personalPlace: null, host: { kind: 'party' } };
  return modelOf(frame, extras as Parameters<typeof modelOf>[1]);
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

const FRIENDS = ['Ann', 'Bob', 'Cy', 'Di'].map((name, badge) => ({ name, badge }));
const twoTeams = () =>
  new TestRound('S.... ..... ...*. .*..*', { mode: 'teams', seats: [0, 0, 0, 0], teams: [0, 1, 0, 1] });

test("a team has a lane for each team and each teammate, and sees only its own players' cursors and points", () => {
  const round = twoTeams().reveal(4, 2, 2).reveal(4, 2, 1).act(Action.Point, 16, 2);
  const { lanes, markers } = hudAt(100, round, 0, FRIENDS);
  expect(lanes.map(({ name, figure }) => `${name} ${figure}`)).toEqual([
    'Comets 40%',
    'Rockets 40%',
    'Ann 0%',
    'Cy 40%',
  ]);
  expect(markers.map(({ kind, badge, place }) => `${kind} ${badge} ${place}`)).toEqual([
    'teammate 2 1,3',
    'point 2 1,3',
  ]);
  expect(hudAt(4000, round, 0, FRIENDS).markers).toHaveLength(1);
});

test('a team is told whose flag set off a mine', () => {
  const round = twoTeams().flag(4, 2, 2).chord(3, 1, 0);
  const messages = [0, 1, 2].map((seat) => hudAt(100, round, seat, FRIENDS).message?.text);
  expect(messages).toEqual(['Wrong flag: Cy', undefined, 'Your flag was wrong']);
});

test('whoever has cleared watches the boards that are still in play, and nobody else does', () => {
  const round = twoTeams().at(5000).clear(2).flag(3, 2, 3);
  const { gallery, message } = hudAt(6000, round, 0, FRIENDS);
  expect(message?.text).toBe('Cleared 1st · 4 s to go');
  expect(gallery?.boards).toMatchObject([{ lane: { name: 'Rockets' }, rows: round.rows(1) }]);
  expect(hudAt(6000, round, 1, FRIENDS).gallery).toBeNull();
});
