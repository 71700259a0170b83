import fc from 'fast-check';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import type { MatchRecord } from '#server/store/matches/match-record.ts';
import { daysAgo } from '#server/store/periods.ts';
import { rerun } from '#shared/engine/recording.ts';
import { decodeReplay } from '#shared/engine/replay.ts';
import { select } from '#shared/engine/selection.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { GAMES } from '#shared/games/registry.ts';
import { EPISODES } from '#shared/games/worminator/levels/catalogue.ts';
import type { BoardList, BoardPage, BoardRank, Highlights } from '#shared/protocol/api.ts';
import type { OverallTable, Profile, RatingTable, RunPage } from '#shared/protocol/profiles.ts';
import { type Guest, TestArcade, type Visitor } from '../support/arcade.ts';
import { GAMES_WITH_SPARE_BOARDS, matchOf, rowsOf, runOf, save, spareBoard } from '../support/matches.ts';

const warrant = { admin: 'Root', reason: 'Because' };

let arcade: TestArcade;
let [ann, bob, cy, di] = [] as unknown as [Guest, Guest, Guest, Guest];
/** An admin sees the profiles of banned players too. */
let admin: Visitor;
/** Takes away every result, for a test that reads a table of the whole arcade. */
let clearResults: () => Promise<void>;
beforeAll(async () => {
  arcade = await TestArcade.start({}, GAMES_WITH_SPARE_BOARDS);
  [ann, bob, cy, di] = await Promise.all([
    arcade.guest('Ann'),
    arcade.guest('Bob'),
    arcade.guest('Cy'),
    arcade.guest('Di'),
  ]);
  admin = arcade.visitor();
  await admin.call('POST', 'api/sessions', await arcade.store.admin.makeAdmin(warrant, 'Root'));
  clearResults = await arcade.snapshot();
});
afterEach(() => vi.useRealTimers());
afterAll(() => arcade.close());

const score = (...run: Parameters<typeof runOf>) => save(arcade, runOf(...run));
const guests = (count: number) => Promise.all(Array.from({ length: count }, (_, index) => arcade.guest(`P${index}`)));
const travelTo = (time: string) => vi.useFakeTimers({ toFake: ['Date'], now: new Date(time) });

