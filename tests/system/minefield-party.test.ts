import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { fromRows, isNumber } from '#shared/games/minefield/faces.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import type { View } from '#shared/games/minefield/types.ts';
import type { Profile } from '#shared/protocol/profiles.ts';
import type { Guest, TestArcade } from '../support/arcade.ts';
import {
  HAS_MINEFIELD_DATA,
  inputsOf,
  NEEDS_MINEFIELD_DATA,
  RECORDED_WINS,
  type RecordedWin,
} from '../support/minefield-data.ts';
import { createPartyFor, startRiggedArcade, winOverSocket } from '../support/minefield-wins.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';

/** The others take up to 101 s, and are in the long tests. */
const SHORT_WINS = RECORDED_WINS.filter(({ timeMs }) => timeMs < 10_000);

let arcade: TestArcade;
beforeAll(async () => {
  arcade = await startRiggedArcade();
});
afterAll(() => arcade.close());

test.skipIf(!HAS_MINEFIELD_DATA)(
  `the shorter recorded wins are ranked by a real server (${NEEDS_MINEFIELD_DATA})`,
  async () => {
    expect(SHORT_WINS).toHaveLength(2);
    await Promise.all(SHORT_WINS.map((win) => winOverSocket(win, arcade, arcade.url)));
  },
);

test.skipIf(!HAS_MINEFIELD_DATA)(
  `the clicks of a recorded win, sent all at once, are held for review (${NEEDS_MINEFIELD_DATA})`,
  async () => {
    const win = RECORDED_WINS.find(({ id }) => id === 'game-08') as RecordedWin;
    const guest = await arcade.guest('Machine');
    const player = await TestPlayer.join(guest, await createPartyFor(win, guest), { url: arcade.url });
    onTestFinished(() => player.close());
    await startRound(player);
    await until(() => player.drawFrame());
    for (const { input } of inputsOf(win)) player.act(input.action, input.value);
    await until(() => player.knows.outcome?.matches[0]?.storage === 'saved');
    expect(player.knows.outcome?.matches).toMatchObject([{ finished: true, rankings: [{ rank: null }] }]);
  },
);

describe('over a real socket', () => {
  async function join(guest: Guest, code: string): Promise<TestPlayer> {
    const player = await TestPlayer.join(guest, code, { url: arcade.url });
    onTestFinished(() => player.close());
    return player;
  }

  const viewOf = (player: TestPlayer, isReady: (view: View) => unknown = () => true) =>
    until(() => {
      const view = player.drawFrame()?.confirmedView as View | undefined;
      return view && isReady(view) ? view : null;
    });

  test('a returner gets their own cells as they were, and a rival and a watcher get none of them', async () => {
    const [ann, bob, cy] = await Promise.all([arcade.guest('Ann'), arcade.guest('Bob'), arcade.guest('Cy')]);
    const code = await createParty(ann, { game: 'minefield', levelId: 'hard' });
    const [first, rival] = [await join(ann, code), await join(bob, code)];
    await startRound(first, rival);
    const covered = fromRows((await viewOf(first)).sweepers[0]?.rows ?? []).findIndex((face) => !isNumber(face));
    first.act(Action.Flag, covered);
    const left = await viewOf(first, ({ sweepers }) => sweepers[0]?.rows?.join('').includes('F'));
    first.close();

    const [returner, watcher] = [await join(ann, code), await join(cy, code)];
    expect(await viewOf(returner)).toEqual(left);
    expect((await viewOf(rival)).sweepers.map(({ rows }) => rows !== null)).toEqual([false, true]);
    expect(await viewOf(watcher)).toMatchObject({
      ahead: null,
      start: null,
      sweepers: [{ rows: null }, { rows: null }],
    });
    for (const player of [returner, rival, watcher]) {
      expect(player.knows.seating?.setup.level).toBeNull();
      expect(await player.party.fetchReplay()).toBeNull();
    }
  });

  test('a racer who leaves after their own end has not quit, and one who leaves before it has', async () => {
    const guests = await Promise.all(['Done', 'Quitter', 'Stayer'].map((name) => arcade.guest(name)));
    const code = await createParty(guests[0] as Guest, { game: 'minefield', options: { suddenDeath: 1 } });
    const players: TestPlayer[] = [];
    for (const guest of guests) players.push(await join(guest, code));
    const [done, quitter, stayer] = players as [TestPlayer, TestPlayer, TestPlayer];
    await startRound(done, quitter, stayer);
    async function hitMine(player: TestPlayer, seat: number): Promise<void> {
      await viewOf(player);
      for (let cell = 0; cell < 64; cell++) player.act(Action.Reveal, cell);
      await viewOf(player, ({ sweepers }) => sweepers[seat]?.status !== 'playing');
    }
    await hitMine(done, 0);
    for (const player of [done, quitter]) player.send({ type: 'leave' });
    await viewOf(stayer, ({ sweepers }) => sweepers.filter(({ isPresent }) => isPresent).length === 1);
    await hitMine(stayer, 2);
    await until(() => stayer.knows.outcome?.matches[0]?.storage === 'saved');
    const profiles = await Promise.all(guests.map((guest) => guest.get<Profile>(`api/players/${guest.player.id}`)));
    expect(profiles.map(({ matches }) => matches[0]?.hasQuit)).toEqual([false, true, false]);
  });

  test('a daily is the same for all, and a lost one shows no mines, gives no replay and no second try', async () => {
    const play = async (name: string) => {
      const guest = await arcade.guest(name);
      const player = await join(guest, await createParty(guest, { game: 'minefield', mode: 'daily' }));
      await startRound(player);
      await viewOf(player);
      for (let cell = 0; cell < 256; cell++) player.act(Action.Reveal, cell);
      await until(() => player.knows.outcome?.matches[0]?.storage === 'saved');
      return player;
    };
    const [first, second] = await Promise.all([play('Di'), play('Ed')]);
    const { sweepers } = await viewOf(first);
    expect(sweepers[0]?.status).toBe('out');
    expect(sweepers[0]?.rows?.join('')).not.toContain('*');
    expect((await viewOf(second)).sweepers[0]?.rows).toEqual(sweepers[0]?.rows);
    expect(await first.party.fetchReplay()).toBeNull();
    await expect(arcade.visitor().get(`api/replays/${first.knows.seating?.matchId}`)).rejects.toThrow(/sealed/);

    first.send({ type: 'start' });
    expect((await until(() => first.knows.notice)).text).toMatch(/had your try/);
  });
});
