import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Protocol } from '@colyseus/core';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { Dismissal, ToServer } from '#shared/protocol/party-link.ts';
import { writePing } from '#shared/protocol/ping.ts';
import { type Guest, Visitor } from '../../support/arcade.ts';
import { Bystander } from '../../support/bystander.ts';
import { IS_LONG, report } from '../../support/length.ts';
import { confirmedOf } from '../../support/line-trial.ts';
import { createParty, startRound, TestPlayer, until } from '../../support/party.ts';
import { ServerProcess, signInGuest } from '../../support/server-process.ts';

const MB = 2 ** 20;
const ROUNDS = IS_LONG ? 50 : 2;
const MAX_PARTIES = IS_LONG ? 400 : 40;
/** The bodies alone come to 40 MB a round. */
const MOST_GROWTH_MB = 150;

const commandFrame = (command: object) =>
  Buffer.concat([Buffer.from([Protocol.ROOM_DATA_BYTES, ToServer.Command]), Buffer.from(JSON.stringify(command))]);

async function openRaw(server: ServerProcess, guest: Guest, code: string) {
  const { reservation } = await guest.call<Admission>('POST', `api/parties/${code}/seats`, {});
  const socket = new WebSocket(`${server.url}${reservation.processId}/${code}?sessionId=${reservation.sessionId}`);
  const closed = new Promise<number>((resolve) => socket.on('close', resolve).on('error', () => {}));
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  socket.send(Buffer.from([Protocol.JOIN_ROOM]));
  return { socket, closed };
}

/** Answers with the first line that comes back, or with nothing if the server just hangs up. */
function sendRaw(server: ServerProcess, ...pieces: (string | Uint8Array)[]): Promise<string> {
  const socket = connect(server.port, '127.0.0.1').setEncoding('latin1');
  for (const piece of pieces) socket.write(piece);
  return new Promise((resolve) => {
    socket.on('error', () => {}).on('close', () => resolve(''));
    socket.once('data', (text: string) => {
      resolve(text.split('\r')[0] ?? '');
      socket.destroy();
    });
  });
}

async function flood(server: ServerProcess, guest: Guest, code: string): Promise<void> {
  const ping = Buffer.of(Protocol.ROOM_DATA_BYTES, ToServer.Ping, ...writePing(0));
  for (const send of [(socket: WebSocket) => socket.send(ping), (socket: WebSocket) => socket.ping()]) {
    const { socket, closed } = await openRaw(server, guest, code);
    for (let count = 0; count < 5000; count++) send(socket);
    // One that is still sending when its time to answer the close is up is cut off.
    expect([Dismissal.Misbehaved, 1006]).toContain(await closed);
  }
  const [refusal] = await once(new WebSocket(`${server.url}no/seat`), 'error');
  expect(refusal.message).toMatch(/401/);
}

async function sendGarbage(server: ServerProcess, guest: Guest, code: string, seed: number): Promise<void> {
  const noise = fc.sample(fc.uint8Array({ minLength: 200, maxLength: 3000 }), { seed, numRuns: 20 });
  const { socket, closed } = await openRaw(server, guest, code);
  for (const bytes of noise) socket.send(bytes);
  expect(await closed).toBe(Dismissal.Misbehaved);
  for (const bytes of noise) expect(await sendRaw(server, bytes)).toMatch(/^HTTP\/1.1 400|^$/);
}

async function sendHugeBodies(server: ServerProcess, { cookie }: Guest): Promise<void> {
  const body = Buffer.alloc(20 * MB, ' ');
  const head = (path: string, framing: string) =>
    `POST /${path} HTTP/1.1\r\nHost: arcade\r\nCookie: ${cookie}\r\nContent-Type: application/json\r\n${framing}\r\n\r\n`;
  // Told the size, it refuses before a byte of the body is sent.
  expect(await sendRaw(server, head('api/quick-play', `Content-Length: ${body.length}`))).toMatch(/^HTTP\/1.1 413/);
  for (const path of ['api/quick-play', 'matchmake/create/party']) {
    const start = `${head(path, 'Transfer-Encoding: chunked')}${body.length.toString(16)}\r\n`;
    expect(await sendRaw(server, start, body)).toMatch(/^HTTP\/1.1 (413|404)|^$/);
  }
}

/** Answers with 'opened', or with the refusal. */
async function askForParty(guest: Guest, address: string): Promise<string> {
  const response = await guest.fetch('POST', 'api/parties', {}, { 'x-forwarded-for': address });
  return response.ok ? 'opened' : `${response.status} ${((await response.json()) as Error).message}`;
}

/** Each seems to come from an address of its own, or the limit for one address would turn most of them away. */
async function signInCrowd(server: ServerProcess, size: number): Promise<Guest[]> {
  const crowd: Guest[] = [];
  for (let index = 0; index < size; index++) {
    const visitor = new Visitor(server);
    const from = { 'x-forwarded-for': `203.0.113.${index}` };
    const response = await visitor.fetch('POST', 'api/guests', { name: `Crowd ${index}` }, from);
    crowd.push(Object.assign(visitor, { player: (await response.json()) as Guest['player'] }));
  }
  return crowd;
}

/** Each player and each address stays within its budget of open parties, so only the arcade's own limit refuses. */
async function askFor500Parties(server: ServerProcess): Promise<{ opened: number; tookMs: number }> {
  const crowd = await signInCrowd(server, 100);
  const startedAt = Date.now();
  const answers = await Promise.all(
    crowd.flatMap((guest, index) => Array.from({ length: 5 }, () => askForParty(guest, `198.51.100.${index}`))),
  );
  expect(new Set(answers)).toEqual(new Set(['opened', '503 The arcade is full; try again soon.']));
  return { opened: answers.filter((answer) => answer === 'opened').length, tookMs: Date.now() - startedAt };
}

