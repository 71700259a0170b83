import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Dealer } from '#server/party/dealer.ts';
import { isBot, isPlayer, type Link, type Member } from '#server/party/member.ts';
import { Party } from '#server/party/party.ts';
import { Strain } from '#server/party/strain.ts';
import type { Command } from '#shared/protocol/commands.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import { PULSE_MS } from '#shared/protocol/party-link.ts';
import { passTime, passTimeUntil } from '../support/clock.ts';
import { IS_LONG } from '../support/length.ts';
import { until } from '../support/party.ts';
import { TOY_GAMES, ToyAction } from '../support/toy-games.ts';
import { finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade();
const PEOPLE = 10;

type Deed =
  | { kind: 'connect' | 'drop' | 'finish'; who: number }
  | { kind: 'wait'; ms: number }
  /** With no `who`, the host says it. `whom` fills in a member's id. */
  | { kind: 'say'; who?: number; whom?: number; command: Command };

const someone = fc.nat(PEOPLE - 1);
const game = fc.constantFrom(...TOY_GAMES.map(({ id }) => id));
const memberCommand = fc.oneof(
  fc.constantFrom<Command>(
    { type: 'leave' },
    { type: 'role', role: 'player' },
    { type: 'role', role: 'watcher' },
    { type: 'ready', isReady: true },
    { type: 'watchNextSquad' },
    { type: 'restart' },
    { type: 'pause', isPaused: true },
  ),
  game.map((id): Command => ({ type: 'vote', game: id })),
);
const hostCommand = fc.oneof(
  fc.constantFrom<Command>(
    { type: 'start' },
    { type: 'toLobby' },
    { type: 'addBot', strength: 1 },
    { type: 'kick', memberId: '' },
    { type: 'handOver', memberId: '' },
    { type: 'cup', laps: 1 },
    { type: 'list', isPublic: true },
  ),
  game.map((id): Command => ({ type: 'select', wishes: { game: id } })),
);
/** The waits are short of a pulse, of the linger after the last tick and of the countdown, and past each. */
const deed: fc.Arbitrary<Deed> = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constantFrom('connect', 'connect', 'drop', 'finish'), who: someone }) },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constant('wait'), ms: fc.constantFrom(20, 50, 900, 2900, 5200, 11_000) }),
  },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('say'), who: someone, command: memberCommand }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('say'), whom: fc.nat(), command: hostCommand }) },
  fc.constant<Deed>({ kind: 'say', command: { type: 'start' } }),
);

function aimAt(command: Command, whom: number | undefined, memberIds: string[]): Command {
  return 'memberId' in command ? { ...command, memberId: memberIds[(whom ?? 0) % memberIds.length] ?? '' } : command;
}

function expectSound({ roster, rounds, state }: Party): void {
  const players = roster.players;
  expect(players.length).toBeLessThanOrEqual(MAX_PLAYERS);
  expect(new Set(players.map(({ shown }) => shown.badge)).size).toBe(players.length);
  expect([...state.members.keys()]).toEqual(roster.all.map(({ id }) => id));
  const tables = rounds.round?.tables ?? [];
  const seated = tables.flatMap(({ seats }) => seats.map(({ member }) => member.id));
  expect(new Set(seated).size).toBe(seated.length);
  for (const member of tables.filter(({ isOver }) => !isOver).flatMap(({ people }) => people)) {
    expect(players).toContain(member);
  }
}