describe('a board', () => {
  test('is listed for every game before anyone has played', async () => {
    await clearResults();
    const { boards } = await ann.get<BoardList>('api/leaderboards');
    expect(boards.map(({ id }) => id)).toEqual(
      expect.arrayContaining(GAMES.flatMap((game) => game.boards.map(({ id }) => id))),
    );
    expect(boards.every(({ leader }) => leader === null)).toBe(true);
  });

  test('says what to pick to play for it, and that is a choice which its game allows', async () => {
    for (const game of GAMES) {
      for (const { mode, level, start } of game.boards) select(game, { mode, levelId: level, ...start });
    }
    const { boards } = await ann.get<BoardList>('api/leaderboards?game=worminator');
    const episode = boards.find(({ mode, facets }) => mode === 'campaign' && facets?.difficulty === 'Hard');
    const { start } = await ann.get<BoardPage>(`api/leaderboards/${episode?.id}`);
    expect(start).toEqual({ levelId: EPISODES[0]?.levels[0]?.id, options: { difficulty: 3 } });
    await expect(ann.get('api/leaderboards?game=pinball')).rejects.toThrow(/^400 .*pinball/);
  });

  test('orders exact values, and equal ones share a rank with the earlier first', async () => {
    const board = spareBoard();
    await score(ann, board, 30_600);
    await score(bob, board, 30_400);
    await score(cy, board, 30_400, { endedAt: daysAgo(0.001) });
    await score(di, board, 30_290);
    expect(await rowsOf(ann, board)).toEqual(['1 Di 30290', '2 Cy 30400', '2 Bob 30400', '4 Ann 30600']);
  });

  test('tells a finisher their best, rank and gap, and a worse run leaves the best standing', async () => {
    const board = spareBoard('highest');
    expect(await score(ann, board, 900)).toMatchObject([{ rank: 1, gap: null, isPersonalBest: true }]);
    expect(await score(bob, board, 750)).toMatchObject([{ rank: 2, gap: 150, isPersonalBest: true }]);
    expect(await score(bob, board, 100)).toMatchObject([{ value: 100, rank: 2, gap: 150, isPersonalBest: false }]);
    expect(await rowsOf(ann, board)).toEqual(['1 Ann 900', '2 Bob 750']);
    const { runs } = await ann.get<RunPage>(`api/players/${bob.player.id}/runs?limit=2`);
    expect(runs.map(({ value }) => value)).toEqual([100, 750]);
    const { bests } = await ann.get<Profile>(`api/players/${bob.player.id}`);
    expect(bests.find((best) => best.board.id === board)?.entry).toMatchObject({ rank: 2, value: 750 });
    expect(await bob.get(`api/leaderboards/${board}/rank`)).toMatchObject({ entry: { rank: 2, value: 750 } });
  });

  test('ranks a team as one row, whoever sat where', async () => {
    const board = spareBoard();
    await score([ann, bob], board, 50);
    await score([bob, ann], board, 40);
    await score([ann, cy], board, 45);
    expect(await rowsOf(ann, board)).toEqual(['1 Ann, Bob 40', '2 Ann, Cy 45']);
    expect(await cy.get(`api/leaderboards/${board}/rank`)).toMatchObject({ entry: { rank: 2, name: 'Ann, Cy' } });
  });

  test("leads to its player's own seat in the replay", async () => {
    const boardId = spareBoard();
    await save(arcade, matchOf([ann, bob], { runs: [{ boardId, playerIds: [bob.player.id], value: 1 }] }));
    expect(await ann.get(`api/leaderboards/${boardId}`)).toMatchObject({ entries: [{ name: 'Bob', seat: 1 }] });
  });

  test('has tables for all time, for the week from Monday and for the UTC day', async () => {
    const board = spareBoard();
    await score(ann, board, 10, { endedAt: new Date('2026-03-01T23:59:59Z') });
    await score(ann, board, 20, { endedAt: new Date('2026-03-02T00:00:00Z') });
    await score(ann, board, 30, { endedAt: new Date('2026-03-04T00:00:00Z') });
    await score(bob, board, 15, { endedAt: new Date('2026-03-03T23:59:59Z') });
    travelTo('2026-03-04T12:00:00Z');
    expect(await rowsOf(ann, board)).toEqual(['1 Ann 10', '2 Bob 15']);
    expect(await rowsOf(ann, board, 'period=week')).toEqual(['1 Bob 15', '2 Ann 20']);
    expect(await rowsOf(ann, board, 'period=today')).toEqual(['1 Ann 30']);
  });

  test('shows those around me, those I have played with, and those I search for, at their true ranks', async () => {
    const board = spareBoard();
    const crowd = await guests(9);
    for (const [index, player] of crowd.entries()) await score(player, board, index);
    const [leader, me, friend] = [crowd[0], crowd[5], crowd[7]] as [Guest, Guest, Guest];
    await save(arcade, matchOf([me, friend]));
    expect(await rowsOf(me, board, 'scope=around&limit=3')).toEqual(['5 P4 4', '6 P5 5', '7 P6 6']);
    expect(await rowsOf(leader, board, 'scope=around&limit=3')).toEqual(['1 P0 0', '2 P1 1', '3 P2 2']);
    expect(await rowsOf(ann, board, `scope=around&limit=1&player=${friend.player.id}`)).toEqual(['8 P7 7']);
    expect(await rowsOf(ann, board, 'scope=around')).toEqual([]);
    expect(await rowsOf(me, board, 'scope=friends')).toEqual(['6 P5 5', '8 P7 7']);
    expect(await rowsOf(me, board, 'search=p3')).toEqual(['4 P3 3']);
    expect(await rowsOf(me, board, 'search=%25')).toEqual([]);
    await expect(rowsOf(arcade.visitor(), board, 'scope=around')).rejects.toThrow('401');
  });

  test('pages without skipping or repeating while scores arrive, through ties', async () => {
    const board = spareBoard();
    const crowd = await guests(8);
    const endedAt = new Date();
    for (const [index, player] of crowd.entries()) await score(player, board, 100 + (index >> 2), { endedAt });
    const seen: string[] = [];
    for (let after: string | null = ''; after !== null; ) {
      const page: BoardPage = await ann.get(`api/leaderboards/${board}?limit=3&after=${after}`);
      seen.push(...page.entries.map(({ name }) => name));
      after = page.next;
      await score(await arcade.guest('Newcomer'), board, 1);
    }
    expect(seen).toEqual(crowd.map(({ player }) => player.name));
  });

  test('gives the same ranks on pages of any size, also where a page starts inside a tie', async () => {
    const board = spareBoard();
    const values = [1, 1, 1, 2, 2, 3, 4, 4, 5];
    for (const [index, player] of (await guests(values.length)).entries())
      await score(player, board, values[index] ?? 0);
    for (const limit of [2, 4, 9]) {
      const ranks: number[] = [];
      for (let after: string | null = ''; after !== null; ) {
        const page: BoardPage = await ann.get(`api/leaderboards/${board}?limit=${limit}&after=${after}`);
        ranks.push(...page.entries.map(({ rank }) => rank));
        after = page.next;
      }
      expect(ranks).toEqual([1, 1, 1, 4, 4, 6, 7, 7, 9]);
    }
  });

  test('gives every rank as counting would, for any values, saved all at once', async () => {
    const crowd = await guests(10);
    const Value = fc.oneof(fc.integer({ min: -70, max: 70 }), fc.integer({ min: -(2 ** 31) + 1, max: 2 ** 31 - 1 }));
    const Runs = fc.array(fc.tuple(fc.constantFrom(...crowd), Value), { minLength: 16, maxLength: 16 });
    for (const runs of fc.sample(Runs, { seed: 9, numRuns: 3 })) {
      const board = spareBoard('highest');
      await Promise.all(runs.map(([player, value]) => score(player, board, value)));
      const bests = [...new Set(runs.map(([player]) => player))]
        .map((player) => Math.max(...runs.filter(([who]) => who === player).map(([, value]) => value)))
        .sort((one, other) => other - one);
      const { entries, total } = await ann.get<BoardPage>(`api/leaderboards/${board}`);
      expect(total).toBe(bests.length);
      expect(entries.map(({ rank, value }) => [rank, value])).toEqual(
        bests.map((best) => [bests.indexOf(best) + 1, best]),
      );
    }
  });

  test('takes a match once, however often it is saved', async () => {
    const player = await arcade.guest('Twice');
    const match = runOf(player, spareBoard(), 5);
    const [first, second] = await Promise.all([save(arcade, match), save(arcade, match)]);
    expect(second).toEqual(first);
    expect((await player.get<RunPage>(`api/players/${player.player.id}/runs`)).runs).toHaveLength(1);
  });

  test('puts a new record on the home page', async () => {
    await clearResults();
    const board = spareBoard();
    await score(cy, board, 77);
    await score(di, board, 78);
    const { records } = await ann.get<Highlights>('api/highlights');
    expect(records[0]).toMatchObject({ board: { id: board }, entry: { name: 'Cy', value: 77 } });
  });
});

