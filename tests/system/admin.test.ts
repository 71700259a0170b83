import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { select } from '#shared/engine/selection.ts';
import { minefield } from '#shared/games/minefield/game.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import type { AdminLog, NewPassword, PartyList, PlayerList } from '#shared/protocol/admin.ts';
import type { BoardList, BoardPage, Me } from '#shared/protocol/api.ts';
import type { Seating } from '#shared/protocol/news.ts';
import type { Profile, RunPage } from '#shared/protocol/profiles.ts';
import { TestArcade, type Visitor } from '../support/arcade.ts';
import { linesOf, tricade } from '../support/command.ts';
import { GAMES_WITH_SPARE_BOARDS, matchOf, rowsOf, runOf, save, spareBoard } from '../support/matches.ts';
import { createParty, startRound, TestPlayer, until } from '../support/party.ts';

const EASY = { mode: 'noguess', levelId: 'easy' };
const KNOWN_BOARD = minefield.deal(select(minefield, EASY), 'known');
const GAMES = GAMES_WITH_SPARE_BOARDS.map((game) =>
  game.id === minefield.id ? { ...game, deal: () => KNOWN_BOARD } : game,
);

let arcade: TestArcade;
let admin: Visitor;
beforeAll(async () => {
  arcade = await TestArcade.start({}, GAMES);
  admin = arcade.visitor();
  await admin.call('POST', 'api/sessions', linesOf(await tricade(['admin', 'Root'], arcade.settings))[0]);
});
afterAll(() => arcade.close());

const score = (...run: Parameters<typeof runOf>) => save(arcade, runOf(...run));
const order = <Answer>(path: string, more = {}) =>
  admin.call<Answer>('POST', `api/admin/${path}`, { reason: 'Because', ...more });
const lastLogged = async () => (await admin.get<AdminLog>('api/admin/log?limit=1')).actions[0];
const whoIs = async (visitor: Visitor) => (await visitor.get<Me>('api/me')).player;

test('every admin route refuses visitors and ordinary players', async () => {
  const { paths } = await admin.get<{ paths: Record<string, object> }>('api/openapi.json');
  const routes = Object.entries(paths).filter(([path]) => path.startsWith('/api/admin/'));
  const guest = await arcade.guest('Nosy');
  expect(routes.length).toBeGreaterThanOrEqual(12);
  for (const [path, methods] of routes) {
    for (const method of Object.keys(methods)) {
      const ask = async (who: Visitor) => (await who.fetch(method.toUpperCase(), path.replace(/\{\w+\}/g, '1'))).status;
      expect([await ask(arcade.visitor()), await ask(guest)], path).toEqual([401, 403]);
    }
  }
});

test('a void closes the ranks and brings up the next best, and can be undone', async () => {
  const [cheat, honest, board] = [await arcade.guest('Cheat'), await arcade.guest('Honest'), spareBoard()];
  await score(cheat, board, 30);
  await score(honest, board, 20);
  await score(cheat, board, 10);
  const runId = (await admin.get<BoardPage>(`api/leaderboards/${board}`)).entries[0]?.runId;
  await expect(order(`runs/${runId}/void`, { reason: ' ' })).rejects.toThrow('400 A reason needs');
  await order(`runs/${runId}/void`);
  for (const period of ['all', 'week'])
    expect(await rowsOf(honest, board, `period=${period}`)).toEqual(['1 Honest 20', '2 Cheat 30']);
  expect(await cheat.get<Profile>(`api/players/${cheat.player.id}`)).toMatchObject({
    bests: [{ entry: { value: 30 } }],
    matches: [{}],
  });
  expect((await cheat.get<RunPage>(`api/players/${cheat.player.id}/runs`)).runs).toMatchObject([{ value: 30 }]);
  await expect(cheat.call('DELETE', `api/me/withdrawals/${runId}`)).rejects.toThrow('only an admin');
  expect(await lastLogged()).toMatchObject({
    admin: 'Root',
    action: 'void',
    target: `run ${runId} by Cheat on ${board}`,
    reason: 'Because',
  });
  await order(`runs/${runId}/restore`);
  expect(await rowsOf(honest, board)).toEqual(['1 Cheat 10', '2 Honest 20']);
});

test('no admin can put a withdrawn run back, by way of a void either', async () => {
  const [shy, board] = [await arcade.guest('Shy'), spareBoard()];
  await score(shy, board, 10);
  const runId = (await admin.get<BoardPage>(`api/leaderboards/${board}`)).entries[0]?.runId;
  await shy.call('PUT', `api/me/withdrawals/${runId}`, {});
  await expect(order(`runs/${runId}/restore`)).rejects.toThrow('409');
  await order(`runs/${runId}/void`);
  await expect(shy.call('DELETE', `api/me/withdrawals/${runId}`)).rejects.toThrow('409 This run is voided');
  await order(`runs/${runId}/restore`);
  expect(await rowsOf(shy, board)).toEqual([]);
  await shy.call('DELETE', `api/me/withdrawals/${runId}`);
  expect(await rowsOf(shy, board)).toEqual(['1 Shy 10']);
});

