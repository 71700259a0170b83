import { Client, type Room } from '@colyseus/sdk';
import type { StampedInput } from '#shared/engine/due-inputs.ts';
import { writeInputs } from '#shared/engine/input-codec.ts';
import type { Command } from '#shared/protocol/commands.ts';
import type { News } from '#shared/protocol/news.ts';
import type { Admission } from '#shared/protocol/parties-api.ts';
import { ToClient, ToServer } from '#shared/protocol/party-link.ts';
import type { Lobby, PartyState } from '#shared/protocol/party-state.ts';
import { readPong, writePing } from '#shared/protocol/ping.ts';
import type { ServerClock } from './server-clock.ts';

/** With a ping each second, a dead link is noticed within three. */
const DEAD_AFTER_MS = 1900;
const WATCH_EVERY_MS = 100;
/** The first few come quickly, to set the clock. */
const PING = { everyMs: 1000, atFirstMs: 100, firstCount: 6 } as const;

type Route = { baseUrl: string; headers?: Record<string, string>; deadAfterMs?: number };

export interface SocketListener {
  onLobby(lobby: Lobby): void;
  onNews(news: News): void;
  onUpdate(bytes: Uint8Array): void;
  onForwarded(bytes: Uint8Array): void;
  /** Once. The code is null for a link that went silent. */
  onClose(code: number | null, reason: string): void;
}

/** One socket to a party's room, with a heartbeat of its own: a browser can take minutes to notice a dead link. */
export class PartySocket {
  private readonly room: Room<unknown, PartyState>;
  private readonly clock: ServerClock;
  private readonly listener: SocketListener;
  private readonly deadAfterMs: number;
  private readonly watch: ReturnType<typeof setInterval>;
  /** When each ping that awaits its pong was sent. */
  private readonly unanswered: number[] = [];
  private pings = 0;
  private nextPing: ReturnType<typeof setTimeout> | undefined;
  private watchedAt = performance.now();
  /** When the first ping since the server's last word was sent. */
  private waitingSince: number | null = null;

  private constructor(
    room: Room<unknown, PartyState>,
    clock: ServerClock,
    listener: SocketListener,
    deadAfterMs: number,
  ) {
    this.room = room;
    this.deadAfterMs = deadAfterMs;
    this.clock = clock;
    this.listener = listener;
    // A seat belongs to the player, not to the socket, so coming back is only joining again.
    room.reconnection.enabled = false;
    room.onStateChange((state) => listener.onLobby(state.toJSON()));
    this.listen(ToClient.News, (news: News) => listener.onNews(news));
    this.listen(ToClient.Update, (bytes: Uint8Array) => listener.onUpdate(bytes));
    this.listen(ToClient.Forwarded, (bytes: Uint8Array) => listener.onForwarded(bytes));
    this.listen(ToClient.Pong, (bytes: Uint8Array) => this.hearPong(bytes));
    room.onLeave((code, reason) => this.end(code, reason ?? ''));
    this.watch = setInterval(() => this.checkPulse(), WATCH_EVERY_MS);
    clock.forget();
    this.ping();
  }

  static async open(
    { baseUrl, headers, deadAfterMs = DEAD_AFTER_MS }: Route,
    { reservation }: Admission,
    clock: ServerClock,
    listener: SocketListener,
  ) {
    const { publicAddress = '', ...seat } = reservation;
    const client = new Client(new URL(publicAddress, baseUrl).href, { headers });
    const room = await client.consumeSeatReservation<PartyState>(seat);
    return new PartySocket(room, clock, listener, deadAfterMs);
  }

  send(command: Command): void {
    this.room.sendBytes(ToServer.Command, new TextEncoder().encode(JSON.stringify(command)));
  }

  sendInputs(inputs: readonly StampedInput[]): void {
    this.room.sendBytes(ToServer.Inputs, writeInputs(inputs.map((stamped) => ({ seat: 0, ...stamped }))));
  }

  /** The listener hears no more. */
  close(): void {
    clearInterval(this.watch);
    clearTimeout(this.nextPing);
    this.room.removeAllListeners();
    this.room.onMessage('*', () => {});
    this.room.connection.close();
  }

  private listen<Message>(type: number, hear: (message: Message) => void): void {
    this.room.onMessage(type, (message: Message) => {
      this.waitingSince = null;
      hear(message);
    });
  }

  private hearPong(bytes: Uint8Array): void {
    const sentAt = this.unanswered.shift();
    if (sentAt === undefined) return;
    const { arrivedAt, holdMs } = readPong(bytes);
    this.clock.learn(sentAt, arrivedAt, performance.now());
    this.clock.lead.holdMs = holdMs;
  }

  private checkPulse(): void {
    const now = performance.now();
    const heldUpMs = Math.max(now - this.watchedAt - 2 * WATCH_EVERY_MS, 0);
    this.watchedAt = now;
    if (this.waitingSince === null) return;
    // If this page was itself held up, the answer may be lying unread. A ping sent since then has lost no time.
    this.waitingSince = Math.min(this.waitingSince + heldUpMs, now);
    if (now - this.waitingSince > this.deadAfterMs) this.end(null, '');
  }

  private ping(): void {
    const now = performance.now();
    this.waitingSince ??= now;
    this.unanswered.push(now);
    this.room.sendBytes(ToServer.Ping, writePing(this.clock.roundTripMs));
    this.nextPing = setTimeout(() => this.ping(), ++this.pings < PING.firstCount ? PING.atFirstMs : PING.everyMs);
  }

  private end(code: number | null, reason: string): void {
    this.close();
    this.listener.onClose(code, reason);
  }
}
