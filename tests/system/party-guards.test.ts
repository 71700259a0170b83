import { once } from 'node:events';
import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { writeInputs } from '#shared/engine/input-codec.ts';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { Dismissal, ToServer } from '#shared/protocol/party-link.ts';
import { writePing } from '#shared/protocol/ping.ts';
import { passTime } from '../support/clock.ts';
import { createParty, until } from '../support/party.ts';
import { ToyAction } from '../support/toy-games.ts';
import { confirmedToy, finishToyRound, startToyRound, withToyArcade } from '../support/toy-party.ts';

const toys = withToyArcade({ LOG_LEVEL: 'silent' });

const frameOf = (type: number, body: Uint8Array | string) =>
  Buffer.concat([Buffer.from([Protocol.ROOM_DATA_BYTES, type]), Buffer.from(body)]);
const commandFrame = (command: unknown) => frameOf(ToServer.Command, JSON.stringify(command));
const PING = frameOf(ToServer.Ping, writePing(0));

/** A client that speaks to the party in raw frames. */
async function openRaw(code: string, headers = {}, guest?: Awaited<ReturnType<typeof toys.arcade.guest>>) {
  const visitor = guest ?? (await toys.arcade.guest('Raw'));
  const { processId, roomId, sessionId } = (await visitor.call<Admission>('POST', `api/parties/${code}/seats`, {}))
    .reservation;
  const socket = new WebSocket(`${toys.arcade.url}${processId}/${roomId}?sessionId=${sessionId}`, { headers });
  await once(socket, 'message');
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  const closed = once(socket, 'close').then(([code, reason]) => ({ code, reason: String(reason) }));
  return { socket, closed };
}

test.each([
  { fault: 'an empty frame', frames: [Buffer.alloc(0)], reason: /does not know/ },
  { fault: 'a frame that is cut short', frames: [Buffer.from([Protocol.ROOM_DATA, 0xdb])], reason: /does not know/ },
  { fault: 'an unknown type', frames: [frameOf(9, '')], reason: /does not know/ },
  { fault: 'broken JSON', frames: [frameOf(ToServer.Command, '{"type":')], reason: /malformed/ },
  { fault: 'half a ping', frames: [frameOf(ToServer.Ping, 'x')], reason: /malformed ping/ },
  { fault: 'a null command', frames: [commandFrame(null)], reason: /malformed/ },
  { fault: 'a score', frames: [commandFrame({ type: 'score', value: 1e9 })], reason: /malformed/ },
  { fault: 'broken inputs', frames: [frameOf(ToServer.Inputs, Buffer.from([0xd8, 0xff]))], reason: /cut short/ },
  {
    fault: 'a time-out of its own',
    frames: [frameOf(ToServer.Inputs, writeInputs([{ at: 0, seat: 0, input: { kind: 'timeOut' } }]))],
    reason: /Only the server/,
  },
  {
    fault: 'too large a message',
    frames: [frameOf(ToServer.Inputs, Buffer.alloc(MAX_MESSAGE_BYTES))],
    reason: /over 2048 bytes/,
  },
  { fault: 'a flood', frames: Array(5000).fill(PING), reason: /too many/ },
  {
    fault: 'a flood of inputs',
    frames: Array(5).fill(frameOf(ToServer.Inputs, Buffer.alloc(2000))),
    reason: /too many/,
  },
])('a client that sends $fault is dropped with the reason, and its party plays on', async ({ frames, reason }) => {
  const [host] = await toys.gather(1);
  await startToyRound([host]);
  const { socket, closed } = await openRaw(host.lobby.code);
  for (const frame of frames) socket.send(frame);
  expect(await closed).toEqual({ code: Dismissal.Misbehaved, reason: expect.stringMatching(reason) });
  host.act(ToyAction.Score, 4);
  await until(() => confirmedToy(host)?.seats[0]?.points === 4);
});

test('a huge message is refused without being read', async () => {
  const [host] = await toys.gather(1);
  const { socket, closed } = await openRaw(host.lobby.code);
  socket.on('error', () => {}).send(Buffer.alloc(100 * MAX_MESSAGE_BYTES));
  expect((await closed).code).toBe(1009);
});

test('all that an honest client saves up in a long stall gets through', async () => {
  const [host] = await toys.gather(1);
  await startToyRound([host]);
  for (let input = 0; input < 500; input++) host.act(ToyAction.Score, 1);
  await until(() => confirmedToy(host)?.seats[0]?.points === 500);
  expect(host.knows.status.kind).toBe('connected');
});

test('an input stamped more than a second ahead never counts, and holds up none after it', async () => {
  const [host] = await toys.gather(1);
  await startToyRound([host]);
  host.stopFrames();
  const line = host.party.lineFor(host.knows.seating as NonNullable<typeof host.knows.seating>);
  const at = Math.floor(host.drawFrame()?.now ?? 0);
  line.sendInputs([{ at: at + 600, input: { kind: 'action', action: ToyAction.Score, value: 100 } }]);
  line.sendInputs([{ at, input: { kind: 'action', action: ToyAction.Score, value: 1 } }]);
  await passTime(12_000);
  host.drawFrame();
  expect(confirmedToy(host)?.seats[0]?.points).toBe(1);
});

test('random frames never harm the server', async () => {
  const [host] = await toys.gather(1);
  await startToyRound([host]);
  const guest = await toys.arcade.guest('Noise');
  const noise = fc.uint8Array({ maxLength: 40 });
  const frame = fc.oneof(
    noise.map((bytes) => Buffer.from(bytes)),
    noise.map((bytes) => frameOf(ToServer.Inputs, bytes)),
    fc.jsonValue().map(commandFrame),
  );
  for (const frames of fc.sample(fc.array(frame, { minLength: 1, maxLength: 5 }), { seed: 1, numRuns: 150 })) {
    const { socket, closed } = await openRaw(host.lobby.code, {}, guest);
    for (const bytes of frames) socket.send(bytes);
    socket.close();
    await closed;
  }
  expect((await finishToyRound([host], [1])).matches[0]?.storage).toBe('saved');
});

test('a throw in one party ends its round with a word, and leaves the others playing', async () => {
  const [faulty] = await toys.gather(1);
  const [bystander] = await toys.gather(1);
  await startToyRound([faulty]);
  await startToyRound([bystander]);
  faulty.stopFrames();
  faulty.act(ToyAction.Throw, 0);
  expect((await until(() => faulty.knows.notice)).text).toMatch(/fault in the arcade/);
  await until(() => faulty.lobby.phase === 'lobby');

  expect((await finishToyRound([bystander], [1])).matches[0]?.finished).toBe(true);
  await startToyRound([faulty.startFrames()]);
});

test("another site's page gets no socket, and Colyseus's own matchmaking is not served", async () => {
  const guest = await toys.arcade.guest('Host');
  const code = await createParty(guest);
  await expect(openRaw(code, { origin: 'https://elsewhere.example' })).rejects.toThrow(/401/);
  expect((await guest.fetch('POST', 'matchmake/create/party', {})).status).toBe(404);
});
