import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeLobby } from '#server/party/lobby/describe.ts';
import { findMember, isPlayer, peopleOf, playersOf } from '#server/party/lobby/member.ts';
import { closeParty, connect as connectTo, createParty, disconnect, obey, tend } from '#server/party/lobby/party.ts';
import { type Member, type MemberLink, type Party, phaseOf } from '#server/party/lobby/state.ts';
import { CpuBudget } from '#server/party/play/cpu-budget.ts';
import { Dealer } from '#server/party/play/dealer.ts';
import type { LiveRound } from '#server/party/play/round.ts';
import type { Command } from '#shared/protocol/commands.ts';
import { MAX_PLAYERS } from '#shared/protocol/limits.ts';
import { Dismissal, LONGEST_HOLD_MS as PULSE_MS } from '#shared/protocol/party-link.ts';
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
    { type: 'fetchProgress' },
    { type: 'restart' },
    { type: 'pause', isPaused: true },
  ),
  fc
    .subarray([1, 2, 3])
    .map((slots): Command => ({ type: 'share', sharers: slots.map((slot) => ({ slot, name: 'Someone' })) })),
  game.map((id): Command => ({ type: 'vote', game: id })),
);
const hostCommand = fc.oneof(
  fc.constantFrom<Command>(
    { type: 'start' },
    { type: 'toLobby' },
    { type: 'addBot', strength: 1 },
    { type: 'kick', memberId: '' },
    { type: 'handOver', memberId: '' },
    { type: 'cup', rounds: 3, isLastPicking: true },
    { type: 'pickEvent', event: 'mango/rivals' },
    { type: 'teams', count: 2 },
    { type: 'moveToTeam', memberId: '', team: 1 },
    { type: 'mixTeams', by: 'chance' },
    { type: 'endContest' },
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

const matchesOf = ({ round }: Party) => (round as LiveRound | null)?.matches ?? [];

function expectSound(party: Party): void {
  const players = playersOf(party);
  expect(players.length).toBeLessThanOrEqual(MAX_PLAYERS);
  expect(new Set(players.map(({ badge }) => badge)).size).toBe(players.length);
  expect(new Set(party.members.map(({ name }) => name)).size).toBe(party.members.length);
  expect(Object.keys(describeLobby(party).members)).toHaveLength(party.members.length);
  const seated = matchesOf(party).flatMap(({ seats }) => seats.map(({ entrant }) => entrant.id));
  for (const { sharesWith } of party.members) if (sharesWith) expect(players).toContain(sharesWith);
  for (const id of matchesOf(party).flatMap(({ people }) => people))
    expect(matchesOf(party).filter(({ people }) => people.includes(id))).toHaveLength(1);
  expect(new Set(seated).size).toBe(seated.length);
  for (const id of matchesOf(party).flatMap(({ isOver, people }) => (isOver ? [] : people))) {
    expect(players.map((player) => player.id)).toContain(id);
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
        contest: null,
      };
      const party = createParty(
        { record },
        { games: TOY_GAMES, store: toys.arcade.store, dealer, log, cpuBudget: new CpuBudget(), now: () => now },
      );
      const connected = () => peopleOf(party).filter(({ link }) => link);

      function connect(id: string): void {
        let member: Member | null = null;
        const later = (work: (member: Member) => unknown) =>
          queueMicrotask(() => member?.link === link && findMember(party, id) === member && work(member));
        const link: MemberLink = {
          tokenHash: '',
          roundTripMs: 0,
          get heardAt() {
            return now;
          },
          onInputs: null,
          tell: (news) =>
            news.type === 'seating' &&
            later((self) => obey(party, self, { type: 'follow', seatingId: news.seating.id })),
          sendUpdate() {},
          forward() {},
          dismiss: () => later((self) => disconnect(party, self, link)),
        };
        member = connectTo(party, { id, name: 'Someone', formerIds: [] }, link);
      }
      async function wait(ms: number): Promise<void> {
        for (const end = now + ms; now < end; ) {
          // A deal may wait for the real database, which this clock would outrun.
          await until(() => !party.round || matchesOf(party).length > 0);
          now = Math.min(end, now + (ms > 1000 ? 10 * PULSE_MS : PULSE_MS));
          party.round?.pulse();
          tend(party);
          await new Promise(setImmediate);
        }
      }
      const finish = (member: Member) =>
        member.link?.onInputs?.([{ at: 0, seat: 0, input: { kind: 'action', action: ToyAction.Finish, value: 0 } }]);
      const host = () => findMember(party, party.hostId);

      for (const id of ids.slice(0, 5)) connect(id);
      for (const next of deeds) {
        const member = 'who' in next ? findMember(party, ids[next.who ?? 0] as string) : host();
        if (next.kind === 'wait') await wait(next.ms);
        else if (next.kind === 'connect') connect(ids[next.who] as string);
        else if (!member?.link) continue;
        else if (next.kind === 'say')
          await obey(
            party,
            member,
            aimAt(
              next.command,
              next.whom,
              party.members.map(({ id }) => id),
            ),
          );
        else if (next.kind === 'drop') disconnect(party, member, member.link);
        else finish(member);
        phasesSeen.add(phaseOf(party));
        expectSound(party);
      }

      // Whoever is left can always get to a fresh round, by nothing but what a page offers.
      for (const id of ids) connect(id);
      await wait(25_000);
      expect(host()?.link).toBeTruthy();
      const before = party.round;
      for (let tries = 0; tries < 4 && (party.round === before || phaseOf(party) !== 'playing'); tries++) {
        for (const member of connected()) {
          await obey(party, member, { type: 'role', role: 'player' });
          await obey(party, member, { type: 'pause', isPaused: false });
          if (party.round === before) finish(member);
        }
        await wait(2000);
        await obey(party, host() as Member, { type: 'start' });
        await wait(11_000);
      }
      expect(phaseOf(party)).toBe('playing');
      expect(party.round).not.toBe(before);
      expect(party.round?.stillPlaying).toEqual(
        expect.arrayContaining(peopleOf(party).flatMap((member) => (isPlayer(member) ? member.id : []))),
      );
      await closeParty(party, Dismissal.Restarting, '');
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
