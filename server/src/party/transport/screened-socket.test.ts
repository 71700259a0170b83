// A plain Colyseus room and the real SDK. A failure here means that an upgrade has changed what the screen relies on.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Client, matchMaker, Room } from '@colyseus/core';
import { Client as Sdk } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { ToServer } from '#shared/protocol/party-link.ts';
import { ScreenedSocket, socketOf } from './screened-socket.ts';

test("the SDK's handshake and bytes pass the screen, anything else stops there, and a client's ref is its socket", async () => {
  vi.stubGlobal('WebSocket', globalThis.WebSocket ?? WebSocket);
  const heard: string[] = [];
  const sockets: ScreenedSocket[] = [];
  class Plain extends Room {
    override onCreate(): void {
      this.onMessage('*', (_, type) => heard.push(`Colyseus heard ${type}`));
    }
    override onJoin(client: Client): void {
      sockets.push(Object.assign(socketOf(client), { onForeignFrame: () => heard.push('screened') }));
    }
  }
  const http = createServer().listen(0, '127.0.0.1');
  await once(http, 'listening');
  await matchMaker.setup();
  matchMaker.defineRoomType('plain', Plain);
  await matchMaker.accept();
  const transport = new WebSocketTransport({ noServer: true, WebSocket: ScreenedSocket }).attachToServer(http);
  onTestFinished(async () => {
    await matchMaker.gracefullyShutdown();
    transport.shutdown();
    http.close();
  });

  const sdk = new Sdk(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
  const room = await sdk.consumeSeatReservation(await matchMaker.create('plain'));
  room.sendBytes(ToServer.Ping, Uint8Array.of(1));
  room.send('packed', {});
  await vi.waitFor(() => expect(heard).toEqual([`Colyseus heard ${ToServer.Ping}`, 'screened']), { timeout: 60_000 });
  expect(sockets[0]).toBeInstanceOf(ScreenedSocket);
  expect(sockets[0]?.hasJoined).toBe(true);
});