test('a solver that plays a real match at machine speed is held until an admin ranks it', async () => {
  const guest = await arcade.guest('Swift');
  const player = await TestPlayer.join(guest, await createParty(guest, { game: 'minefield', ...EASY }), arcade);
  await startRound(player);
  await until(() => player.drawFrame());
  // One message has one time of arrival, however slow this machine is.
  const { width, height, mines, start } = KNOWN_BOARD;
  const safeCells = [start ?? 0, ...Array(width * height).keys()].filter((cell) => !mines.includes(cell));
  player.party
    .lineFor(player.knows.seating as Seating)
    .sendInputs(safeCells.map((value) => ({ at: 0, input: { kind: 'action', action: Action.Reveal, value } })));
  const [ranking] = (await player.outcome()).matches[0]?.rankings ?? [];
  player.close();
  expect(ranking).toMatchObject({ rank: null, unrankedBecause: expect.stringContaining('held for an admin') });
  const board = ranking?.boardId ?? '';
  expect(await rowsOf(guest, board)).toEqual([]);
  const [held] = (await admin.get<RunPage>('api/admin/runs?status=held')).runs;
  await order(`runs/${held?.runId}/restore`);
  expect(await rowsOf(guest, board)).toEqual([`1 Swift ${ranking?.value}`]);
});

test('a ban ends a place in a party, every sign-in and every row, until it is lifted', async () => {
  const [troll, host, board] = [await arcade.guest('Troll'), await arcade.guest('Host'), spareBoard()];
  await score(troll, board, 1);
  await save(arcade, matchOf([troll, host], {}, 'race'));
  const inParty = await TestPlayer.join(troll, await createParty(host), arcade);
  await order(`players/${troll.player.id}/ban`);
  await until(() => inParty.knows.status.kind === 'closed');
  expect(JSON.stringify(inParty.knows.status)).toContain('banned');
  expect(await whoIs(troll)).toBeNull();
  for (const path of [`leaderboards/${board}`, 'ratings/minefield', 'overall', `players/${host.player.id}`]) {
    expect(JSON.stringify(await host.get(`api/${path}`))).not.toContain('Troll');
  }
  await order(`players/${troll.player.id}/unban`);
  expect(await rowsOf(troll, board, 'scope=around')).toEqual(['1 Troll 1']);
});

test('an admin finds a player, renames them and resets their password', async () => {
  const friend = await arcade.guest('Rude_name');
  await expect(order(`players/${friend.player.id}/password`)).rejects.toThrow('A guest has no password.');
  await friend.call('POST', 'api/accounts', { name: 'Rude_name', password: 'forgotten' });
  expect((await admin.get<PlayerList>('api/admin/players?search=_')).players).toMatchObject([{ name: 'Rude_name' }]);
  await order(`players/${friend.player.id}/rename`, { name: 'Polite' });
  const fresh = await order<NewPassword>(`players/${friend.player.id}/password`);
  expect(await whoIs(friend)).toBeNull();
  expect(JSON.stringify(await lastLogged())).not.toContain(fresh.password);
  await friend.call('POST', 'api/sessions', fresh);
  expect(await whoIs(friend)).toMatchObject({ id: friend.player.id, name: 'Polite' });
});

test('closing a party sends its players away, and its link stops working', async () => {
  const host = await arcade.guest('Host');
  const code = await createParty(host);
  const player = await TestPlayer.join(host, code, arcade);
  const { parties } = await admin.get<PartyList>('api/admin/parties');
  expect(parties.find((party) => party.code === code)).toMatchObject({ host: 'Host' });
  await order(`parties/${code}/close`);
  await until(() => player.knows.status.kind === 'closed');
  expect(JSON.stringify(player.knows.status)).toContain('An admin has closed this party.');
  await expect(host.call('POST', `api/parties/${code}/seats`, {})).rejects.toThrow('404');
});

test('a new season starts empty, by an admin or by a release, and the old ones stay readable', async () => {
  const rewind = await arcade.snapshot();
  onTestFinished(() => arcade.restart().then(rewind));
  const [player, first] = [await arcade.guest('Keen'), spareBoard()];
  const inSeason = (season: number) => first.replace(/1$/, String(season));
  await score(player, first, 10);
  await order('seasons', { game: 'minefield', season: 2 });
  await expect(order('seasons', { game: 'minefield', season: 2 })).rejects.toThrow('409 This game is in season 2 now.');
  expect(await score(player, first, 20)).toMatchObject([{ boardId: inSeason(2), rank: 1, isPersonalBest: true }]);

  const rebalanced = GAMES_WITH_SPARE_BOARDS.map((game) => ({
    ...game,
    boards: game.boards.map((board) => (board.id === first ? { ...board, id: inSeason(2), season: 2 } : board)),
  }));
  await arcade.restart(undefined, rebalanced);
  await score(player, inSeason(2), 30);
  const tables = await Promise.all([1, 2, 3].map((season) => rowsOf(player, inSeason(season))));
  expect(tables).toEqual([['1 Keen 10'], ['1 Keen 20'], ['1 Keen 30']]);
  expect(await player.get(`api/leaderboards/${first}`)).toMatchObject({
    board: { isCurrent: false },
    seasons: { length: 3 },
  });
  const listed = (await player.get<BoardList>('api/leaderboards')).boards.map(({ id }) => id);
  expect([1, 2, 3].map((season) => listed.includes(inSeason(season)))).toEqual([false, false, true]);
});

test("the command resets an admin's forgotten password, and can dismiss them", async () => {
  const forgetful = arcade.visitor();
  await forgetful.call(
    'POST',
    'api/sessions',
    await arcade.store.admin.makeAdmin({ admin: 'a test', reason: '' }, 'Deputy'),
  );
  const before = await whoIs(forgetful);
  const [fresh] = linesOf(await tricade(['admin', ' deputy '], arcade.settings));
  expect(await whoIs(forgetful)).toBeNull();
  await forgetful.call('POST', 'api/sessions', fresh);
  expect(await whoIs(forgetful)).toEqual(before);
  await tricade(['admin', 'Deputy', '--dismiss'], arcade.settings);
  await expect(forgetful.get('api/admin/log')).rejects.toThrow('403');
});