describe('a replay', () => {
  const download = (id: string) => arcade.visitor().fetch('GET', `api/replays/${id}`);

  test("opens when signed out, under its player's present name, and ends as it did", async () => {
    const player = await arcade.guest('Before');
    const match = runOf(player, spareBoard(), 5);
    await save(arcade, match);
    await player.call('PATCH', 'api/me', { name: 'After' });
    const replay = decodeReplay(new Uint8Array(await (await download(match.id)).arrayBuffer()));
    expect(replay).toEqual({ ...match.replay, names: ['After'] });
    expect(rerun(minefield.rules, replay).hash).toBe(match.replay.hash);
  });

  test('of a daily with one try is sealed while anyone can still be playing its board', async () => {
    await clearResults();
    const daily = { game: 'minefield', mode: 'daily', levelId: 'medium', day: '2026-05-01' };
    const boardId = 'minefield.daily.medium.s1';
    const { dailies } = arcade.store;
    travelTo('2026-05-01T20:00:00Z');
    expect(new Set(await Promise.all([dailies.seed(daily), dailies.seed(daily)])).size).toBe(1);
    expect(await dailies.seed({ ...daily, day: '2026-05-02' })).not.toBe(await dailies.seed(daily));
    expect([await dailies.spendTry(daily, ann.player.id), await dailies.spendTry(daily, ann.player.id)]).toEqual([
      true,
      false,
    ]);
    const match = matchOf(
      [ann],
      { day: daily.day, runs: [{ boardId, playerIds: [ann.player.id], value: 9 }] },
      'daily',
    );
    await save(arcade, match);
    const today = (await ann.get<Highlights>('api/highlights')).dailies.find(({ board }) => board.id === boardId);
    expect(today).toMatchObject({ hasTried: true, leader: { name: 'Ann', isSealed: true } });

    travelTo('2026-05-02T00:30:00Z');
    expect((await download(match.id)).status).toBe(403);
    expect(await rowsOf(ann, boardId)).toEqual([]);
    travelTo('2026-05-02T01:00:01Z');
    expect((await download(match.id)).status).toBe(200);
    expect(await rowsOf(ann, boardId, 'day=2026-05-01')).toEqual(['1 Ann 9']);
  });

  test("is kept for 30 days, and for good among a player's best three", async () => {
    await clearResults();
    const [player, board] = [await arcade.guest('Veteran'), spareBoard()];
    const matches = [1, 2, 3, 4].map((value) => runOf(player, board, value, { endedAt: daysAgo(31) }));
    matches.push(runOf(player, board, 5, { endedAt: daysAgo(29) }));
    for (const match of matches) await save(arcade, match);
    await score(ann, 'minefield.daily.medium.s1', 9, { day: '2026-05-01', endedAt: new Date('2026-05-01T20:00Z') });
    // A new arcade deletes nothing by its clock until that has run for a week.
    await arcade.store.tidy(daysAgo(7));
    await arcade.store.tidy();
    const statuses = await Promise.all(matches.map(async ({ id }) => (await download(id)).status));
    expect(statuses).toEqual([200, 200, 200, 410, 200]);
    const { runs } = await ann.get<RunPage>(`api/players/${player.player.id}/runs`);
    expect(runs.filter(({ replayId }) => replayId === null).map(({ value }) => value)).toEqual([4]);
    expect(await player.get<BoardRank>(`api/leaderboards/${board}/rank`)).toMatchObject({
      entry: { rank: 1, value: 1 },
    });
    expect(await rowsOf(ann, 'minefield.daily.medium.s1', 'day=2026-05-01')).toEqual(['1 Ann 9']);
  });
});