test('whatever a group does, and whenever, the party has a host, no doubled seat and a way on', async () => {
  const ids: string[] = [];
  while (ids.length < PEOPLE) ids.push((await toys.arcade.store.players.createGuest('Someone')).player.id);
  const dealer = new Dealer();
  const phasesSeen = new Set<string>();

  const property = fc.asyncProperty(
    game,
    fc.array(deed, { minLength: 30, maxLength: 70 }),
    async (firstGame, deeds) => {
      let now = 1000;
      const faults: unknown[] = [];
      const log = { warn() {}, error: (fault: unknown) => faults.push(fault) };
      const record = {
        code: 'CHAOS0',
        hostId: ids[0] as string,
        game: firstGame,
        isLocked: false,
        kicked: [],
        regulars: [],
      };
      const party = new Party(
        { record },
        { games: TOY_GAMES, store: toys.arcade.store, dealer, log, strain: new Strain(), now: () => now },
      );
      const connected = () => party.roster.people.filter(({ link }) => link);

      function connect(id: string): void {
        let member: Member | null = null;
        const later = (work: (member: Member) => unknown) =>
          queueMicrotask(() => member?.link === link && party.roster.find(id) === member && work(member));
        const link: Link = {
          tell: (news) =>
            news.type === 'seating' &&
            later((self) => party.obey(self, { type: 'follow', seatingId: news.seating.id })),
          sendBatch() {},
          dismiss: () => later((self) => party.disconnect(self, link)),
        };
        member = party.connect({ id, name: 'Someone' }, link);
      }
      async function wait(ms: number): Promise<void> {
        for (const end = now + ms; now < end; ) {
          now = Math.min(end, now + (ms > 1000 ? 10 * PULSE_MS : PULSE_MS));
          for (const member of connected()) member.heardAt = now;
          party.pulse();
          await new Promise(setImmediate);
        }
      }
      const finish = (member: Member) =>
        party.receive(member, [{ at: 0, input: { kind: 'action', action: ToyAction.Finish, value: 0 } }]);
      const host = () => party.roster.find(party.state.hostId);

      for (const id of ids.slice(0, 5)) connect(id);
      for (const next of deeds) {
        const member = 'who' in next ? party.roster.find(ids[next.who ?? 0] as string) : host();
        if (next.kind === 'wait') await wait(next.ms);
        else if (next.kind === 'connect') connect(ids[next.who] as string);
        else if (!member?.link) continue;
        else if (next.kind === 'say')
          await party.obey(member, aimAt(next.command, next.whom, [...party.state.members.keys()]));
        else if (next.kind === 'drop') party.disconnect(member, member.link);
        else finish(member);
        phasesSeen.add(party.state.phase);
        expectSound(party);
      }

      // Whoever is left can always get to a fresh round, by nothing but what a page offers.
      for (const id of ids) connect(id);
      await wait(25_000);
      expect(host()?.link).toBeTruthy();
      const before = party.rounds.round;
      for (let tries = 0; tries < 4 && (party.rounds.round === before || party.state.phase !== 'playing'); tries++) {
        for (const member of connected()) {
          await party.obey(member, { type: 'role', role: 'player' });
          await party.obey(member, { type: 'pause', isPaused: false });
          if (party.rounds.round === before) finish(member);
        }
        await wait(2000);
        await party.obey(host() as Member, { type: 'start' });
        await wait(11_000);
      }
      expect(party.state.phase).toBe('playing');
      expect(party.rounds.round).not.toBe(before);
      expect(party.rounds.round?.tables.flatMap(({ people }) => people)).toEqual(
        expect.arrayContaining(party.roster.all.filter((member) => isPlayer(member) && !isBot(member))),
      );
      await party.rounds.close();
      expect(faults).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 8, numRuns: IS_LONG ? 1000 : 40 }).finally(() => dealer.close());
  expect([...phasesSeen].sort()).toEqual(['loading', 'lobby', 'playing', 'results']);
});

test.each(IS_LONG ? [1, 2, 3, 4, 5] : [1])('so it is over real sockets, with seed %i', async (seed) => {
  const group = await toys.gather(5, { game: 'worminator' });
  const { code } = group[0].lobby;
  const isIn = ({ knows }: (typeof group)[0]) => knows.status.kind === 'connected';
  await startToyRound(group);
  for (const next of fc.sample(deed, { seed, numRuns: 50 })) {
    const hostId = group.find(isIn)?.lobby.hostId;
    const player = 'who' in next ? group[(next.who ?? 0) % group.length] : group.find(({ id }) => id === hostId);
    if (next.kind === 'wait') await passTime(next.ms);
    else if (next.kind === 'connect') player?.party.connect();
    else if (next.kind === 'drop') player?.party.disconnect();
    else if (next.kind === 'say') player?.send(aimAt(next.command, next.whom, Object.keys(player.lobby.members)));
    else player?.act(ToyAction.Finish, 0);
  }

  for (const player of group) player.close();
  const survivor = await toys.join('Survivor', code);
  await passTimeUntil(() => Object.values(survivor.lobby.members).filter(({ bot }) => bot === 0).length === 1, 70_000);
  expect(survivor.lobby.hostId).toBe(survivor.id);
  survivor.send({ type: 'list', isPublic: false });
  survivor.send({ type: 'toLobby' });
  await until(() => survivor.lobby.phase === 'lobby');
  await startToyRound([survivor]);
  expect((await finishToyRound([survivor], [1])).matches[0]?.storage).toBe('saved');
});
