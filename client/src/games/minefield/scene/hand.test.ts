import { expect, test } from 'vitest';
import { Action } from '#shared/games/minefield/moves.ts';
import { TestRound } from '#shared/games/minefield/testing/drawn-round.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import type { Frame } from '../../contract.ts';
import { Hand, HOVER_EVERY_MS, REACTION_MS } from './hand.ts';
import { blankSight, sightOf } from './sight.ts';

const [MINE, SAFE] = [13, 14];

/** Seat 0's hand, on a screen that draws a frame whenever `at` is called. */
function play(mode = 'teams') {
  const round = new TestRound('S.... ..... ...*. .*..*', { mode, seats: [0, 0] });
  const sent: number[] = [];
  const hand = new Hand((action, cell, seat) => {
    sent.push(action);
    round.act(action, cell, seat);
  }, 0);
  let sight = blankSight(round.view());
  function at(now: number): Hand {
    sight = sightOf({ view: round.at(now).view(), seat: 0, locals: [], now } as unknown as Frame<Minefield>, sight);
    hand.see(sight, 0, now);
    return hand;
  }
  at(0);
  return { round, sent, at };
}

test("a teammate's flag that has only just appeared is not lifted, and an older one or one's own is", () => {
  const { round, at } = play();
  const faceAfterClickAt = (now: number) => {
    at(now).act(Action.Flag, MINE);
    return round.rows()?.join('')[MINE];
  };
  round.act(Action.Flag, MINE, 1);
  expect([100, 99 + REACTION_MS, 100 + REACTION_MS].map(faceAfterClickAt)).toEqual(['F', 'F', '#']);
  expect([1000, 1001].map(faceAfterClickAt)).toEqual(['F', '#']);
});

test('a tap on a cell that a teammate has only just opened is not taken for a chord', () => {
  const { round, at } = play();
  round.act(Action.Reveal, SAFE, 1);
  expect([100, 100 + REACTION_MS].map((now) => at(now).meansChord(SAFE))).toEqual([false, true]);
});

test.each([
  { mode: 'teams', most: 10_000 / HOVER_EVERY_MS },
  { mode: 'race', most: 0 },
])('in $mode, a cursor that moves in every frame for 10 s is sent $most times', ({ mode, most }) => {
  const { sent, at } = play(mode);
  for (let frame = 0; frame < 1000; frame++) at(frame * 10).hover(1 + (frame % 19));
  expect(sent).toHaveLength(most);
});

test('a cursor at rest is sent once, and one that has just clicked not at all', () => {
  const { round, sent, at } = play();
  for (const now of [0, 500, 1000]) at(now).hover(MINE);
  expect(round.view(1).sweepers[0]?.part?.cursor).toBe(MINE);
  at(1500).act(Action.Reveal, SAFE);
  at(2000).hover(SAFE);
  expect(sent).toEqual([Action.Hover, Action.Reveal]);
});
