// The server's feed and the page's prediction, joined with no socket, so that the test decides when each tick runs.
import { expect, test } from 'vitest';
import { InputLead } from '#client/net/link/input-lead.ts';
import { ConfirmedMatch } from '#client/net/sessions/confirmed-match.ts';
import { PredictedSession } from '#client/net/sessions/predicted-session.ts';
import type { Line } from '#client/net/sessions/session.ts';
import type { Link } from '#server/party/play/contract.ts';
import { RelayFeed } from '#server/party/play/relay-feed.ts';
import type { Game } from '#shared/engine/game.ts';
import { writeInputs } from '#shared/engine/input-codec.ts';
import { Referee } from '#shared/engine/referee.ts';
import { createSetup, select } from '#shared/engine/selection.ts';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import { TOY_GAMES, TOY_WALK, type ToyState } from '../support/toy-games.ts';

const walked = (state: unknown) => (state as ToyState).seats.map(({ x }) => x);

function twoPlayers() {
  const game = TOY_GAMES[0] as Game;
  const referee = new Referee(game, createSetup(game, select(game), [0, 0], 'seed'), 'seed');
  const feed = new RelayFeed(referee);
  const clock = { ticks: 10.5, lateTicks: 0 };
  const forwards: number[] = [];

  function seatPlayer(seat: number) {
    const link: Link = {
      tell: (news) => 'taken' in news && session.hear(structuredClone(news)),
      sendUpdate: (bytes) => session.hearUpdate(bytes),
      forward(inputs) {
        forwards.push(seat);
        session.hearForwarded(writeInputs(inputs));
      },
      dismiss() {},
      onInputs: null,
    };
    const follower = { link, seats: [seat] };
    const line: Line = {
      lead: new InputLead(),
      elapsedMs: () => clock.ticks * MS_PER_TICK,
      sendInputs(inputs) {
        const sent = inputs.map((input) => ({ ...input, seat: 0 }));
        feed.receive(follower, sent, clock.ticks + clock.lateTicks);
      },
      askAgain: () => expect.unreachable(),
    };
    const session = new PredictedSession(new ConfirmedMatch(game.rules, referee.match.stage, line), [seat], line);
    feed.follow(follower);
    const frame = (held = 0, aim = 0) => session.advance(clock.ticks * MS_PER_TICK, [{ held, pressed: 0, aim }]);
    return { line, frame, see: () => walked(frame()?.view) };
  }
  const players = [seatPlayer(0), seatPlayer(1)] as const;
  feed.advanceTo(clock.ticks);
  function pass(ticks: number): void {
    clock.ticks += ticks;
    feed.advanceTo(clock.ticks);
  }
  return { players, clock, forwards, pass, truth: () => walked(referee.match.state) };
}

test("a friend's press shows before the server has run its tick, and counts once", () => {
  const { players, pass, truth } = twoPlayers();
  const [walker, friend] = players;
  walker.frame(TOY_WALK);
  expect([friend.see(), truth()]).toEqual([
    [1, 0],
    [0, 0],
  ]);

  pass(2);
  walker.frame(0);
  const foreseen = friend.see();
  pass(10);
  expect([foreseen, friend.see(), truth()]).toEqual(Array(3).fill([2, 0]));
});

test('aim alone is not forwarded, and nothing goes back to its sender', () => {
  const { players, pass, forwards } = twoPlayers();
  players[0].frame(0, 100);
  pass(1);
  expect(forwards).toEqual([]);
  players[0].frame(TOY_WALK, 100);
  expect(forwards).toEqual([1]);
});

test.each([
  { lateTicks: 0, least: 0, most: 5 },
  { lateTicks: 2, least: 2 * MS_PER_TICK, most: 85 },
])('inputs that come $lateTicks ticks later than the clock expects set the lead', ({ lateTicks, least, most }) => {
  const { players, clock, pass } = twoPlayers();
  const [{ frame, line }] = players;
  clock.lateTicks = lateTicks;
  for (let tick = 0; tick < 300; tick++) {
    frame(tick % 10 < 5 ? TOY_WALK : 0);
    pass(1);
  }
  expect(line.lead.msAt(clock.ticks * MS_PER_TICK)).toSatisfy((leadMs: number) => leadMs > least && leadMs < most);
});
