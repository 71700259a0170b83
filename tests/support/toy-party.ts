import { afterAll, afterEach, beforeAll } from 'vitest';
import type { Outcome } from '#shared/protocol/news.ts';
import { type Guest, TestArcade } from './arcade.ts';
import { passTimeUntil } from './clock.ts';
import { createParty, TestPlayer, until } from './party.ts';
import { TOY_GAMES, ToyAction, type ToyState } from './toy-games.ts';

export type ToyPlayer = TestPlayer & { guest: Guest };
type Group = [ToyPlayer, ToyPlayer, ToyPlayer, ...ToyPlayer[]];

/** An arcade of toy games for one test file. Each test's players are gone before the next. */
export function withToyArcade(settings: Record<string, string> = {}) {
  const players: TestPlayer[] = [];
  const toys = {
    arcade: undefined as unknown as TestArcade,
    async join(who: Guest | string, code: string, url?: string, isBigScreen?: boolean): Promise<ToyPlayer> {
      const guest = typeof who === 'string' ? await toys.arcade.guest(who) : who;
      const player = await TestPlayer.join(guest, code, { url: url ?? toys.arcade.url, games: TOY_GAMES, isBigScreen });
      players.push(player.startFrames());
      return Object.assign(player, { guest });
    },
    /** The first is the host. */
    async gather(count: number, wishes: Parameters<typeof createParty>[1] = {}): Promise<Group> {
      const host = await toys.arcade.guest('Player 1');
      const code = await createParty(host, wishes);
      const group = [await toys.join(host, code)];
      while (group.length < count) group.push(await toys.join(`Player ${group.length + 1}`, code));
      await until(() => group.every(({ lobby }) => Object.keys(lobby.members).length === count));
      return group as Group;
    },
  };
  beforeAll(async () => {
    toys.arcade = await TestArcade.start(settings, TOY_GAMES);
  });
  afterEach(() => {
    for (const player of players.splice(0)) player.close();
  });
  afterAll(() => toys.arcade.close());
  return toys;
}

/** Everyone says that they are ready, and the countdown is hurried. The host comes first. */
export async function startToyRound(group: readonly TestPlayer[]): Promise<void> {
  const [host, ...others] = group as [TestPlayer, ...TestPlayer[]];
  for (const player of others) player.send({ type: 'ready', isReady: true });
  host.send({ type: 'start' });
  await awaitToyRound(group);
}

export async function awaitToyRound(group: readonly TestPlayer[]): Promise<void> {
  await until(() =>
    group.every(({ lobby, knows }) => lobby.phase === 'playing' && knows.seating && !knows.isMatchOver),
  );
  await passTimeUntil(() => group.every((player) => player.hasStarted && player.moment), 20_000);
}

export function confirmedToy(player: TestPlayer): ToyState | undefined {
  return player.moment?.confirmedView as ToyState | undefined;
}

/** Each player scores their points, and then every match is finished. */
export async function finishToyRound(group: readonly TestPlayer[], points: readonly number[]): Promise<Outcome> {
  const ownPoints = (player: TestPlayer) => confirmedToy(player)?.seats[player.session?.seat ?? -1]?.points ?? 0;
  const wanted = group.map((player, index) => ownPoints(player) + (points[index] ?? 0));
  for (const [index, player] of group.entries()) player.act(ToyAction.Score, points[index] ?? 0);
  await until(() => group.every((player, index) => ownPoints(player) === wanted[index]));
  for (const player of group) player.act(ToyAction.Finish, 0);
  return (await Promise.all(group.map((player) => player.outcome())))[0] as Outcome;
}