describe('a rating', () => {
  const race = (players: Guest[], changes: Partial<MatchRecord> = {}) =>
    save(arcade, matchOf(players, changes, 'race'));
  const ratingOf = async ({ player }: Guest) => (await admin.get<Profile>(`api/players/${player.id}`)).ratings[0];
  const pair = async () => (await guests(2)) as [Guest, Guest];

  test('moves with a race between people, and shows in the table and over time', async () => {
    await clearResults();
    const [winner, loser] = await pair();
    await race([winner, loser], { isPublic: true, endedAt: daysAgo(0.1) });
    await race([winner, loser], { isPublic: true });
    const { rating, history } = (await ratingOf(winner)) ?? { history: [] };
    expect(history.map((point) => point.rating)).toEqual([
      expect.toSatisfy((first) => first > 1000 && first < Number(rating)),
      rating,
    ]);
    expect((await ratingOf(loser))?.rating).toBeLessThan(1000);
    const { entries } = await ann.get<RatingTable>('api/ratings/minefield');
    expect(entries).toMatchObject([
      { rank: 1, player: winner.player, matches: 2 },
      { rank: 2, player: loser.player },
    ]);
  });

  test('is not earned from bots, in an unrated mode, or at inhuman speed', async () => {
    const [one, other] = await pair();
    await race([one]);
    await save(arcade, matchOf([one, other]));
    await race([one, other], {
      runs: [{ boardId: spareBoard(), playerIds: [one.player.id], value: 1, doubt: 'Too fast.' }],
    });
    expect([await ratingOf(one), await ratingOf(other)]).toEqual([undefined, undefined]);
  });

  test('is not farmed by private rematches, or by a whole evening of public ones', async () => {
    const [farmer, friend] = await pair();
    await race([farmer, friend], { endedAt: daysAgo(1.1) });
    for (let round = 0; round < 3; round++) await race([farmer, friend]);
    expect((await ratingOf(farmer))?.matches).toBe(2);
    for (let round = 0; round < 6; round++) await race([farmer, friend], { isPublic: true });
    expect((await ratingOf(farmer))?.matches).toBe(6);
  });

  test('falls for whoever quits a match they have not won, by more than for losing it', async () => {
    const [first, quitter, last] = (await guests(3)) as [Guest, Guest, Guest];
    const { seats } = matchOf([first, quitter, last]);
    await race([], { seats: seats.map((seat) => ({ ...seat, hasQuit: seat.place < 3 })) });
    const [won, quit, lost] = await Promise.all(
      [first, quitter, last].map(async (who) => Number((await ratingOf(who))?.rating)),
    );
    expect(quit).toBeLessThan(Math.min(1000, Number(lost)));
    expect(won).toBeGreaterThan(Number(lost));
  });

  describe('after an admin has stepped in', () => {
    const at = (minute: number) => ({ isPublic: true, endedAt: new Date(Date.UTC(2027, 0, 1, 12, minute)) });
    const wonBy = ({ player }: Guest, doubt?: string) => ({
      runs: [{ boardId: spareBoard(), playerIds: [player.id], value: 1, doubt }],
    });
    async function judgeLatest(who: Guest, verdict: 'void' | 'restore'): Promise<void> {
      const [run] = (await arcade.store.admin.runs({ player: who.player.id, limit: 1 })).runs;
      await arcade.store.admin.judgeRun(warrant, run?.runId ?? 0, verdict);
    }

    test('is as if a voided or banned rival had not been there, and comes back when that is undone', async () => {
      const [[cheat, victim], [third, fresh]] = [await pair(), await pair()];
      const [[twin, twinsRival], [twinsFresh]] = [await pair(), await pair()];
      await race([cheat, victim, third], { ...at(1), ...wonBy(cheat) });
      await race([fresh, victim], at(2));
      await race([twin, twinsRival], at(1));
      await race([twinsFresh, twin], at(2));
      const ratings = () => Promise.all([cheat, victim, third].map(ratingOf));
      const asPlayed = await ratings();
      const withoutCheat = [undefined, await ratingOf(twin), await ratingOf(twinsRival)];
      expect(asPlayed[1]).not.toEqual(withoutCheat[1]);

      await judgeLatest(cheat, 'void');
      expect(await ratings()).toEqual(withoutCheat);
      await judgeLatest(cheat, 'restore');
      expect(await ratings()).toEqual(asPlayed);
      await arcade.store.admin.setBanned(warrant, cheat.player.id, true);
      expect(await ratings()).toEqual(withoutCheat);
      await arcade.store.admin.setBanned(warrant, cheat.player.id, false);
      expect(await ratings()).toEqual(asPlayed);
    });

    test('counts a held run once it is ranked', async () => {
      const [swift, other] = await pair();
      await race([swift, other], wonBy(swift, 'Too fast.'));
      await judgeLatest(swift, 'restore');
      expect([await ratingOf(swift), await ratingOf(other)]).toMatchObject([{ rating: 1086 }, { rating: 954 }]);
    });

    test('keeps a win over a deleted account, and brings back no loss to one that was voided', async () => {
      const [[player, loser], [cheat, troll]] = [await pair(), await pair()];
      await race([player, loser], at(1));
      const earned = await ratingOf(player);
      await race([cheat, player], { ...at(2), ...wonBy(cheat) });
      await race([troll, player], at(3));
      await judgeLatest(cheat, 'void');
      for (const gone of [loser, cheat]) await gone.call('DELETE', 'api/me');
      await arcade.store.admin.setBanned(warrant, troll.player.id, true);
      expect(await ratingOf(player)).toEqual(earned);
    });
  });
});

test("the whole arcade's table adds up each game's five best boards", async () => {
  await clearResults();
  const champion = await arcade.guest('Champion');
  for (let count = 0; count < 6; count++) await score(champion, spareBoard('highest'), 1);
  const mango = GAMES[1]?.boards.find(({ mode }) => mode === 'versus')?.id ?? '';
  await score(ann, mango, 20);
  await score(champion, mango, 10);
  const { entries } = await ann.get<OverallTable>('api/overall');
  expect(entries.find(({ player }) => player.id === champion.player.id)).toMatchObject({
    points: 1198,
    byGame: { minefield: 1000, mango: 198 },
  });
  expect(entries.map(({ points }) => points)).toEqual(entries.map(({ points }) => points).sort((a, b) => b - a));
});
