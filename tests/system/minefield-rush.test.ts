import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, onTestFinished, test } from 'vitest';
import type { Link } from '#server/party/play/contract.ts';
import { ViewFeed } from '#server/party/play/view-feed.ts';
import { createRandom } from '#shared/engine/random.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { dealPuzzles } from '#shared/games/minefield/rush/dealer.ts';
import { targetIn } from '#shared/games/minefield/rush/marking.ts';
import type { Puzzle } from '#shared/games/minefield/rush/puzzle.ts';
import { PUZZLES_AHEAD, RUSH_MS } from '#shared/games/minefield/rush/rules.ts';
import type { RushView } from '#shared/games/minefield/rush/types.ts';
import { clicksFor, TestRush } from '#shared/games/minefield/testing/drawn-rush.ts';
import type { News } from '#shared/protocol/news.ts';
import { TestArcade } from '../support/arcade.ts';
import { DelayingProxy } from '../support/delaying-proxy.ts';
import { liveTable } from '../support/hands.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';
import { puzzlesAt } from '../support/rush-page.ts';

const PUZZLES = dealPuzzles(createRandom('secrets'));
const STANDING = [
  'isPresent',
  'handicap',
  'index',
  'points',
  'solved',
  'mistakes',
  'streak',
  'bestStreak',
  'frozenUntil',
];

/** Follows the server's feed as one receiver. `view` is all that its messages have told it. */
function listenTo(feed: ViewFeed, seat: number | null) {
  const heard = { seat, view: null as RushView | null };
  const tell = (news: News) => {
    if (news.type === 'view') heard.view = news.view as RushView;
    else if (news.type === 'viewPatch') jsonPatch.applyPatch(heard.view, structuredClone(news.patch));
    else throw new Error(`The feed sent a message that this test does not check: ${news.type}.`);
  };
  feed.follow({ link: { tell: (news) => tell(structuredClone(news)) } as Link, seats: seat === null ? [] : [seat] });
  return heard;
}

test('whatever anyone clicks, a message holds only tallies, unmarked puzzles and cells that its receiver clicked', () => {
  const click = fc.record({ seat: fc.nat(1), isRight: fc.nat(6), isFlag: fc.boolean(), cell: fc.nat(29) });
  const property = fc.property(fc.array(click, { minLength: 60, maxLength: 80 }), (clicks) => {
    const rush = new TestRush(PUZZLES, { players: 2 });
    const feed = new ViewFeed(rush.referee);
    const receivers = [0, 1, null].map((seat) => listenTo(feed, seat));
    const clicked = new Set<string>();
    for (const [turn, { seat, isRight, isFlag, cell: wild }] of clicks.entries()) {
      const { index } = rush.standing(seat);
      const { marked = [] } = rush.view(seat).own?.marks ?? {};
      const right = clicksFor(PUZZLES[index] as Puzzle).find(([, cell]) => !marked.includes(cell));
      const [action, cell] = isRight && right ? right : [isFlag ? Action.Flag : Action.Reveal, wild];
      rush.act(action, cell, seat);
      clicked.add([seat, index, cell].join());
      feed.advanceTo(1000 * (turn + 1));

      for (const { seat: receiver, view } of receivers) {
        const { own, standings, ...rest } = view as RushView;
        const constants = { levelId: 'rush', isTimed: true, puzzleCount: PUZZLES.length, deadline: RUSH_MS };
        expect(rest).toEqual({ ...constants, seat: receiver, endedAt: null });
        expect(standings.map(Object.keys)).toEqual([STANDING, STANDING]);
        if (receiver === null) {
          expect(own).toBeNull();
          continue;
        }
        const at = rush.standing(receiver).index;
        const near = [...PUZZLES.entries()].filter(([index]) => index >= at - 1 && index <= at + PUZZLES_AHEAD);
        const bare = near.map(([index, { rows, minesLeft }]) => [index, { rows, minesLeft }]);
        const { marked, mistake } = (own as NonNullable<typeof own>).marks;
        expect(own).toEqual({ puzzles: Object.fromEntries(bare), marks: { marked, mistake } });
        for (const each of marked) expect(clicked).toContain([receiver, at, each].join());
        for (const each of mistake ? [mistake.cell, ...mistake.marked] : []) {
          expect(clicked).toContain([receiver, mistake?.index, each].join());
        }
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5 });
});

test('in a Cup on a slow line, puzzles are solved with no wait for the server, which agrees and ranks the run', async () => {
  const arcade = await TestArcade.start();
  const line = await DelayingProxy.start(arcade.port, { roundTripMs: 150, jitterMs: 30 });
  const guest = await arcade.guest('Ann');
  const code = await createParty(guest, { game: 'minefield', mode: 'rush', cupLaps: 1 });
  const player = await TestPlayer.join(guest, code, { url: line.url });
  onTestFinished(async () => {
    player.close();
    line.close();
    await arcade.close();
  });
  await startRound(player);
  await until(() => player.drawFrame());
  const shown = () => player.drawFrame()?.view as RushView;
  const confirmed = () => player.drawFrame()?.confirmedView as RushView;
  expect(player.knows.seating?.setup.level).toBeNull();
  expect(await player.party.fetchReplay()).toBeNull();

  // Nothing is awaited here, so no message can arrive.
  for (let index = 0; index < PUZZLES_AHEAD; index++) {
    const puzzle = shown().own?.puzzles[index] as Puzzle;
    for (const [action, cell] of clicksFor(puzzle)) player.act(action, targetIn(index, cell));
  }
  const table = liveTable(code);
  const predicted = shown().standings;
  expect(shown().own?.puzzles[PUZZLES_AHEAD]).toEqual(puzzlesAt(table)[PUZZLES_AHEAD]);
  expect([predicted[0]?.solved, confirmed().standings[0]?.solved]).toEqual([PUZZLES_AHEAD, 0]);
  await until(() => confirmed().standings[0]?.solved === PUZZLES_AHEAD);
  expect(confirmed().standings).toEqual(predicted);

  table.referee.advanceTo(RUSH_MS);
  const { matches, tally } = await player.outcome();
  expect(matches).toMatchObject([{ finished: true, rows: [{ score: 20 }], rankings: [{ rank: 1 }] }]);
  expect(tally).toMatchObject({ kind: 'cup', roundsPlayed: 1, rows: [{ points: 10 }] });
});