test('floods, garbage, huge bodies and 500 parties at once are refused, and a bystander plays on', async () => {
  const settings = { MAX_PARTIES: `${MAX_PARTIES}`, TRUST_PROXY: 'true' };
  const server = await ServerProcess.startForTest(settings);
  const read = async (name: string) => (await server.metrics())(name);
  const [bystander, pest] = await Promise.all([Bystander.arrive(server), signInGuest(server, 'Pest')]);
  const code = await createParty(pest);
  const before = await read('process_resident_memory_bytes');
  let mostGrowthMb = 0;
  const weigh = async () => {
    mostGrowthMb = Math.max(mostGrowthMb, Math.round(((await read('process_resident_memory_bytes')) - before) / MB));
  };

  const deaf = await openRaw(server, await signInGuest(server, 'Deaf'), bystander.player.lobby.code);
  deaf.socket.pause();
  for (let round = 0; round < ROUNDS; round++) {
    await flood(server, pest, code);
    await sendGarbage(server, pest, code, round);
    if (round < 20) await sendHugeBodies(server, pest);
    await weigh();
  }
  const burst = await askFor500Parties(server);
  expect(burst.opened).toBeLessThanOrEqual(MAX_PARTIES - 2);
  expect(await read('tricade_parties_turned_away_total')).toBe(500 - burst.opened);
  await weigh();
  // The server's pings go unanswered, so it drops the one that is not reading.
  await until(async () => (await sleep(200, read('tricade_players'))) === 1);

  await bystander.playsOn();
  report({ rounds: ROUNDS, burst, mostGrowthMb, bystander: bystander.figures });
  expect(mostGrowthMb).toBeLessThan(MOST_GROWTH_MB);
  expect(confirmedOf(bystander.player).resyncs).toBe(0);
  expect(server.logged('error')).toEqual([]);
});

test('one address holds 40 parties at most, and loses one that nobody is in before it is refused', async () => {
  const server = await ServerProcess.startForTest({ TRUST_PROXY: 'true' });
  const household = await signInCrowd(server, 9);
  const [home, elsewhere] = ['198.51.100.1', '198.51.100.2'];
  const from = { 'x-forwarded-for': home };
  async function openAndEnter(guest: Guest): Promise<void> {
    const { code } = (await (await guest.fetch('POST', 'api/parties', {}, from)).json()) as Admission;
    await openRaw(server, guest, code);
  }
  const countParties = async () => (await sleep(100, await server.metrics()))('tricade_parties');
  const latecomer = household.pop() as Guest;

  expect(await askForParty(latecomer, home)).toBe('opened');
  for (let round = 0; round < 5; round++) await Promise.all(household.map(openAndEnter));
  await until(async () => (await countParties()) === 40);
  expect(await askForParty(latecomer, home)).toMatch(/^429 Too many parties are open from your address/);
  expect(await askForParty(latecomer, elsewhere)).toBe('opened');
  expect(server.logged('error')).toEqual([]);
});

test.runIf(IS_LONG)('a client that reads nothing but feigns life, and keeps asking for more, is cut off', async () => {
  const server = await ServerProcess.startForTest();
  const guest = await signInGuest(server, 'Deaf');
  const player = await TestPlayer.join(guest, await createParty(guest, { game: 'worminator' }), server);
  onTestFinished(() => player.close());
  await startRound(player);
  const seatingId = (player.knows.seating?.id ?? 0) + 1;
  const { socket } = await openRaw(server, await signInGuest(server, 'Greedy'), player.lobby.code);
  socket.pause();

  const startedAt = Date.now();
  do {
    socket.pong();
    socket.send(commandFrame({ type: 'follow', seatingId }));
    await sleep(220);
  } while ((await server.metrics())('tricade_players') === 2);
  const keyframes = (await server.metrics())('tricade_resyncs_total');
  report({ cutOffAfterMs: Date.now() - startedAt, keyframes });
  expect(keyframes).toBeGreaterThan(50);
  expect(player.knows.status.kind).toBe('connected');
});

test.runIf(IS_LONG)('a server that is short of time turns new parties away, and a running one plays on', async () => {
  const server = await ServerProcess.startForTest({ MAX_PARTIES: '100000', TRUST_PROXY: 'true' });
  const bystander = await Bystander.arrive(server);
  let parties = 0;
  for (; ; parties++) {
    const guest = await signInGuest(server, `Host ${parties}`);
    const from = { 'x-forwarded-for': `198.51.100.${parties % 250}` };
    const response = await guest.fetch('POST', 'api/parties', { game: 'mango' }, from);
    if (response.status === 503) break;
    // Bots think on the server, so a maze full of them is the heaviest party there is.
    const { socket } = await openRaw(server, guest, ((await response.json()) as Admission).code);
    for (let bots = 0; bots < 7; bots++) socket.send(commandFrame({ type: 'addBot', strength: 3 }));
    socket.send(commandFrame({ type: 'start' }));
    const heartbeat = setInterval(() => socket.send(commandFrame({ type: 'ready', isReady: true })), 1000);
    onTestFinished(() => clearInterval(heartbeat));
    await sleep(500);
  }
  bystander.startCounting();
  await sleep(30_000);
  await bystander.playsOn();
  report({ parties, load: (await server.metrics())('tricade_load'), bystander: bystander.figures });
  expect(bystander.player.knows).toMatchObject({ status: { kind: 'connected' }, isMatchOver: false });
  expect(confirmedOf(bystander.player).resyncs).toBe(0);
});
