// What keeps one player coming back: the day's dailies, their streak, and whoever is just ahead of them.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { dayOf, daysAgo } from '#server/store/periods.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { BoardList, Highlights, MyBoards, Rivalry } from '#shared/protocol/api.ts';
import { type Guest, TestArcade } from '../support/arcade.ts';
import { runOf, save } from '../support/matches.ts';

const [EASY, HARD, DAILY] = ['classic.easy', 'classic.hard', 'daily.medium'].map((id) => `minefield.${id}.s1`) as [
  string,
  string,
  string,
];
const warrant = { admin: 'Root', reason: 'Because' };

let arcade: TestArcade;
let [ann, bob, cy] = [] as unknown as [Guest, Guest, Guest];
let rewind: () => Promise<void>;
beforeAll(async () => {
  arcade = await TestArcade.start();
  [ann, bob, cy] = await Promise.all([arcade.guest('Ann'), arcade.guest('Bob'), arcade.guest('Cy')]);
  rewind = await arcade.snapshot();
});
afterEach(() => rewind());
afterAll(() => arcade.close());

const score = (who: Guest, board: string, value: number, ago = 0) =>
  save(arcade, runOf(who, board, value, { endedAt: daysAgo(ago) }));
const highlightsOf = (who: Guest) => who.get<Highlights>('api/highlights');

async function voidLatestRunOf(who: Guest): Promise<void> {
  const { runs } = await who.get<{ runs: { runId: number }[] }>(`api/players/${who.player.id}/runs`);
  await arcade.store.admin.judgeRun(warrant, runs[0]?.runId ?? 0, 'void');
}

describe('Today', () => {
  const spendTry = (ago: number) =>
    arcade.store.dailies.spendTry(
      { game: 'minefield', mode: 'daily', levelId: 'medium', day: dayOf(daysAgo(ago)) },
      ann.player.id,
    );

  test('has your own row of each daily', async () => {
    await score(bob, DAILY, 50_000);
    await score(ann, DAILY, 60_000);
    await score(cy, DAILY, 40_000, 1);
    const dailyOf = async (who: Guest) => (await highlightsOf(who)).dailies.find(({ board }) => board.id === DAILY);
    expect(await dailyOf(ann)).toMatchObject({ leader: { name: 'Bob' }, mine: { rank: 2, value: 60_000 } });
    expect(await dailyOf(cy)).toMatchObject({ mine: null });
  });

  test('counts a lost try in a streak, long after its day, and takes a voided day back', async () => {
    await spendTry(4);
    await score(ann, DAILY, 60_000, 3);
    await spendTry(1);
    await score(ann, DAILY, 60_000, 1);
    // A new arcade deletes nothing by its clock until that has run for a week.
    await arcade.store.tidy(daysAgo(7));
    await arcade.store.tidy();
    expect((await highlightsOf(ann)).streak).toEqual({ days: 3, hasToday: false, endsToday: false });
    expect((await highlightsOf(bob)).streak.days).toBe(0);
    await voidLatestRunOf(ann);
    expect((await highlightsOf(ann)).streak.days).toBe(0);
  });
});

describe('your boards', () => {
  const describeRow = ({ board, entry, mine }: Rivalry) => `${board.id} ${entry.name} ${entry.value} ${mine}`;
  async function rivalsOfAnn() {
    const { played, passedBy, nearest } = await ann.get<MyBoards>('api/me/boards');
    return { played, passedBy: passedBy.map(describeRow), nearest: nearest && describeRow(nearest) };
  }

  test('tell who has passed you from who has led all along, until you are ahead again', async () => {
    expect(await rivalsOfAnn()).toEqual({ played: [], passedBy: [], nearest: null });
    await score(bob, EASY, 19_000, 5);
    await score(bob, HARD, 90_000, 5);
    await score(ann, HARD, 200_000, 4);
    await score(ann, EASY, 20_000, 4);
    await score(bob, EASY, 18_000, 3);
    expect(await rivalsOfAnn()).toEqual({ played: [EASY, HARD], passedBy: [], nearest: `${EASY} Bob 18000 20000` });

    await score(cy, EASY, 17_000, 2);
    expect(await rivalsOfAnn()).toMatchObject({
      passedBy: [`${EASY} Cy 17000 20000`],
      nearest: `${HARD} Bob 90000 200000`,
    });
    await score(ann, EASY, 16_000, 1);
    expect((await rivalsOfAnn()).passedBy).toEqual([]);
  });

  test('forget a pass that is voided', async () => {
    await score(ann, EASY, 20_000, 1);
    await score(cy, EASY, 17_000);
    expect((await rivalsOfAnn()).passedBy).toHaveLength(1);
    await voidLatestRunOf(cy);
    expect(await rivalsOfAnn()).toMatchObject({ passedBy: [], nearest: null });
  });

  test('are refused to a visitor', () => expect(arcade.visitor().get('api/me/boards')).rejects.toThrow(/^401/));
});

test("a secret level's record is no news, and its board is still there for whoever asks", async () => {
  const secret = worminator.levels.find(({ isSecret }) => isSecret)?.id;
  const { boards } = await ann.get<BoardList>(`api/leaderboards?game=worminator&level=${secret}`);
  expect(new Set(boards.map(({ level }) => level))).toEqual(new Set([secret]));
  await score(ann, boards[0]?.id ?? '', 5000);
  await score(ann, EASY, 20_000);
  expect((await highlightsOf(bob)).records.map(({ board }) => board.id)).toEqual([EASY]);
});
